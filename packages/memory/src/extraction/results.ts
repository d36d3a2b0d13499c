import type { Operation } from "@zhoutian/runtime";
import { type ExtensionWrite, type Milestone, queryPersistently } from "@zhoutian/runtime/extension";
import { oneOf, type Store } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Item, itemsOf, labelOf, referencesIn } from "../items.ts";
import type { Keeper } from "../keeper.ts";
import { Extraction } from "../outputs.ts";
import { submit } from "../review/candidates.ts";
import { judge, type Proposal, redacted } from "../review/policy.ts";
import { isQuoted, supports } from "../review/support.ts";
import type { MemorySettings } from "../settings.ts";
import { type EndUser, lock } from "../store/owner.ts";
import { dbOf, type ReflectionRow } from "../store/tables.ts";
import { type Exchange, readExchanges } from "./exchange.ts";
import { afterFailure, logFailure, moveLine } from "./line.ts";
import { closeReflections, openReflections, sawForgotten } from "./reflections.ts";

function proposalOf(
  endUser: EndUser,
  exchanges: ReadonlyArray<Exchange>,
  { text, quote, concerns, relation }: Extraction["candidates"][number],
  known: Item | undefined,
): Proposal {
  const replaces = relation === "contradiction" ? known : undefined;
  const observed = exchanges.map((exchange) => exchange.observed).join("\n");
  const quoting = exchanges.filter(({ said }) => isQuoted(quote, said));
  const backed = quoting.some(({ said }) => supports(text, { said, quote, observed, replaces: replaces?.text }));
  // Without support, it may have come from any of them.
  const from = backed ? quoting : exchanges;
  const [{ turn, timeZone }] = from as [Exchange];
  return {
    ...endUser,
    kind: "memory",
    source: "extraction",
    text,
    rationale: null,
    concerns: backed ? concerns : [...concerns, "inferred"],
    sources: from.map((exchange) => exchange.turn),
    said: { turnIds: from.map((exchange) => exchange.turn.turnId), saidAt: turn.saidAt, timeZone },
    replaces,
    repeats: relation === "duplicate" ? known : undefined,
    reflectionId: turn.id,
  };
}

/** Does all that needs users' code, and gives what is left to write. */
const examine = Effect.fnUntraced(function* (
  keeper: Keeper,
  { policy }: MemorySettings,
  endUser: EndUser,
  turns: ReadonlyArray<ReflectionRow>,
  { turn, text: answer }: NonNullable<Milestone["answered"]>,
) {
  const { host } = keeper;
  const references = referencesIn(turn.recalled);
  const output = Schema.decodeSync(Schema.fromJsonString(Extraction))(answer);
  const exchanges = yield* queryPersistently(() => readExchanges(host.store, turns));
  const known = yield* queryPersistently(() => itemsOf(host.store, endUser, references));
  const labelled = (label: string | null): Item | undefined =>
    known.find(({ kind, reference }) => kind === "memory" && labelOf("m", references, reference) === label);
  const proposals = output.candidates.map((each) => proposalOf(endUser, exchanges, each, labelled(each.known)));
  const inOrder = proposals.sort((a, b) => (a.said?.saidAt ?? 0) - (b.said?.saidAt ?? 0));
  const judged = yield* Effect.forEach(inOrder, (proposal) => judge(policy, proposal));
  const result = { text: yield* redacted(output.reflection), observations: yield* redacted(output.observations) };
  const asked = known.filter(({ kind }) => kind === "inquiry" && output.askedInquiry).map(({ memoryId }) => memoryId);

  return async (store: Store): Promise<void> => {
    const db = dbOf(store);
    if (
      await sawForgotten(
        store,
        turns.flatMap(({ seenIds }) => seenIds),
      )
    )
      return closeReflections(store, turns, { status: "erased" });
    for (const proposal of judged) await submit(keeper, store, proposal);
    if (asked.length > 0)
      await db.updateTable("memories").set({ askedAt: host.clock.now() }).where(oneOf("id", asked)).execute();
    // An input that is read in parts is read alone.
    const long = exchanges.find(({ hasMore }) => hasMore)?.turn;
    if (!long) return closeReflections(store, turns, { status: "completed", ...result });
    const next = { extractionRunId: null, part: long.part + 1, attempts: 0 };
    await db
      .updateTable("memoryReflections")
      .set(next)
      .where(oneOf("id", [long.id]))
      .execute();
  };
});

/** With an extraction's last commit: its reflection and candidates or its failure, and the start of the next. */
export const writeOfExtraction = (
  keeper: Keeper,
  settings: MemorySettings,
  endUser: EndUser,
  { run, answered }: Milestone,
): Operation<ExtensionWrite | undefined> =>
  Effect.gen(function* () {
    if (!answered && run.endedAt === null) return undefined;
    const turns = yield* queryPersistently(() => openReflections(keeper.host.store, run.id));
    if (turns.length === 0) return undefined;
    const record = answered
      ? yield* examine(keeper, settings, endUser, turns, answered)
      : yield* logFailure(turns, run.reason);
    return {
      async write(store) {
        await lock(store, endUser);
        // Forgetting and deleting take all of an extraction's Turns, or none.
        if ((await openReflections(store, run.id)).length === turns.length) {
          await (record ? record(store) : afterFailure(keeper, store, turns, run.reason));
        }
        await moveLine(keeper, store, endUser);
      },
      committed: () => keeper.nudge(endUser),
    } satisfies ExtensionWrite;
  });
