import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startProvider } from "@zhoutian/testing";
import pg from "pg";
import { afterAll, expect } from "vitest";

export const postgresUrl = process.env.TEST_DATABASE_URL;
export const KEY = "dummy-key-0123456789";
const BIN = fileURLToPath(new URL("../../apps/server/bin/zhoutian.js", import.meta.url));

// These tests run concurrently, so everything is cleared away at the end of the file.
const cleanups = [];
afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
});

export function newFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "zhoutian-cli-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function newDatabase() {
  const url = new URL(postgresUrl);
  url.pathname = `cli_${crypto.randomUUID().replaceAll("-", "")}`;
  await sql(postgresUrl, `create database ${url.pathname.slice(1)}`);
  cleanups.push(() => sql(postgresUrl, `drop database ${url.pathname.slice(1)} with (force)`));
  return url.href;
}

export async function provider(script) {
  const started = await startProvider(script, { apiKey: KEY });
  cleanups.push(() => started.close());
  return started;
}

/** Starts a program with none of this process's environment but PATH. Awaiting `ended` gives its output. */
export function start(program, args, { cwd, env = {}, input = "" }) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, USER: "tester", ...env } });
  cleanups.push(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  async function printed(text) {
    while (!output.stdout.includes(text)) {
      const event = await Promise.race([once(child.stdout, "data"), ended]);
      if ("code" in event && !output.stdout.includes(text))
        throw new Error(`It ended without "${text}": ${output.stderr}`);
    }
  }
  return { child, ended, printed };
}

/** The command, in a folder of its own. */
export function shell({ cwd = newFolder(), env = {} } = {}) {
  const begin = (args, more = {}) =>
    start(process.execPath, [BIN, ...args], { cwd, ...more, env: { ...env, ...more.env } });
  /** On a real terminal, which util-linux's `script` makes. What is written to `child.stdin` is typed there. */
  function atTerminal(...args) {
    const line = [process.execPath, BIN, ...args].map((word) => `'${word}'`).join(" ");
    return start("script", ["-qec", line, "/dev/null"], { cwd, env: { ...env, NO_COLOR: "1" }, input: null });
  }
  async function ok(...args) {
    const { code, stdout, stderr } = await begin(args).ended;
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    return stdout;
  }
  return { cwd, env, begin, atTerminal, ok, json: async (...args) => JSON.parse(await ok(...args, "--json")) };
}

export async function onPostgres(files = {}) {
  const url = await newDatabase();
  const env = { DATABASE_URL: url, ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY };
  return { url, ...shell({ cwd: newFolder(files), env }) };
}

export function expectRefusal({ code, stdout, stderr }, sentence) {
  expect(stderr).toMatch(/^zhoutian: .+\n$/);
  expect(stderr).toMatch(sentence);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
}

export const runIdIn = (text) => /run_[\da-f-]{36}/.exec(text)[0];

export const MODELS = [
  { protocol: "anthropic", model: "anthropic:test-model" },
  { protocol: "openai-chat", model: "openai:test:8b" },
  { protocol: "openai-responses", model: "openai-responses:test-model" },
];

/** Completes a Run that uses a tool over HTTP, and gives its id. */
export async function lookUpOverHttp(zhoutian, { protocol, model }) {
  const { url, requests, rejections } = await provider((_, { results: [found] }) =>
    found
      ? { text: ["You bought", found.text.includes("teapot") ? " a teapot." : " nothing."] }
      : { toolCalls: [{ name: "lookup", input: { orderId: "42" } }] },
  );
  const stdout = await zhoutian.ok("run", "What is order 42?", "--model", model, "--base-url", url);
  expect(stdout).toMatch(
    /^→ lookup {"orderId":"42"}\n← lookup succeeded: .*\nYou bought a teapot\.\nRun \S+ completed/,
  );
  expect(requests.map((each) => [each.protocol, each.body.model])).toEqual(
    Array(2).fill([protocol, model.replace(/^.*?:/, "")]),
  );
  expect(rejections).toEqual([]);
  return runIdIn(stdout);
}

export function expectLookUpShown(shown) {
  expect(shown).toMatch(/usage: 2 model calls, 1 tool call, \d+ tokens in.*, \d+ out/);
  expect(shown.match(/(Turn|ModelCall|ToolCall) .*/g)).toEqual([
    expect.stringMatching(/^Turn turn_\S+: completed/),
    expect.stringMatching(/^ModelCall \S+ completed \(tool_calls\), \d+ tokens in.*source provider/),
    expect.stringMatching(/^ToolCall tc_\S+ lookup {"orderId":"42"}: succeeded/),
    expect.stringMatching(/^ModelCall \S+ completed \(end\), \d+ tokens in/),
  ]);
}
