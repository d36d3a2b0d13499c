import { type FileRow, files, uuidOf } from "@zhoutian/core/stored";
import { FILE } from "../schema/late-rows.ts";
import { callLasting, type Store } from "../store.ts";
import { type Owner, ownedBy } from "./filters.ts";

/** Safe to repeat. Writes nothing into a Conversation that has been deleted. */
export async function insertFiles(store: Store, rows: ReadonlyArray<FileRow>): Promise<void> {
  await callLasting(store, "add_files", FILE.pack(rows));
}

export async function findFile({ db }: Store, owner: Owner, id: string): Promise<FileRow | undefined> {
  const row = await db
    .selectFrom("files")
    .innerJoin("conversations", "conversations.id", "files.conversationId")
    .selectAll("files")
    .where("files.id", "=", uuidOf(id))
    .where(ownedBy(owner, "conversations"))
    .executeTakeFirst();
  return row && files.decode(row);
}

export async function deleteFiles({ db }: Store, ids: ReadonlyArray<string>): Promise<void> {
  await db.deleteFrom("files").where("id", "in", ids.map(uuidOf)).execute();
}
