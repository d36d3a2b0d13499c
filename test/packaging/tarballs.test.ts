import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, expect, test } from "vitest";
import { packages, readManifest, root, tarballOf } from "../../scripts/workspace.js";
import { ANSWER, freshDatabase, refundingProvider, samplesIn } from "../support/samples.ts";
import { emptyFolder, run } from "./outside.ts";

const project = emptyFolder();
const manifests = packages.map(({ manifest }) => manifest);
const entries = manifests.flatMap(({ name, exports }) =>
  Object.entries(exports).flatMap(([path, { types }]) => (types ? [name + path.slice(1)] : [])),
);
const [example] = samplesIn(readFileSync(join(root, "README.md"), "utf8"));

const tsc = (compiler, ...args) =>
  run(project, [
    ...["node", `node_modules/${compiler}/bin/tsc`, "--strict", "--module", "nodenext", "--target", "esnext"],
    ...["--types", "node", ...args],
  ]);

beforeAll(async () => {
  const filters = manifests.flatMap(({ name }) => ["--filter", name]);
  await run(root, ["npx", "--no", "--", "pnpm", ...filters, "pack", "--pack-destination", project]);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(project, "example.ts"), example.code);
  writeFileSync(join(project, "entries.ts"), entries.map((name, i) => `export * as e${i} from "${name}";`).join("\n"));
  const others = ["zod@4", "@types/node@20", "ts5@npm:typescript@5.9", "ts7@npm:typescript@7"];
  await run(project, ["npm", "install", ...manifests.map((manifest) => `./${tarballOf(manifest)}`), ...others]);
});

test.for(manifests)("$name satisfies publint, and has its licence and README", async ({ name }) => {
  const pkgDir = join(project, "node_modules", name);
  const { messages } = await publint({ pkgDir, pack: false, level: "warning" });
  expect(messages.map((message) => formatMessage(message, readManifest(pkgDir)))).toEqual([]);
  expect(["LICENSE", "README.md"].filter((file) => !existsSync(join(pkgDir, file)))).toEqual([]);
});

test("the project has one copy of Effect and of each package", async () => {
  const names = ["effect", ...manifests.map(({ name }) => name)];
  const found = JSON.parse(await run(project, ["npm", "query", names.map((name) => `[name="${name}"]`).join(",")]));
  expect(found.map(({ name }) => name).sort()).toEqual(names.sort());
});

test("every entry point loads", async () => {
  const script = `for (const name of ${JSON.stringify(entries)}) console.log(Object.keys(await import(name)).length > 0)`;
  const loaded = await run(project, ["node", "--input-type=module", "--eval", script]);
  expect(loaded).toBe("true\n".repeat(entries.length));
});

test.for(["ts5", "ts7"])("the README's example and all declarations pass a type check under %s", async (compiler) => {
  expect(await tsc(compiler, "--noEmit", "example.ts", "entries.ts")).toBe("");
});

test("the README's example runs", async ({ onTestFinished }) => {
  const provider = await refundingProvider();
  onTestFinished(provider.close);
  await tsc("ts7", "--noCheck", "example.ts");
  const env = { ...provider.env, DATABASE_URL: await freshDatabase(onTestFinished) };
  const printed = await run(project, ["node", "example.js"], env);
  expect(provider.rejections).toEqual([]);
  expect(printed).toContain(ANSWER);
});
