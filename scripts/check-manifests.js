// Holds the packages to one version, and the root's dependencies to what the packages need, which an install from git
// relies on (see prepare.js). With --write it mends the root.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { packages, readManifest, root } from "./workspace.js";

const { catalog } = parse(readFileSync(join(root, "pnpm-workspace.yaml"), "utf8"));
const faults = [];
const needed = new Map();

for (const { folder, manifest } of packages) {
  const { name, version, dependencies, peerDependencies, peerDependenciesMeta } = manifest;
  if (version !== packages[0].manifest.version) faults.push(`${name} is at ${version}, unlike the other packages.`);
  if (!existsSync(join(folder, "README.md"))) faults.push(`${name} has no README.md.`);
  for (const [dependency, written] of Object.entries({ ...peerDependencies, ...dependencies })) {
    if (written.startsWith("workspace:") || peerDependenciesMeta?.[dependency]?.optional) continue;
    const range = written === "catalog:" ? catalog[dependency] : written;
    const other = needed.get(dependency) ?? range;
    if (other !== range) faults.push(`${name} needs ${dependency} ${range}, and another package ${other}; use one.`);
    needed.set(dependency, range);
  }
}

const manifest = readManifest(root);
const dependencies = Object.fromEntries([...needed].sort(([a], [b]) => (a < b ? -1 : 1)));
if (process.argv.includes("--write")) {
  writeFileSync(join(root, "package.json"), `${JSON.stringify({ ...manifest, dependencies }, null, 2)}\n`);
} else if (!isDeepStrictEqual(manifest.dependencies, dependencies)) {
  faults.push("The root's dependencies are not those of the packages; run npm run format, then pnpm install.");
}
for (const fault of faults) console.error(fault);
process.exit(faults.length > 0 ? 1 : 0);
