// npm clones the repository, so this tests the last commit and not the working tree.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/workspace.js";
import { freshDatabase } from "../support/samples.ts";
import { expectProjectToWork } from "./new-project.ts";
import { emptyFolder, run, shellEnv, zhoutian } from "./outside.ts";

const folder = emptyFolder();
const project = emptyFolder();

beforeAll(() => run(folder, ["npm", "install", `git+${pathToFileURL(join(root, ".git"))}`]));

test("an install from git runs a refund up to its approval, and then to its end", async () => {
  const waiting = JSON.parse(await run(folder, zhoutian("run", "Refund order 42", "--json")));
  expect(waiting.status).toBe("waiting_approval");
  const ended = JSON.parse(await run(folder, zhoutian("approve", waiting.runId, "--json")));
  expect(ended.status).toBe("completed");
});

test("an install from git serves the API and the studio", async () => {
  const env = { ...shellEnv, DATABASE_URL: await freshDatabase(onTestFinished) };
  // What npx would start, without the shell between that keeps a signal from it.
  const command = join(folder, "node_modules/.bin/zhoutian");
  const server = spawn(command, ["serve", "--port", "0"], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  onTestFinished(() => server.kill("SIGKILL") && exited);
  let url;
  for await (const line of createInterface(server.stdout)) {
    url = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
    if (url) break;
  }

  expect((await fetch(`${url}/readyz`)).status).toBe(200);
  const page = await fetch(url, { headers: { accept: "text/html" } });
  const script = /<script[^>]* src="([^"]+)"/.exec(await page.text())?.[1];
  expect(script, "the studio's page names a script").toBeDefined();
  expect((await fetch(new URL(script, page.url))).headers.get("content-type")).toContain("javascript");
});

test("init in an install from git writes a project that installs, passes its test and runs", async () => {
  await run(folder, zhoutian("init", project));
  await expectProjectToWork(project);
});
