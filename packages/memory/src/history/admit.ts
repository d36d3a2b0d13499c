import { textOf } from "@zhoutian/core";
import { type MessageRow, messagesById, oneOf, type Store, uuidOf } from "@zhoutian/store";
import { sql } from "kysely";
import { among, type EndUser, heldBy, locked, type Whose } from "../store/owner.ts";
import { dbOf, type ReflectionRow, reflections } from "../store/tables.ts";
import { addQuotes } from "./quote.ts";
import { messagesOfTurns, TOOL_NAMES, textBy } from "./turns.ts";

// Which Turns history may quote at all. What a review may yet allow is withheld later, as it is recalled.

/** Extraction reads no more of an input than this, and release 0.1 read less. */
export const MAX_READ_CHARS = 100_000;
const MAX_READ_CHARS_IN_0_1 = 5000;
const AT_ONCE = 20;

async function allQuoted(store: Store, messageIds: ReadonlyArray<string>): Promise<boolean> {
  if (messageIds.length === 0) return true;
  const query = dbOf(store)
    .selectFrom("memoryQuotes")
    .select("messageId")
    .distinct()
    .where(oneOf("messageId", messageIds));
  return (await query.execute()).length === new Set(messageIds).size;
}

/**
 * An answer may repeat whatever its model had read, so all of that must be quotable. It is enough to check the answer
 * before, which was admitted only if all before it was.
 */
async function isClean(store: Store, { quotedIds }: ReflectionRow, input: MessageRow | undefined): Promise<boolean> {
  let before = input?.parentId ? (await messagesById(store, [input.parentId])).get(input.parentId) : undefined;
  if (before?.role === "summary" && before.parentId) [before] = (await messagesById(store, [before.parentId])).values();
  return allQuoted(store, before ? [...quotedIds, before.id] : quotedIds);
}

async function admitTurn(store: Store, turn: ReflectionRow): Promise<void> {
  const [messages = []] = await messagesOfTurns(store, [turn]);
  const [input] = messages;
  if (textBy("user", messages).length > (turn.chars > 0 ? MAX_READ_CHARS : MAX_READ_CHARS_IN_0_1)) return;
  // What it searched for, or was asked to keep or forget, is not known to forgetting.
  const asked = messages.flatMap(({ body }) =>
    body.parts.flatMap((part) => (part.type === "tool_call" ? part.name : [])),
  );
  if (Object.values(TOOL_NAMES).some((name) => asked.includes(name))) return;
  const roles = (await isClean(store, turn, input)) ? ["user", "assistant"] : ["user"];
  const spoken = messages
    .filter(
      ({ role, status, body }) => roles.includes(role) && status === "completed" && textOf(body.parts).trim() !== "",
    )
    .map((message) => ({ ...message, turnId: turn.turnId, body: { ...message.body, timeZone: input?.body.timeZone } }));
  await addQuotes(store, turn, spoken);
}

/** A Turn waits for those before it in its Conversation, on which its answer's fate depends. */
const waitingTurns = (store: Store, whose: Whose) =>
  dbOf(store)
    .selectFrom("memoryReflections as turn")
    .where(among(whose))
    .where(sql<boolean>`status = 'completed' and unquoted and not exists (
      select from ${sql.id(store.schema)}.memory_reflections r
      where (r.agent, r.tenant, r.user_id, r.conversation_id) = (turn.agent, turn.tenant, turn.user_id, turn.conversation_id)
        and r.status = 'extracting' and r.said_at <= turn.said_at
    )`);

/** Does a little of one end user's backlog, imports first. */
async function admitSome(store: Store, endUser: EndUser): Promise<void> {
  const db = dbOf(store);
  const oldest = db.selectFrom("memoryImports").select("id").where(heldBy(endUser)).orderBy("id").limit(1);
  const imported = await db
    .deleteFrom("memoryImports")
    .where("id", "=", oldest)
    .returning("messageIds")
    .executeTakeFirst();
  if (imported) {
    const messages = [...(await messagesById(store, imported.messageIds)).values()];
    return addQuotes(
      store,
      endUser,
      messages.sort((a, b) => a.position - b.position),
    );
  }
  const turns = await waitingTurns(store, endUser).selectAll().orderBy("saidAt").orderBy("id").limit(AT_ONCE).execute();
  for (const turn of turns.map(reflections.decode)) {
    await admitTurn(store, turn);
    await db.updateTable("memoryReflections").set({ unquoted: false }).where("id", "=", uuidOf(turn.id)).execute();
  }
}

/** Works on one end user's backlog, and says whether anyone had one. */
export async function admitBacklog(store: Store, whose: Whose): Promise<boolean> {
  const owner = ["tenant", "agent", "userId"] as const;
  const endUser =
    (await dbOf(store).selectFrom("memoryImports").select(owner).where(among(whose)).limit(1).executeTakeFirst()) ??
    (await waitingTurns(store, whose).select(owner).limit(1).executeTakeFirst());
  if (endUser) await locked(store, endUser, (inner) => admitSome(inner, endUser));
  return endUser !== undefined;
}
