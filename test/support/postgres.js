import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/** The folder that holds this machine's PostgreSQL server programs, if it has any. */
export function postgresBin() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [process.env.TEST_POSTGRES_BIN, ...versions.map((v) => join(DEBIAN, v, "bin"))];
  return [...folders, ...process.env.PATH.split(delimiter)].find((dir) => dir && existsSync(join(dir, "initdb")));
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A temporary folder, and the spawn options of its owner: PostgreSQL and PgBouncer refuse to run as root. */
export function serverFolder(prefix) {
  const cwd = mkdtempSync(join(tmpdir(), prefix));
  if (process.getuid?.() !== 0) return { cwd };
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  chownSync(cwd, uid, gid);
  return { cwd, uid, gid };
}

/** Starts a throwaway cluster on loopback. `settings` are postgresql.conf values. */
export async function startPostgres(settings = {}, bin = postgresBin()) {
  const owner = serverFolder("zhoutian-pg-");
  const run = (program, ...args) => execFileSync(join(bin, program), args, { ...owner, stdio: "pipe" });
  const port = await freePort();
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: owner.cwd, ...settings };
  const flags = Object.entries(all).map(([name, value]) => `-c ${name}=${value}`);
  const start = () => run("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", flags.join(" "), "start");
  const stop = (mode = "immediate") => run("pg_ctl", "-D", "data", "-w", "-m", mode, "stop");

  run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync");
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    start,
    stop,
    remove() {
      if (existsSync(join(owner.cwd, "data/postmaster.pid"))) stop();
      rmSync(owner.cwd, { recursive: true, force: true });
    },
  };
}
