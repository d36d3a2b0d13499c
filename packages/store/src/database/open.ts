import type { Extensions } from "@electric-sql/pglite";
import { InvalidConfig } from "@zhoutian/core";
import type { Database } from "./database.ts";

export interface DatabaseOptions {
  /** The size of the pool. Default 10. */
  readonly maxConnections?: number;
  /** Loads PGlite extensions. It is called only for an embedded database. */
  readonly embeddedExtensions?: () => Promise<Readonly<Record<string, object>>>;
}

/** Opens a `postgres://` URL, or an embedded database in a folder. Each driver loads only when it is used. */
export async function openDatabase(location: string, options: DatabaseOptions = {}): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(location)) {
    return (await import("./postgres.ts")).openPostgres(location, options.maxConnections ?? 10);
  }
  // A mistyped URL must not quietly become a new, empty database in a folder of that name.
  if (/^\s*["']?[a-z][\w+.-]+:|^\s|^host=|:[^/\\]*@/i.test(location)) {
    throw new InvalidConfig({
      message: "The database must be a URL that starts with postgres://, or a folder's path.",
    });
  }
  const extensions = (await options.embeddedExtensions?.()) ?? {};
  return (await import("./embedded.ts")).openEmbedded(location, extensions as Extensions);
}
