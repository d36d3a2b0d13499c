import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime, defineAgent, defineTool, openDatabase } from "@zhoutian/runtime";
import { databaseClockSql, scriptedModel, TestClock } from "@zhoutian/testing";
import { afterAll, onTestFinished } from "vitest";
import { z } from "zod";
import { patiently } from "../chaos/traffic.js";

export const postgresUrl = process.env.TEST_DATABASE_URL;

export const newSchema = () => `t${randomUUID().replaceAll("-", "")}`;

const opened = new Map();

/** One database of each kind for a test file, since a new embedded one takes seconds. Tests get a schema each. */
export async function sharedDatabase(kind = postgresUrl ? "postgres" : "embedded") {
  if (!opened.has(kind)) {
    const folder = kind === "embedded" ? mkdtempSync(join(tmpdir(), "zhoutian-")) : undefined;
    opened.set(kind, { folder, database: openDatabase(folder ?? postgresUrl, { maxConnections: 20 }) });
  }
  return opened.get(kind).database;
}

afterAll(async () => {
  for (const { folder, database } of opened.values()) {
    await (await database).close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
  opened.clear();
});

/**
 * A schema of its own, on PostgreSQL when there is a server. `start()` gives a runtime on it, and may be called again
 * for more workers or for a new deploy. Everything is closed and dropped when the test ends.
 */
export async function world(shared = {}, kind = undefined) {
  const database = await sharedDatabase(kind);
  const schema = newSchema();
  const clock = new TestClock();
  const runtimes = [];
  const logs = [];
  // The two clocks cannot jump as one. A worker that read the database's between them would set its own back.
  let jump = Promise.resolve();
  const steady = { ...database, connect: () => jump.then(database.connect) };

  /** `$schema` stands for this world's schema. */
  async function sql(text, parameters = []) {
    const connection = await database.connect();
    try {
      return (await connection.query(text.replaceAll("$schema", schema), parameters)).rows;
    } finally {
      connection.release();
    }
  }

  onTestFinished(async () => {
    await Promise.all(runtimes.map((runtime) => runtime.close()));
    // A closed runtime does not wait for its last transaction on a borrowed pool, and the drop can deadlock with it.
    await patiently(() => sql("drop schema if exists $schema cascade"));
  });

  return {
    database,
    schema,
    clock,
    logs,
    sql,
    async start(options = {}) {
      const defaults = { database: steady, schema, clock, retry: { backoffMs: 1 }, log: (entry) => logs.push(entry) };
      const runtime = await createRuntime({ ...defaults, ...shared, ...options });
      runtimes.push(runtime);
      return runtime;
    },
    advance(ms) {
      jump = clock.advance(ms, () => sql(databaseClockSql(schema, clock.aheadMs)));
      return jump;
    },
  };
}

/** One runtime with one agent, "a", on a scripted model. */
export async function setUp(script, agentOptions = {}, runtimeOptions = {}, routeOptions = {}) {
  const model = scriptedModel(script, routeOptions);
  const agent = defineAgent({ name: "a", model: "main", instructions: "Help.", ...agentOptions });
  const place = await world({ agents: [agent], models: { main: [model] }, ...runtimeOptions });
  return { ...place, model, agent, runtime: await place.start() };
}

export const tool = (name, execute, options = {}) =>
  defineTool({ name, description: name, input: z.looseObject({}), effect: "read", execute, ...options });

/** A reply that calls tools, each given by its name or as `[name, input]`. */
export const calls = (...asked) => ({
  toolCalls: asked.map((each) => (typeof each === "string" ? { name: each } : { name: each[0], input: each[1] })),
});

/** A promise to wait on, with `open` to settle it. */
export function gate() {
  let open;
  const promise = new Promise((resolve) => {
    open = resolve;
  });
  return Object.assign(promise, { open });
}

export const never = () => new Promise(() => {});

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** The first event of a Run or its tree that has this type, or that fits this function. */
export async function eventOf(runtime, runId, wanted) {
  for await (const event of runtime.events(runId, { tree: true })) {
    if (typeof wanted === "string" ? event.type === wanted : wanted(event)) return event;
  }
  throw new Error(`Run ${runId} ended without ${wanted}`);
}
