import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { freePort, serverFolder } from "./postgres.js";

export const pgbouncerPath = () =>
  ["/usr/sbin", ...process.env.PATH.split(delimiter)].map((dir) => join(dir, "pgbouncer")).find(existsSync);

/** Starts a pooler in transaction mode on loopback, in front of this database. */
export async function startPgbouncer(databaseUrl) {
  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const owner = serverFolder("zhoutian-pgbouncer-");
  const listenPort = await freePort();
  const login = `user=${decodeURIComponent(username)}${password && ` password=${decodeURIComponent(password)}`}`;
  const settings = [
    "[databases]",
    `pooled = host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} ${login}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${listenPort}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    "default_pool_size = 3",
  ];
  writeFileSync(join(owner.cwd, "pgbouncer.ini"), settings.join("\n"), { mode: 0o644 });
  const child = spawn(pgbouncerPath(), ["pgbouncer.ini"], { ...owner, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "close");
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    exited.then(() => reject(new Error(`PgBouncer did not start: ${log}`)), reject);
  });
  return {
    url: `postgres://anyone@127.0.0.1:${listenPort}/pooled`,
    async remove() {
      child.kill("SIGKILL");
      await exited;
      rmSync(owner.cwd, { recursive: true, force: true });
    },
  };
}
