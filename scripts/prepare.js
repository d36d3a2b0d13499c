// Makes `npm install git+…` of this repository give the zhoutian command. No registry has @zhoutian/*, so the root
// package carries them in dist/node_modules, and names what they need as its own dependencies (see check-manifests.js).
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { packages, root, tarballOf } from "./workspace.js";

// pnpm runs this after every install in a clone, the one that ready.js starts below included.
if (basename(process.env.npm_execpath ?? "").includes("pnpm")) process.exit(0);

process.chdir(root);
// What npm has just installed is not the workspace's layout.
if (!existsSync("node_modules/.pnpm")) rmSync("node_modules", { recursive: true, force: true });
await import("./ready.js");

rmSync("dist", { recursive: true, force: true });
const filters = packages.map(({ manifest }) => `--filter ${manifest.name}`).join(" ");
execSync(`npx --no -- pnpm ${filters} pack --pack-destination "${join(root, "dist/tarballs")}"`);
const { extract } = await import("tar");
for (const { manifest } of packages) {
  const cwd = join("dist/node_modules", manifest.name);
  mkdirSync(cwd, { recursive: true });
  await extract({ file: join("dist/tarballs", tarballOf(manifest)), cwd, strip: 1 });
}
