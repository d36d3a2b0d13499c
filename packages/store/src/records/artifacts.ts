import { type ArtifactPageRow, artifactPages, uuidOf } from "@zhoutian/core/stored";
import { ARTIFACT_PAGE } from "../schema/late-rows.ts";
import { callLasting, type Store } from "../store.ts";
import { type Owner, ownedBy } from "./filters.ts";

/** Safe to repeat. Writes nothing into a Conversation that has been deleted. */
export async function insertArtifactPages(store: Store, pages: ReadonlyArray<ArtifactPageRow>): Promise<void> {
  await callLasting(store, "add_artifact_pages", ARTIFACT_PAGE.pack(pages));
}

export async function findArtifactPage(
  { db }: Store,
  owner: Owner,
  id: string,
  page: number,
): Promise<ArtifactPageRow | undefined> {
  const row = await db
    .selectFrom("artifactPages")
    .innerJoin("conversations", "conversations.id", "artifactPages.conversationId")
    .selectAll("artifactPages")
    .where("artifactPages.id", "=", uuidOf(id))
    .where("page", "=", page)
    .where(ownedBy(owner, "conversations"))
    .executeTakeFirst();
  return row && artifactPages.decode(row);
}
