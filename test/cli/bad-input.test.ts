import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { freePort } from "../support/postgres.js";
import { expectRefusal, newFolder, onPostgres, postgresUrl, shell, sql } from "./support.ts";

const configWith = (tool) => `import { defineAgent, defineTool } from "@zhoutian/runtime";
const tool = defineTool({ name: "t", description: "", effect: "read", execute() {}, ${tool} });
export default { agents: [defineAgent({ name: "a", model: "main", instructions: "", tools: [tool] })] };`;

describe.concurrent("bad input gets one sentence before any database is made", { timeout: 120_000 }, () => {
  test.for([
    ["an unknown option", ["run", "Hi", "--jsno"], /unknown option '--jsno'.*--json/],
    ["a message without quotes", ["run", "Refund", "it"], /whole message in quotes/],
    ["an empty --database", ["runs", "--database", ""], /It is empty/],
    ["an age without a unit", ["prune", "--older-than", "30"], /as in 30d/],
    ["an unknown provider", ["run", "Hi", "--model", "gpt"], /"gpt" is not a model/],
    ["a config that does not parse", ["runs"], /zhoutian.config.ts did not load/, "export default {{"],
    ["a config without agents", ["runs"], /names no agents/, "export const agents = [];"],
  ])("%s", async ([_, args, sentence, config]) => {
    const files = config ? { "zhoutian.config.ts": config } : {};
    const zhoutian = shell({ cwd: newFolder(files) });
    expectRefusal(await zhoutian.begin(args).ended, sentence);
    expect(readdirSync(zhoutian.cwd)).toEqual(Object.keys(files));
  });

  test("an unreachable database, whose password is not shown", async () => {
    const url = `postgres://ann:hunter2@127.0.0.1:${await freePort()}/shop`;
    const ended = await shell().begin(["run", "Hi", "--database", url]).ended;
    expectRefusal(ended, /127.0.0.1:\d+\/shop is unavailable/);
    expect(ended.stderr).not.toContain("hunter2");
  });

  test("endless input on stdin", async () => {
    expectRefusal(await shell().begin(["run", "-"], { input: "x".repeat(5_000_000) }).ended, /passes the limit/);
  });
});

describe.skipIf(!postgresUrl).concurrent("bad input gets one sentence and stores nothing", { timeout: 120_000 }, () => {
  let zhoutian;
  beforeAll(async () => {
    zhoutian = await onPostgres({ "schema.ts": configWith('input: { type: "object", required: "id" }') });
  });

  test("an invalid schema", async () => {
    expectRefusal(await zhoutian.begin(["run", "Hi", "--config", "schema.ts"]).ended, /input of tool "t"/);
  });

  test("an invalid id", async () => {
    expectRefusal(await zhoutian.begin(["show", "42"]).ended, /looks like run_<uuid>/);
  });

  test("an oversized message", async () => {
    expectRefusal(await zhoutian.begin(["run", "-"], { input: "x".repeat(1_000_001) }).ended, /the limit is 1000000/);
    expect(await sql(zhoutian.url, "select from zhoutian.runs")).toEqual([]);
  });
});
