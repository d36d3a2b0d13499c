import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packages, root, tarballOf } from "../../scripts/workspace.js";
import { expectProjectToWork } from "./new-project.ts";
import { emptyFolder, run } from "./outside.ts";

const folder = emptyFolder();
const init = (name) => run(folder, ["node", join(root, "apps/server/bin/zhoutian.js"), "init", name]);

test("init in a clone writes a project that installs, passes its test and runs", async () => {
  expect(await init("my agent")).toMatch(/cd '.*my agent'\s+npm install/);
  const project = join(folder, "my agent");
  expect(readdirSync(join(project, "vendor")).sort()).toEqual(
    packages.map(({ manifest }) => tarballOf(manifest)).sort(),
  );
  await expectProjectToWork(project);
});

test("init writes nothing where one of its files exists", async () => {
  mkdirSync(join(folder, "taken"));
  writeFileSync(join(folder, "taken/agent.ts"), "mine");
  await expect(init("taken")).rejects.toThrow(/Nothing was written.*agent\.ts/);
  expect(readdirSync(join(folder, "taken"))).toEqual(["agent.ts"]);
  expect(readFileSync(join(folder, "taken/agent.ts"), "utf8")).toBe("mine");
});

test("init refuses a file as its folder", async () => {
  writeFileSync(join(folder, "notes"), "mine");
  await expect(init("notes")).rejects.toThrow("is a file");
});
