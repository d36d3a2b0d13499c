// Installs and builds what is out of date, so that a fresh clone needs only Node.
// It writes to stderr only: stdout belongs to the command that follows.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function run(command) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const { status, stdout, stderr } = spawnSync(command, { shell: true, env, encoding: "utf8" });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}\n"${command}" failed.\n`);
  process.exit(1);
}

const installedLock = "node_modules/.pnpm/lock.yaml";
if (!existsSync(installedLock) || !readFileSync(installedLock).equals(readFileSync("pnpm-lock.yaml"))) {
  console.error("Installing and building Zhoutian…");
  run(`npx -y ${packageManager} install --frozen-lockfile --config.confirm-modules-purge=false`);
}
run("npx --no turbo run build --output-logs=errors-only --concurrency=2");
