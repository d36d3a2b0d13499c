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
  const env = { ...provider.env, DATABASE_URL: await freshDatabase(onTestFinished) };
  expect(await run(project, zhoutian("run", "Refund order 42"), env)).toContain("[demo model]");
  const live = await run(project, zhoutian("run", "Refund order 42", "--model", "anthropic:any", "--json"), env);
  expect(JSON.parse(live).status).toBe("waiting_approval");
}
