import type { Operation } from "@zhoutian/runtime";
import { query } from "@zhoutian/runtime/extension";
import { findRun, matching, type Store, transaction, uuidOf } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { type RawBuilder, sql } from "kysely";
import { advance } from "./cycle/advance.ts";
import { submitCycle } from "./cycle/phases.ts";
import { startDueCycles } from "./cycle/start.ts";
import { closeReflection } from "./extraction/reflections.ts";
import { noteRun, seal } from "./extraction/signals.ts";
import type { Keeper } from "./keeper.ts";
import { embedBacklog } from "./search/embeddings.ts";
import { locked, type Whose } from "./store/owner.ts";
import { cycles, dbOf, reflections, signals } from "./store/tables.ts";

// What is left to do follows from the rows alone, so any worker finishes what another began or never heard of.

const of = ({ agent, tenant, userId }: Whose): RawBuilder<boolean> =>
  sql`agent = ${agent} and ${matching("tenant", tenant)} and ${matching("userId", userId)}`;

/** The Run in this column has ended, or is gone. */
const over = ({ schema }: Store, column: string): RawBuilder<boolean> =>
  sql`not exists (select from ${sql.id(schema)}.runs r where r.id = ${sql.ref(column)} and r.ended_at is null)`;

/** Catches up with Runs that a worker without the agent ended, or that retention removed. */
async function closeSignals({ host }: Keeper, whose: Whose): Promise<void> {
  const db = dbOf(host.store);
  const open = db.selectFrom("memoryReflections").selectAll().where(of(whose)).where("status", "=", "extracting");
  for (const row of (await open.where(over(host.store, "extractionRunId")).execute()).map(reflections.decode)) {
    await locked(host.store, row, (store) => closeReflection(store, row, { status: "failed" }));
  }
  const waiting = db.selectFrom("memoryReflections").select("runId").where("status", "=", "extracting");
  const unsealed = db
    .selectFrom("memorySignals")
    .selectAll()
    .where(of(whose))
    .where("sealedAt", "is", null)
    .where("runId", "not in", waiting.where("agent", "=", whose.agent));
  for (const row of (await unsealed.where(over(host.store, "runId")).execute()).map(signals.decode)) {
    await transaction(host.store, async (store) => {
      const signal = dbOf(store).selectFrom("memorySignals").select("endedAt").where("runId", "=", uuidOf(row.runId));
      // Locked, so that a deletion of its Conversation cannot be undone by writing it again.
      if ((await signal.forUpdate().executeTakeFirst())?.endedAt === null) {
        const run = await findRun(store, {}, row.runId);
        if (run) await noteRun(store, run, row.userId);
        else await dbOf(store).deleteFrom("memorySignals").where("runId", "=", uuidOf(row.runId)).execute();
      }
      await seal(store, row.runId);
    });
  }
}

/** Closes what has ended, submits what is drafted, and starts the cycles that are due. */
export const tend = Effect.fnUntraced(function* (keeper: Keeper, whose: Whose, { triggers = true } = {}) {
  const { store } = keeper.host;
  const settings = keeper.agents.get(whose.agent);
  if (!settings) return;
  yield* query(() => closeSignals(keeper, whose));

  const live = dbOf(store).selectFrom("memoryCycles").selectAll().where(of(whose)).where("endedAt", "is", null);
  const stored = yield* query(() => live.where(sql<boolean>`(erased or ${over(store, "runId")})`).execute());
  for (const cycle of stored.map(cycles.decode)) {
    if (cycle.phase === "submit") yield* submitCycle(keeper, settings, cycle);
    else {
      const follow = (inner: Store): Promise<void> =>
        advance(keeper, inner, cycle.runId, async ({ follow }) => follow(await findRun(inner, {}, cycle.runId)));
      yield* query(() => locked(store, cycle, follow));
    }
  }
  const { cycle } = settings;
  if (cycle && triggers) yield* query(() => startDueCycles(keeper, cycle, whose));
});

export const embedAll = ({ host, agents }: Keeper): Operation<void> =>
  Effect.forEach(
    agents,
    ([agent, { embedding }]) => (embedding ? embedBacklog(host.store, agent, embedding) : Effect.void),
    { discard: true },
  );
