import { notFound } from "@zhoutian/core";
import { maybeWords, type Store, uuidOf } from "@zhoutian/store";
import { type Item, latestItems } from "../items.ts";
import type { Holder } from "../store/owner.ts";
import { dbOf } from "../store/tables.ts";

/**
 * The persona that a replay was asked to try: the one in force, or a candidate's. This is the only way by which
 * a pending candidate reaches a prompt, and no end user sees what comes of it.
 */
export async function personaOnTrial(
  store: Store,
  holder: Holder,
  persona: string,
): Promise<Pick<Item, "kind" | "text">[]> {
  if (persona === "current") return latestItems(store, holder, { persona: 1 });
  const row = await dbOf(store)
    .selectFrom("memoryCandidates")
    .select("text")
    .where((where) => where.and({ id: uuidOf(persona), tenant: holder.tenant, kind: "persona" }))
    .executeTakeFirst();
  const text = maybeWords.decode(row?.text ?? null);
  if (text === null) throw notFound("persona candidate", persona);
  return [{ kind: "persona", text }];
}
