import { maybeWords, oneOf, type Store, uuidOf } from "@zhoutian/store";
import { dbOf, type ReflectionRow, reflections } from "../store/tables.ts";
import { seal } from "./signals.ts";

export async function findReflection(store: Store, extractionRunId: string): Promise<ReflectionRow | undefined> {
  const query = dbOf(store).selectFrom("memoryReflections").selectAll();
  const row = await query.where("extractionRunId", "=", uuidOf(extractionRunId)).executeTakeFirst();
  return row && reflections.decode(row);
}

type Result = Pick<ReflectionRow, "status"> & Partial<Pick<ReflectionRow, "text" | "observations">>;

/** Call with the end user locked. An extraction that has closed, or been erased, stays as it is. */
export async function closeReflection(
  store: Store,
  { id, runId }: ReflectionRow,
  { status, text = null, observations = null }: Result,
): Promise<boolean> {
  const closed = await dbOf(store)
    .updateTable("memoryReflections")
    .set({ status, text: maybeWords.encode(text), observations: maybeWords.encode(observations) })
    .where("id", "=", uuidOf(id))
    .where("status", "=", "extracting")
    .returning("id")
    .executeTakeFirst();
  await seal(store, runId);
  return closed !== undefined;
}

/** Whether the Turn had recalled something shared that was forgotten before its extraction was queued. */
export async function sawForgotten(store: Store, { seenIds }: ReflectionRow): Promise<boolean> {
  const seen = dbOf(store).selectFrom("memoryVersions").select("id").where(oneOf("id", seenIds));
  return (await seen.where("text", "is", null).executeTakeFirst()) !== undefined;
}
