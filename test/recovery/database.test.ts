import { createRuntime, defineAgent, openDatabase } from "@zhoutian/runtime";
import { MIGRATIONS } from "@zhoutian/store";
import { scriptedModel } from "@zhoutian/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { patiently } from "../chaos/traffic.js";
import { call, decide, plan, request } from "../simulation/cast.js";
import { pgbouncerPath, startPgbouncer } from "../support/pgbouncer.js";
import { postgresBin, startPostgres } from "../support/postgres.js";
import { collect, eventOf, gate, newSchema, postgresUrl, setUp } from "../support/runtime.ts";
import { ended, HANGS, site, until } from "./support.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

test.skipIf(!postgresBin())("a database that crashes under load loses nothing, and Runs finish", async () => {
  const cluster = await startPostgres({ fsync: "off" });
  onTestFinished(cluster.remove);
  const { local, ledger, check } = await site({ url: cluster.url, worker: { leaseMs: 2000 } });
  const away = gate();
  const work = async ({ label }, run) => (await Promise.all([run(), label === "slow" && away]))[0];
  const workers = await times(2, () => local({ work }));
  const steps = plan([call("note", { label: "slow" })], [call("pay"), call("lookup")]);
  const send = (i) => patiently(() => workers[i % 2].send(request(steps, { idempotencyKey: `send ${i}` })));
  const before = await times(20, send);
  await until(() => ledger.lines().length >= 10);

  cluster.stop();
  away.open();
  await expect(workers[0].send(request(steps))).rejects.toMatchObject({ _tag: "DatabaseUnavailable" });
  const during = times(10, (i) => send(20 + i));
  cluster.start();

  const sent = [...before, ...(await during)];
  for (const { runId } of sent) expect((await patiently(() => ended(workers[0], runId))).status).toBe("completed");
  expect(ledger.lines()).toHaveLength(60);
  await until(async () => (await patiently(workers[1].health)).listening);
  await patiently(() => check(sent));
});

test("a commit that the database refuses fails its own Run, and no other in its batch", async () => {
  const { runtime, sql } = await setUp((_, { input }) => (input === "7" ? "poison" : "ok"));
  // The commit that fails the Run keeps its text as interrupted. Were that refused too, the lease would have to run out.
  await sql("alter table $schema.messages add check (status = 'interrupted' or body not like '%poison%')");
  const send = (text) => runtime.send({ agent: "a", text }).then(({ runId }) => runtime.wait(runId));
  const results = await times(30, (i) => send(i === 20 ? "poison" : `${i}`).catch((error) => error));
  expect(results[7]).toMatchObject({ status: "failed", reason: "internal_error" });
  expect(results[20]).toMatchObject({ _tag: "DatabaseRefused" });
  expect(results.filter(({ text }) => text === "ok")).toHaveLength(28);
});

/** An approval, a child, a stream of events and a cancel, each asked for in one runtime and done in another. */
async function workAcrossRuntimes(options) {
  const { client, local, ledger, check } = await site(options);
  const [runtime, worker] = await Promise.all([client(), local({ work: ({ ms }, run) => (ms ? gate() : run()) })]);
  const sent = await times(5, () => runtime.send(request(plan([{ child: plan([call("refund")]) }]))));
  const events = collect(runtime.events(sent[0].runId));
  for (const { runId } of sent) {
    expect((await runtime.wait(runId)).needs).toMatchObject([{ status: "waiting_approval" }]);
    await decide(runtime, (await runtime.approvals.list({ runId }))[0]);
    expect((await runtime.wait(runId)).status).toBe("completed");
  }
  expect((await events).at(-1).type).toBe("run.completed");

  const { runId } = await runtime.send(request({ ms: HANGS }));
  await eventOf(runtime, runId, "model.request.started");
  await runtime.cancel(runId);
  expect((await runtime.wait(runId)).reason).toBe("user_cancelled");
  expect(ledger.lines()).toHaveLength(5);
  await check(sent);
  return worker.health();
}

describe.skipIf(!postgresUrl)("on PostgreSQL", () => {
  test("polling alone is enough", async () => {
    expect((await workAcrossRuntimes({ notify: false })).listening).toBe(false);
  });

  test("a direct connection prepares the store's calls", async () => {
    const database = await openDatabase(postgresUrl, { maxConnections: 1 });
    onTestFinished(() => database.close());
    const models = { main: [scriptedModel(() => "Hi")] };
    const agent = defineAgent({ name: "a", model: "main", instructions: "Greet" });
    const runtime = await createRuntime({ database, schema: newSchema(), agents: [agent], models });
    await runtime.run(agent, { text: "Hi" });
    await runtime.close();
    const connection = await database.connect();
    const { rows } = await connection.query("select statement from pg_prepared_statements").finally(connection.release);
    expect(rows).toContainEqual({ statement: expect.stringContaining("commit_runs") });
  });

  test.skipIf(!pgbouncerPath())("everything works behind PgBouncer in transaction mode", async () => {
    const pooler = await startPgbouncer(postgresUrl);
    onTestFinished(pooler.remove);
    await workAcrossRuntimes({ url: pooler.url });
  });

  test.skipIf(!pgbouncerPath())("workers that start together behind PgBouncer migrate once", async () => {
    const pooler = await startPgbouncer(postgresUrl);
    onTestFinished(pooler.remove);
    const { client, sql } = await site({ url: pooler.url });
    await times(6, client);
    expect(await sql("select from $schema.migrations")).toHaveLength(Object.keys(MIGRATIONS).length);
  });

  test("ten workers with pools of two migrate once, and 200 waiting Runs hold nothing", async () => {
    const { local, sql } = await site();
    const url = new URL(postgresUrl);
    const name = newSchema();
    url.searchParams.set("application_name", name);
    const workers = await times(10, () => local({ database: url.href, maxConnections: 2, pollMs: 1000 }));
    expect(await sql("select from $schema.migrations")).toHaveLength(Object.keys(MIGRATIONS).length);

    await times(200, (i) => workers[i % 10].send(request(plan([call("refund")]))));
    const waiting = "select from $schema.runs where status = 'waiting_approval' and worker_id is null";
    await until(async () => (await sql(waiting)).length === 200);
    await until(async () => (await times(10, (i) => workers[i].health())).every(({ heldRuns }) => heldRuns === 0));
    const connections = () => sql(`select state from pg_stat_activity where application_name = '${name}'`);
    await until(async () => (await connections()).every(({ state }) => state === "idle"));
    // Each has its pool, and one connection that listens.
    expect((await connections()).length).toBeLessThanOrEqual(30);
  });

  test("a worker holds no more Runs than its concurrency, and takes tenants in turn", async () => {
    const { client, local } = await site();
    const runtime = await client();
    const send = (tenant) => runtime.send(request({ label: tenant, ms: 10 }, { tenant }));
    const sent = [...(await times(21, () => send("flood"))), ...(await times(3, () => send("quiet")))];
    const order = [];
    let pair;
    let atWork = 0;
    let most = 0;
    async function work({ label }, run) {
      order.push(label);
      most = Math.max(most, ++atWork);
      // They go in pairs, so that no Run overtakes one that was claimed before it and is slow to start.
      if (order.length % 2 === 1) pair = gate();
      else pair.open();
      await pair;
      await run();
      atWork--;
    }
    await local({ work, worker: { concurrency: 2 } });

    for (const { runId } of sent) await runtime.wait(runId);
    expect(most).toBe(2);
    expect(order.lastIndexOf("quiet")).toBeLessThan(8);
  });
});
