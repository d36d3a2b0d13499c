import { print } from "../terminal/output.ts";
import type { Serving } from "./server.ts";
import type { Watched } from "./telemetry.ts";

/** Says where the server is and what to try. A token is printed only if it was generated here. */
export async function welcome(
  { runtime, configFile, isDemo }: Watched,
  { url, generatedToken }: Serving,
): Promise<void> {
  const agents = (await runtime.agents.list()).map(({ name }) => name);
  print(`Zhoutian is listening on ${url}`, "bold");
  print(`Agents: ${agents.join(", ")}${isDemo ? ", with the offline demo model (name a real one with --model)" : ""}.`);
  print(`Open the studio: ${url}/${generatedToken ? `#token=${generatedToken}` : ""}`, "bold");
  if (!generatedToken && !process.env.ZHOUTIAN_TOKEN) return;

  const curl = (path: string, rest = ""): void =>
    print(`  curl -H "Authorization: Bearer $ZHOUTIAN_TOKEN" ${url}${path}${rest}`);
  const isExample = configFile === undefined;
  print("\nIn another terminal:");
  if (generatedToken) print(`  export ZHOUTIAN_TOKEN=${generatedToken}`);
  curl("/v1/messages", ` -d '${JSON.stringify({ agent: agents[0], text: isExample ? "Refund order 42" : "Hello" })}'`);
  if (isExample) {
    curl("/v1/approvals");
    curl("/v1/approvals/APPROVAL_ID/approve", " -X POST");
  }
  curl("/v1/runs/RUN_ID/events", " -N");
  print(`\nEvery route is in ${url}/openapi.json. Ctrl-C stops the server, and loses no Run.`, "dim");
}
