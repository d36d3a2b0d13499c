import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createStore } from "@zhoutian/store";
import { connect } from "../setup/database.ts";
import { print } from "../terminal/output.ts";
import { exitCodeOf, stopRequested } from "../terminal/signals.ts";
import type { Demo } from "./index.ts";

/** Plays a demo in a temporary folder, or in a temporary schema of the database named. */
export async function stage(demo: Demo, named: string | undefined): Promise<void> {
  const { play } = await demo.load();
  const schema = `demo_${randomBytes(6).toString("hex")}`;
  if (named === undefined) {
    const folder = mkdtempSync(join(tmpdir(), "zhoutian-demo-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    void stopRequested().then((signal) => process.exit(exitCodeOf(signal)));
    print("Creating a temporary database, which takes a few seconds.", "dim");
    return play({ database: folder, schema });
  }
  await play({ database: named, schema }).finally(async () => {
    const database = await connect(named);
    const drop = createStore(database, schema).db.schema.dropSchema(schema).ifExists().cascade();
    await drop.execute().finally(() => database.close());
  });
}
