// How long `zhoutian run` takes to its first output on an embedded database that exists already.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { round, spread } from "../harness.js";

const bin = fileURLToPath(new URL("../../../apps/server/bin/zhoutian.js", import.meta.url));

/** Counts only the Run's own output on stdout: no notice printed before the database is open. */
async function secondsToOutput(cwd) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, [bin, "run", "Hello"], {
    cwd,
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(child.stdout, "data");
  const seconds = (performance.now() - startedAt) / 1000;
  await once(child, "exit");
  return seconds;
}

export async function measure() {
  const cwd = mkdtempSync(join(tmpdir(), "zhoutian-bench-"));
  const times = [];
  for (let i = 0; i < 8; i++) times.push(await secondsToOutput(cwd));
  rmSync(cwd, { recursive: true });
  return { firstRunSeconds: round(times[0]), laterRunSeconds: spread(times.slice(1)) };
}
