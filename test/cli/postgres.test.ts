import { describe, expect, test } from "vitest";
import { gate, never } from "../support/runtime.ts";
import {
  expectLookUpShown,
  expectRefusal,
  lookUpOverHttp,
  MODELS,
  onPostgres,
  postgresUrl,
  provider,
  runIdIn,
  sql,
} from "./support.ts";

const refund42 = { toolCalls: [{ name: "refund", input: { orderId: "42", cents: 4200 } }] };
const via = ({ url }) => ["--model", "anthropic:test-model", "--base-url", url];

/** As Notepad saves it, with syntax that Node 20 cannot read. */
const OWN_CONFIG = `\uFEFFimport { defineAgent, defineTool } from "@zhoutian/runtime";
import { defineConfig } from "zhoutian";
enum Effect { Write = "write" }
const post = defineTool({
  name: "post", description: "寄信", input: { type: "object" }, effect: Effect.Write, approval: false,
  execute(): never { console.log("posting"); throw new Error("The line went dead."); },
});
setInterval(() => {}, 1000);
export default defineConfig({ agents: [defineAgent({ name: "clerk", model: "big", instructions: "Post it.", tools: [post] })] });
`.replaceAll("\n", "\r\n");

describe.skipIf(!postgresUrl).concurrent("on PostgreSQL", { timeout: 120_000 }, () => {
  test.for(MODELS)("run completes a tool-using Run over $protocol", async (model) => {
    const zhoutian = await onPostgres();
    const runId = await lookUpOverHttp(zhoutian, model);
    if (model === MODELS[2]) expectLookUpShown(await zhoutian.ok("show", runId));
    if (model !== MODELS[0]) return;
    expect(await zhoutian.ok("prompt", runId)).toMatch(
      /exact, by its digest.*only adds.*1\. tools.*\[tool\].*cache breakpoint/s,
    );
  });

  test("two processes that refund one order at once make one refund", async () => {
    const zhoutian = await onPostgres();
    const waiting = await Promise.all(
      [1, 2].map((tab) => zhoutian.json("run", "Refund order 42", "--context", `{"tab":${tab}}`)),
    );
    expect(waiting.map(({ approvals }) => approvals[0].rule)).toEqual(["askIfIrreversible", "askIfIrreversible"]);
    const specs = await sql(zhoutian.url, "select spec::json #>> '{context,tab}' as tab from zhoutian.runs order by 1");
    expect(specs).toEqual([{ tab: "1" }, { tab: "2" }]);
    const ended = await Promise.all(waiting.map(({ runId }) => zhoutian.json("approve", runId)));
    expect(ended.map(({ text }) => text).sort()).toEqual([
      "[demo model] Refunded $42.00 for order 42.",
      "[demo model] The refund did not go through. Order 42 has already been refunded.",
    ]);
    expect(await sql(zhoutian.url, "select order_id from zhoutian.example_refunds")).toEqual([{ order_id: "42" }]);
  });

  test("the demo model does not finish a Run that a provider began", async () => {
    const zhoutian = await onPostgres();
    const real = await provider([refund42, "I have asked.", "I will not, then."]);
    const { runId, approvals } = await zhoutian.json("run", "Refund order 42", ...via(real));
    expectRefusal(await zhoutian.begin(["approve", runId]).ended, /Nothing was changed.*anthropic:test-model/);
    expect(await zhoutian.ok("deny", approvals[0].id, "--continue", ...via(real))).toContain("I will not, then.");
  });

  test("nor does it retry one, and an export shows control characters as escapes", async () => {
    const zhoutian = await onPostgres();
    const real = await provider((_, { call }) => (call === 0 ? { status: 401 } : "Second try"));
    const sending = ["run", "Hi \u202e", "--user", "ann", "--json", ...via(real)];
    const { runId } = JSON.parse((await zhoutian.begin(sending).ended).stdout);
    expectRefusal(await zhoutian.begin(["retry", runId]).ended, /Nothing was changed.*anthropic:test-model/);
    expect(await zhoutian.ok("retry", runId, ...via(real))).toContain("Second try");
    expect(await zhoutian.ok("users", "export", "ann")).toContain(String.raw`Hi \u202e`);
  });

  test("run leaves other people's Runs to a worker", async () => {
    const zhoutian = await onPostgres();
    const other = await zhoutian.json("run", "Where is order 43?", "--no-wait", "--tenant", "acme", "--user", "ann");
    expect(await zhoutian.ok("run", "Review order 41", "--agent", "coordinator")).toMatch(
      /\[orders\] → lookup.*Final review/s,
    );
    expect(await zhoutian.json("runs", "--tenant", "acme")).toMatchObject([
      { id: other.runId, status: "queued", user: "ann" },
    ]);
  });

  test("a schedule is put, paused and listed, and a command that passes by makes none of its ticks", async () => {
    const zhoutian = await onPostgres();
    const put = ["schedules", "put", "早报", "Where is order 42?", "--agent", "support", "--cron"];
    expect(await zhoutian.ok(...put, "* * * * * *", "--send", '{"priority":-1}')).toContain("早报 is next due at");
    await zhoutian.ok("run", "Hello");
    expect(await zhoutian.json("schedules", "pause", "早报")).toMatchObject({ ticks: [], send: { priority: -1 } });
    expect(await zhoutian.ok("schedules", "list")).toMatch(/早报.*\(UTC\) +paused/);
  });

  test("a worker drains on SIGTERM and hands its Run on", async () => {
    const zhoutian = await onPostgres();
    const asked = gate();
    const real = await provider((_, { call }) => (call === 0 ? (asked.open() ?? never()) : "Carried on."));
    const worker = zhoutian.begin(["worker", "--lease-ms", "600000", "--concurrency", "1", ...via(real)]);
    const { runId } = await zhoutian.json("run", "Hello", "--no-wait");
    await asked;
    worker.child.kill("SIGTERM");
    expect(await worker.ended).toMatchObject({ code: 0, stderr: "" });
    expect(await zhoutian.json("resume", runId, ...via(real))).toMatchObject({ text: "Carried on." });
  });

  test("Ctrl-C cancels a Run that is streaming", async () => {
    const zhoutian = await onPostgres();
    const running = zhoutian.begin(["run", "Hello", ...via(await provider([{ text: "Once upon", fault: "stall" }]))]);
    await running.printed("Once upon");
    running.child.kill("SIGINT");
    expect(await running.ended).toMatchObject({
      code: 130,
      stdout: expect.stringContaining("cancelled (user_cancelled"),
    });
  });

  test("a retry's text is marked as dropped, and no escape reaches the terminal", async () => {
    const zhoutian = await onPostgres();
    const hostile = "\u001b]0;title\u0007\u009b2J\r\u202e";
    const real = await provider([
      { text: "Half an ans", fault: "error" },
      { toolCalls: [{ name: "lookup", input: { orderId: hostile } }] },
      { text: ["A\u001b", `[31m${hostile}`] },
    ]);
    const stdout = await zhoutian.ok("run", "Hello", ...via(real));
    expect(stdout).toMatch(/^Half an ans\n.*The text above is dropped.*\nA\\u001b\[31m/s);
    expect((stdout + (await zhoutian.ok("show", runIdIn(stdout)))).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("an unknown outcome of a user's own agent is listed and resolved", async () => {
    const zhoutian = await onPostgres({ "zhoutian.config.ts": OWN_CONFIG });
    const real = await provider((_, { results: [result] }) => result?.text ?? { toolCalls: [{ name: "post" }] });
    const { stdout } = await zhoutian.begin(["run", "-", "--json", ...via(real)], { input: "\uFEFF请寄信" }).ended;
    expect(JSON.parse(stdout)).toMatchObject({ agent: "clerk", status: "unknown_outcome" });
    expect(real.requests[0].text).toContain('"请寄信"');
    const [call] = await zhoutian.json("unknown-outcomes");
    expect(await zhoutian.ok("resolve", call.id, "done", "--result", "It arrived", ...via(real))).toMatch(
      /It arrived.*completed/s,
    );
  });

  test("the demo model calls none of a user's own tools", async () => {
    const zhoutian = await onPostgres({ "mine.ts": OWN_CONFIG });
    expect(await zhoutian.json("run", "Refund order 42", "--config", "mine.ts")).toMatchObject({
      text: expect.stringMatching(/^\[demo model\] .*--model/),
      usage: { toolCalls: 0 },
    });
  });

  test("an unknown agent in a folder without a config is blamed on that", async () => {
    expectRefusal(
      await (await onPostgres()).begin(["run", "Hi", "--agent", "oncall"]).ended,
      /has no zhoutian.config.ts/,
    );
  });

  test("a waiting Run is cancelled, and then pruned", async () => {
    const zhoutian = await onPostgres();
    const { runId } = await zhoutian.json("run", "Refund order 42");
    expect(await zhoutian.json("cancel", runId)).toMatchObject({ status: "cancelled", approvals: [] });
    expect(await zhoutian.json("prune", "--older-than", "0s")).toEqual({ removed: 1 });
  });

  test("a message sent to a waiting Conversation is answered at once, and a lower refund follows it", async () => {
    const zhoutian = await onPostgres();
    const { runId, conversationId } = await zhoutian.json("run", "Refund order 42");
    expect(await zhoutian.ok("run", "Where is order 43?", "--conversation", conversationId)).toContain("in transit");
    expect(await zhoutian.json("waits")).toMatchObject([{ kind: "approval", runId }]);
    expectRefusal(await zhoutian.begin(["approve", runId, "--input", '{"orderId":"41"}']).ended, /only cents/);
    const approved = await zhoutian.ok("approve", runId, "--input", '{"cents":500}');
    expect(approved).toContain("[demo model] Refunded $5.00");
    expect(approved).not.toContain("→ lookup");
  });

  test("demo waiting shows a chat that goes on, and an edited refund", async () => {
    const zhoutian = await onPostgres();
    expect(await zhoutian.ok("demo", "waiting", "--database", zhoutian.url)).toMatch(
      /asked a manager.*in transit.*kill -9.*Refunded \$20.00.*✓ The ledger holds one refund/s,
    );
  });

  test("a refused key fails the Run and keeps its message", async () => {
    const zhoutian = await onPostgres();
    const env = { ANTHROPIC_API_KEY: "wrong-key-123456" };
    const { code, stdout, stderr } = await zhoutian.begin(["run", "Hello", "--json", ...via(await provider([]))], {
      env,
    }).ended;
    expect([code, JSON.parse(stdout).status]).toEqual([1, "failed"]);
    expect(stderr).toMatch(/^zhoutian: .*ANTHROPIC_API_KEY.*\n$/);
    expect(stdout + stderr).not.toContain(env.ANTHROPIC_API_KEY);
    expect(await sql(zhoutian.url, "select body from zhoutian.messages")).toEqual([
      { body: expect.stringContaining("Hello") },
    ]);
  });

  test("doctor reports on a new database without migrating it", async () => {
    const zhoutian = await onPostgres();
    const findings = await zhoutian.json("doctor");
    expect(findings.map(({ check, status }) => `${check} ${status}`)).toEqual([
      "config ok",
      "database ok",
      "migrations warning",
      "LISTEN ok",
    ]);
    expect(await sql(zhoutian.url, "select from pg_namespace where nspname = 'zhoutian'")).toEqual([]);
  });
});

// Alone, since its deadline is in real time.
test.skipIf(!postgresUrl)("demo team shows three handoffs under one deadline", async () => {
  const zhoutian = await onPostgres();
  const stdout = await zhoutian.ok("demo", "team", "--database", zhoutian.url);
  expect(stdout.match(/handoff, \w+/g)).toEqual(["handoff, accepted", "handoff, accepted", "handoff, unverified"]);
  expect(stdout).toContain("shipping cancelled (max_wall_clock_exceeded");
});
