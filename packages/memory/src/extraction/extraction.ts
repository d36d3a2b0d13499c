import { fitting, type ZhoutianError } from "@zhoutian/core";
import type { Operation, Recalled, RecallRequest } from "@zhoutian/runtime";
import { type Milestone, query, queryPersistently, type Rider } from "@zhoutian/runtime/extension";
import { oneOf, type Store, uuidOf } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Keeper } from "../keeper.ts";
import { distinct, type Item, itemsOf, labelOf, latestItems, section, show, tokensOf } from "../recall/items.ts";
import type { MemorySettings } from "../remember.ts";
import { submit } from "../review/candidates.ts";
import { judge, type Proposal, redacted } from "../review/policy.ts";
import { search } from "../search/search.ts";
import { canonical, shareOf } from "../search/terms.ts";
import { lock } from "../store/owner.ts";
import { dbOf, type ReflectionRow, reflections } from "../store/tables.ts";
import { readExchange } from "./exchange.ts";
import { Extraction } from "./prompt.ts";
import { seal } from "./signals.ts";

const KNOWN_TOKENS = 3000;

async function findReflection(store: Store, extractionRunId: string): Promise<ReflectionRow | undefined> {
  const query = dbOf(store).selectFrom("memoryReflections").selectAll();
  const row = await query.where("extractionRunId", "=", uuidOf(extractionRunId)).executeTakeFirst();
  return row && reflections.decode(row);
}

/** Failing here ends the Run before it calls a model. */
const openReflection = (
  { host }: Keeper,
  { runId }: RecallRequest,
): Effect.Effect<ReflectionRow, ZhoutianError | Error> =>
  Effect.filterOrFail(
    query(() => findReflection(host.store, runId)),
    (row): row is ReflectionRow => row?.status === "extracting",
    () => new Error("what it would read has been forgotten"),
  );

/** The memories that the exchange may repeat or contradict, and the inquiry that its Turn was offered. */
export const selectKnown = Effect.fnUntraced(function* (keeper: Keeper, request: RecallRequest) {
  const { store } = keeper.host;
  const reflection = yield* openReflection(keeper, request);
  const { said } = yield* query(() => readExchange(store, reflection));
  const matches = yield* search(keeper, { holders: [reflection], text: said, kinds: ["memory"], limit: 20 });
  const latest = yield* query(() => latestItems(store, reflection, { inquiry: 5, memory: 20 }));
  const offered = latest.filter(({ kind, versionId }) => kind === "inquiry" && reflection.seenIds.includes(versionId));
  const known = distinct([...offered, ...matches, ...latest.filter(({ kind }) => kind === "memory")]);
  return fitting(known, tokensOf, KNOWN_TOKENS).map(({ reference }) => reference);
});

export const renderExchange = Effect.fnUntraced(function* (
  keeper: Keeper,
  references: ReadonlyArray<string>,
  request: RecallRequest,
) {
  const { store } = keeper.host;
  const reflection = yield* openReflection(keeper, request);
  const { shown } = yield* query(() => readExchange(store, reflection));
  const known = yield* query(() => itemsOf(store, reflection, references));
  const lines = known.map((item) => show(item, labelOf("m", references, item.reference)));
  return { memory: `${section("known", lines)}\n${shown}` } satisfies Recalled;
});

/** Call with the end user locked. An extraction that has closed, or been erased, stays as it is. */
export async function closeReflection(
  store: Store,
  { id, runId }: ReflectionRow,
  result: Pick<ReflectionRow, "status"> & Partial<Pick<ReflectionRow, "text" | "observations">>,
): Promise<boolean> {
  const closed = await dbOf(store)
    .updateTable("memoryReflections")
    .set(reflections.record(result))
    .where("id", "=", uuidOf(id))
    .where("status", "=", "extracting")
    .returning("id")
    .executeTakeFirst();
  await seal(store, runId);
  return closed !== undefined;
}

function proposalOf(
  { id: reflectionId, tenant, agent, userId, runId, conversationId }: ReflectionRow,
  { text, quote, concerns, relation }: Extraction["candidates"][number],
  said: string,
  known: Item | undefined,
): Proposal {
  // A tool result or a pasted page could otherwise plant a memory unseen.
  const backed = canonical(said).includes(canonical(quote)) && shareOf(text, quote) > 0;
  return {
    tenant,
    agent,
    userId,
    kind: "memory",
    source: "extraction",
    text,
    rationale: null,
    concerns: backed ? concerns : [...concerns, "inferred"],
    sources: [{ runId, conversationId }],
    replaces: relation === "contradiction" ? known : undefined,
    repeats: relation === "duplicate" ? known : undefined,
    reflectionId,
  };
}

/** Whether the Turn had recalled something shared that was forgotten before its extraction was queued. */
async function sawForgotten(store: Store, { seenIds }: ReflectionRow): Promise<boolean> {
  const gone = dbOf(store)
    .selectFrom("memoryVersions")
    .select("id")
    .where(oneOf("id", seenIds))
    .where("text", "is", null);
  return (await gone.executeTakeFirst()) !== undefined;
}

/** Does all that needs users' code, and gives what is left to write. */
const examine = Effect.fnUntraced(function* (
  keeper: Keeper,
  { policy }: MemorySettings,
  reflection: ReflectionRow,
  { turn, text: answer }: NonNullable<Milestone["answered"]>,
) {
  const { host } = keeper;
  const references = turn.recalled ?? [];
  const output = Schema.decodeSync(Schema.fromJsonString(Extraction))(answer);
  const { said } = yield* queryPersistently(() => readExchange(host.store, reflection));
  const known = yield* queryPersistently(() => itemsOf(host.store, reflection, references));
  const labelled = (label: string | null): Item | undefined =>
    known.find(({ kind, reference }) => kind === "memory" && labelOf("m", references, reference) === label);
  const judged = yield* Effect.forEach(output.candidates, (each) =>
    judge(policy, proposalOf(reflection, each, said, labelled(each.known))),
  );
  const result = { text: yield* redacted(output.reflection), observations: yield* redacted(output.observations) };
  const asked = known.filter(({ kind }) => kind === "inquiry" && output.askedInquiry).map(({ memoryId }) => memoryId);

  return async (store: Store): Promise<void> => {
    if (await sawForgotten(store, reflection))
      return void (await closeReflection(store, reflection, { status: "erased" }));
    if (!(await closeReflection(store, reflection, { status: "completed", ...result }))) return;
    for (const proposal of judged) await submit(keeper, store, proposal);
    if (asked.length > 0)
      await dbOf(store).updateTable("memories").set({ askedAt: host.clock.now() }).where(oneOf("id", asked)).execute();
  };
});

/** With an extraction's last commit: its reflection and candidates, or the fact that it has none. */
export const riderOfExtraction = (
  keeper: Keeper,
  settings: MemorySettings,
  { run, answered }: Milestone,
): Operation<Rider | undefined> =>
  Effect.gen(function* () {
    if (!answered && run.endedAt === null) return undefined;
    const reflection = yield* queryPersistently(() => findReflection(keeper.host.store, run.id));
    if (!reflection) return undefined;
    const record = answered && (yield* examine(keeper, settings, reflection, answered));
    return {
      async write(store) {
        await lock(store, reflection);
        await (record ? record(store) : closeReflection(store, reflection, { status: "failed" }));
      },
      committed: () => keeper.nudge(reflection),
    } satisfies Rider;
  });
