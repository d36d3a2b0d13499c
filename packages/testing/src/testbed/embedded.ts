import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Database, openDatabase } from "@zhoutian/runtime";
import { Result } from "effect";

/** Inside this package, so that installing another version starts afresh. */
const CACHE = fileURLToPath(new URL("../../node_modules/.cache/databases", import.meta.url));

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

function hasExited(pid: number): boolean {
  const probe = Result.try(() => process.kill(pid, 0));
  return Result.isFailure(probe) && (probe.failure as NodeJS.ErrnoException).code === "ESRCH";
}

/** A folder of this process's own. Test runners kill their workers, so it also removes what those left. */
function ownFolder(): string {
  mkdirSync(CACHE, { recursive: true });
  for (const name of readdirSync(CACHE)) {
    const pid = Number.parseInt(name, 10);
    if (pid > 0 && hasExited(pid)) remove(join(CACHE, name));
  }
  return mkdtempSync(join(CACHE, `${process.pid}-`));
}

async function open(): Promise<Database> {
  const own = Result.getOrElse(Result.try(ownFolder), () => mkdtempSync(join(tmpdir(), "zhoutian-")));
  process.once("exit", () => remove(own));
  const [empty, fresh, folder] = [join(CACHE, "empty"), join(own, "fresh"), join(own, "database")];
  if (existsSync(empty)) cpSync(empty, folder, { recursive: true });
  else {
    await (await openDatabase(fresh)).close();
    cpSync(fresh, folder, { recursive: true });
    // It fails if another process got there first, or the cache is read-only. Either only costs time.
    Result.try(() => renameSync(fresh, empty));
  }
  return openDatabase(folder);
}

let shared: Promise<Database> | undefined;

/** One for the process, copied from a cached empty one: creating a database takes ten times as long as opening it. */
export function sharedEmbedded(): Promise<Database> {
  shared ??= open();
  return shared;
}
