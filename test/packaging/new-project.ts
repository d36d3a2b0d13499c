import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { freshDatabase, refundingProvider } from "../support/samples.ts";
import { run, zhoutian } from "./outside.ts";

/** Does what `zhoutian init` tells its user to do next. */
export async function expectProjectToWork(project) {
  await run(project, ["npm", "install"]);
  expect(await run(project, ["npm", "test"])).toContain("1 passed");
  await run(project, ["npm", "run", "typecheck"]);

  const provider = await refundingProvider();
  onTestFinished(provider.close);
  const env = { DATABASE_URL: await freshDatabase(onTestFinished) };
  const json = async (...args) => JSON.parse(await run(project, zhoutian(...args, "--json"), env));
  const offline = await json("run", "Refund order 42");
  expect((await json("approve", offline.runId)).text).toBe("[demo model] Refunded 1999 cents on order 42.");

  const { ANTHROPIC_API_KEY, ...rest } = provider.env;
  Object.assign(env, rest, { ANTHROPIC_API_KEY: undefined });
  writeFileSync(join(project, ".env"), `ANTHROPIC_API_KEY=${ANTHROPIC_API_KEY}\n`);
  const live = await json("run", "Refund order 42", "--model", "anthropic:any");
  expect(live.status).toBe("waiting_approval");
  await expect(json("approve", live.runId)).rejects.toThrow("the demo model may not finish it");
}
