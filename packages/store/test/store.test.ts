import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newId, ZERO_USAGE } from "@zhoutian/core";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import * as store from "../src/index.ts";
import * as tables from "../src/schema/tables.ts";

const url = process.env.TEST_DATABASE_URL;
const NONE = {
  sendKey: null,
  readInbox: false,
  events: null,
  conversation: null,
  newRuns: [],
  messages: [],
  turns: [],
  modelCalls: [],
  toolCalls: [],
  receipts: [],
  approvals: [],
  signals: [],
};
const POLL = {
  agents: ["a"],
  format: 1,
  room: 10,
  leaseMs: 60_000,
  lastTenant: "",
  takesSuspect: true,
  checkedAt: 0,
};
const nulls = (names) => Object.fromEntries(names.split(" ").map((name) => [name, null]));

function birth(tenant = "t") {
  const [id, conversationId] = [newId("run"), newId("conv")];
  const owner = { tenant, userId: null, agent: "a", createdAt: 1 };
  const run = {
    ...{ id, rootId: id, conversationId, ...owner, kind: "root", status: "queued", admitted: true, ready: true },
    ...{ spec: { agentDigest: "", budget: {}, grants: [] }, detail: {}, usage: ZERO_USAGE, format: 1 },
    ...{ eventSeq: 0, version: 0, epoch: 0, inboxSeq: 0, inboxRead: 0, recoveries: 0 },
    ...nulls(
      "parentId reason stage snapshot headId modelCallId partial workerId wakeAt stopAt deadlineAt startedAt endedAt",
    ),
  };
  return {
    ...NONE,
    run,
    conversation: { id: conversationId, ...owner, title: "", headId: null, activeRunId: id, updatedAt: 1 },
  };
}

function step(run, text = "hello", fields = {}) {
  const place = {
    conversationId: run.conversationId,
    runId: run.id,
    ...nulls("turnId parentId summarizes"),
    position: 1,
    createdAt: 1,
  };
  const message = {
    id: newId("msg"),
    ...place,
    role: "user",
    status: "completed",
    body: { parts: [{ type: "text", text }] },
  };
  return { ...NONE, run: { ...run, version: run.version + 1, headId: message.id, ...fields }, messages: [message] };
}

describe.each(["embedded", "postgres"])("the store on %s", (kind) => {
  const it = test.skipIf(kind === "postgres" && !url);
  let folder;
  let database;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "zhoutian-"));
    if (kind === "embedded" || url) database = await store.openDatabase(kind === "embedded" ? folder : url);
  });
  afterAll(async () => {
    await database?.close();
    rmSync(folder, { recursive: true });
  });

  async function fresh(...births) {
    const s = store.createStore(database, `s${randomUUID().replaceAll("-", "")}`);
    onTestFinished(() => sql`drop schema ${sql.id(s.schema)} cascade`.execute(s.db));
    await Promise.all([1, 2, 3, 4].map(() => store.migrate(s)));
    await store.commitAll(s, births);
    const claim = async (workerId, options) => (await store.poll(s, { ...POLL, workerId, ...options })).claimed;
    const lapse = () => s.db.updateTable("runs").set({ wakeAt: 1 }).execute();
    const texts = async (run) =>
      (await store.conversationMessages(s, run.conversationId)).map(({ body }) => body.parts[0].text);
    return { s, claim, lapse, texts };
  }

  it("migrates once when many start together, and refuses a newer schema", async () => {
    const { s } = await fresh();
    expect(await store.appliedMigrations(s)).toEqual(Object.keys(store.MIGRATIONS));
    await store.migrate(s, { ...store.MIGRATIONS, "999-next": (schema) => [`create table ${schema}.next ()`] });
    await expect(store.migrate(s)).rejects.toThrow(/999-next, from a newer Zhoutian/);
  });

  it("returns any string unchanged", async () => {
    const { s, claim } = await fresh(birth());
    const [run] = await claim("w");
    const odd = "\0 \x1d\x1e\x1f \ud800 \udfff \\u0000 '\" 周天";
    await store.commitAll(s, [step(run, odd, { detail: { error: odd } })]);
    expect((await store.openRun(s, run.id)).path[0].body.parts[0].text).toBe(odd);
    expect((await store.listRuns(s, {}, {}))[0].detail.error).toBe(odd);
  });

  it("refuses a name that would split a packed row", async () => {
    const { s } = await fresh();
    await expect(store.commitAll(s, [birth("a\x1fb")])).rejects.toMatchObject({ _tag: "InvalidInput" });
    expect(await store.listRuns(s, {}, {})).toEqual([]);
  });

  it("packs each table's fields in the order of its columns", async () => {
    const { s } = await fresh();
    const { rows } = await sql`select table_name, json_agg(column_name order by ordinal_position) as names
      from information_schema.columns where table_schema = ${s.schema} and table_name <> 'migrations'
      group by table_name`.execute(s.db);
    const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    expect(rows).toHaveLength(12);
    for (const { tableName, names } of rows) expect({ ...tables }[camel(tableName)].fields).toEqual(names.map(camel));
  });

  it("gives each Run to one of the workers that race for it", async () => {
    const { claim } = await fresh(...Array.from({ length: 30 }, () => birth()));
    const claimed = (await Promise.all(["a", "b", "c", "d"].map((worker) => claim(worker)))).flat();
    expect(new Set(claimed.map(({ id }) => id)).size).toBe(30);
    expect(claimed).toHaveLength(30);
  });

  it("claims from each tenant in turn, and only agents and formats that the worker has", async () => {
    const { claim } = await fresh(...["big", "big", "big", "big", "small"].map(birth));
    expect([await claim("w", { agents: ["b"] }), await claim("w", { format: 0 })]).toEqual([[], []]);
    expect((await claim("w", { room: 3 })).map(({ tenant }) => tenant)).toEqual(["big", "small", "big"]);
  });

  it("claims through the indexes that hold no ended Run", async () => {
    const { s } = await fresh(birth());
    const scanned = await store.transaction(s, async (inner) => {
      await store.poll(inner, { ...POLL, workerId: "w" });
      const counts = sql`select indexrelid::regclass::text as name from pg_index
        where indrelid = ${`${s.schema}.runs`}::regclass and pg_stat_get_xact_numscans(indexrelid) > 0`;
      return (await counts.execute(inner.db)).rows.map(({ name }) => name.split(".")[1]);
    });
    expect(scanned.sort()).toEqual(["runs_pkey", "runs_ready", "runs_stopping", "runs_waking"]);
  });

  it("fences the commits and renewals of a worker whose lease was taken", async () => {
    const { s, claim, lapse, texts } = await fresh(birth());
    const [old] = await claim("old");
    expect(await claim("new")).toEqual([]);
    await lapse();
    const [taken] = await claim("new");
    expect(taken).toMatchObject({ epoch: 2, recoveries: 1 });
    expect(await store.commitAll(s, [step(old)])).toEqual(["fenced"]);
    expect([(await store.renewLeases(s, [old], 1000)).size, (await store.renewLeases(s, [taken], 1000)).size]).toEqual([
      0, 1,
    ]);
    expect(await texts(old)).toEqual([]);
  });

  it("judges each lease by itself when a batch holds two commits of one Run", async () => {
    const { s, claim, lapse, texts } = await fresh(birth());
    const [old] = await claim("w");
    await lapse();
    const [taken] = await claim("w", { checkedAt: 1 });
    const batch = [step(old, "stale"), step(taken, "current")];
    expect(await store.commitAll(s, batch)).toEqual(["fenced", "committed"]);
    expect(await store.commitAll(s, batch)).toEqual(["fenced", "committed"]);
    expect(await texts(old)).toEqual(["current"]);
  });

  it("recognises a commit that is sent again after a lost reply", async () => {
    const { s, claim, texts } = await fresh(birth());
    const [run] = await claim("w");
    const commit = step(run);
    expect([await store.commitAll(s, [commit]), await store.commitAll(s, [commit])]).toEqual([
      ["committed"],
      ["committed"],
    ]);
    expect(await texts(run)).toEqual(["hello"]);
  });

  it("loses no wake-up: a commit that has not read the inbox is refused, and the rest of its batch is not", async () => {
    const { s, claim, texts } = await fresh(birth(), birth());
    const [told, other] = await claim("w");
    await store.sendSignal(s, [told.id], { type: "resume", by: null });
    expect(await store.commitAll(s, [step(told, "x", { workerId: null }), step(other)])).toEqual([
      "outdated",
      "committed",
    ]);
    expect([await texts(told), await texts(other)]).toEqual([[], ["hello"]]);

    expect((await store.readMail(s, told.id)).signals).toMatchObject([{ seq: 1, signal: { type: "resume" } }]);
    await store.commitAll(s, [{ ...step(told, "x", { inboxRead: 1, workerId: null, wakeAt: null }), readInbox: true }]);
    expect([(await store.readMail(s, told.id)).signals, await claim("w")]).toEqual([[], []]);
    await store.sendSignal(s, [told.id], { type: "resume", by: null });
    expect(await claim("w")).toMatchObject([{ id: told.id, recoveries: 0 }]);
  });

  it("keeps one caller's insert through another's rollback", async () => {
    const { s } = await fresh();
    const [kept, undone] = [birth(), birth()];
    await Promise.allSettled([
      store.transaction(s, async (inner) => Promise.reject(await store.commitAll(inner, [undone]))),
      store.commitAll(s, [kept]),
    ]);
    expect((await store.listRuns(s, {}, {})).map(({ id }) => id)).toEqual([kept.run.id]);
  });

  it("lets timers fire while it is busy", async () => {
    const { s } = await fresh();
    let fired = false;
    setTimeout(() => (fired = true), 1);
    for (let i = 0; i < 2000 && !fired; i++) await store.databaseNow(s);
    expect(fired).toBe(true);
  });

  if (kind === "embedded") {
    test("refuses a folder that is in use", () =>
      expect(store.openDatabase(folder)).rejects.toMatchObject({
        _tag: "DatabaseUnavailable",
        message: expect.stringContaining("locked"),
      }));
  }
});
