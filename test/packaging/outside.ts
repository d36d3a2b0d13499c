import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";

const FROM_NPM_RUN = /^(npm_(?!config_)|npm_config_(local_prefix|user_agent)|VITEST|NODE_(ENV|PATH)$|INIT_CWD$)/;

/** A user's shell: nothing of this checkout is on its PATH. */
export const shellEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_NPM_RUN.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(".bin"))
    .join(delimiter),
  NO_COLOR: "1",
  npm_config_prefer_offline: "true",
};

/** Call it at the top of a test file. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "zhoutian-outside-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives a command's stdout, or rejects with all that it printed. */
export const run = (cwd, [command, ...args], env = {}) =>
  new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env: { ...shellEnv, ...env } }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });

/** `--no`, so that a missing command is an error and never a download. */
export const zhoutian = (...args) => ["npx", "--no", "--", "zhoutian", ...args];
