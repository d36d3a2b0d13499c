import type { ImportedChat, Milestone } from "@zhoutian/runtime/extension";
import type { MessageRow, Store } from "@zhoutian/store";
import * as Arrays from "effect/Array";
import { messageIdsOf } from "../history/find.ts";
import { textBy } from "../history/turns.ts";
import { referencesIn, versionIdsOf } from "../items.ts";
import type { Keeper } from "../keeper.ts";
import { canonical } from "../search/terms.ts";
import type { EndUser } from "../store/owner.ts";
import { dbOf, type ReflectionRow, reflections } from "../store/tables.ts";
import { charsOf } from "./exchange.ts";

const NOD =
  /^(?:(?:ok|okay|thanks|thank you|thx|got it|cool|great|nice|bye|好的|好|嗯|谢谢|多谢|收到|知道了|再见|👍|🙏) ?){1,4}$/u;

/** "Ok" says nothing, unless it answers a question, sets a tool going, or draws a question that may be an inquiry. */
const isNod = (before: MessageRow | undefined, own: ReadonlyArray<MessageRow>): boolean =>
  own.length === 2 &&
  NOD.test(canonical(textBy("user", own).slice(0, 100))) &&
  !/[?？]/.test(textBy("assistant", before ? [before, ...own] : own));

type Place = Pick<ReflectionRow, "conversationId" | "runId" | "turnId" | "inputId">;

const reflectionOf = (
  { host }: Keeper,
  { tenant, agent, userId }: EndUser,
  place: Place,
  own: ReadonlyArray<MessageRow>,
): ReflectionRow => ({
  ...place,
  id: host.newId("refl"),
  tenant,
  agent,
  userId,
  extractionRunId: null,
  saidAt: own[0]?.createdAt ?? host.clock.now(),
  chars: charsOf(own),
  part: 0,
  attempts: 0,
  dueAt: 0,
  unquoted: true,
  status: "extracting",
  text: null,
  observations: null,
  seenIds: [],
  quotedIds: [],
});

/** Puts an answered Turn in its end user's line, and gives its status there. An input that has been there gets none. */
export async function addTurn(
  keeper: Keeper,
  store: Store,
  run: EndUser & { readonly id: string; readonly conversationId: string },
  { turn: { id: turnId, inputId, recalled }, path }: NonNullable<Milestone["answered"]>,
): Promise<ReflectionRow["status"] | undefined> {
  const inputAt = path.findLastIndex(({ id }) => id === inputId);
  const own = path.slice(Math.max(0, inputAt));
  const references = referencesIn(recalled);
  const row = reflections.encode({
    ...reflectionOf(keeper, run, { conversationId: run.conversationId, runId: run.id, turnId, inputId }, own),
    seenIds: versionIdsOf(references),
    quotedIds: messageIdsOf(references),
    // A summary has taken the input off the path, so its size is not known and it is read alone.
    ...(inputAt < 0 && { chars: 2 ** 30 }),
    ...(isNod(path[inputAt - 1], own) && { status: "completed" as const }),
  });
  const insert = dbOf(store).insertInto("memoryReflections").values(row).returning("status");
  return (await insert.onConflict((conflict) => conflict.column("inputId").doNothing()).executeTakeFirst())?.status;
}

/** Puts an import's exchanges in line. History has them from the import itself. */
export async function addImported(
  keeper: Keeper,
  store: Store,
  endUser: EndUser,
  { messages }: ImportedChat,
): Promise<void> {
  const exchanges = Object.entries(Arrays.groupBy(messages, ({ turnId }) => turnId ?? ""));
  const rows = exchanges.flatMap(([turnId, own]) => {
    const [{ id: inputId, role, conversationId, runId }] = own;
    const row = reflectionOf(keeper, endUser, { conversationId, runId, turnId, inputId }, own);
    return role === "user" ? reflections.encode({ ...row, unquoted: false }) : [];
  });
  for (const some of Arrays.chunksOf(rows, 500))
    await dbOf(store).insertInto("memoryReflections").values(some).execute();
}
