import { ConversationQuery } from "@zhoutian/core";
import type { Operation } from "@zhoutian/runtime";
import { type Caller, query } from "@zhoutian/runtime/extension";
import { matching, nowSql, ownedBy, paged } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import { sql } from "kysely";
import type { Keeper } from "../keeper.ts";
import { admitAll, embedAll, tend } from "../upkeep.ts";
import { candidateOperations } from "./candidates.ts";
import { characterOperations } from "./characters.ts";
import { cycleOperations } from "./cycles.ts";
import { knowledgeOperations, memoryOperations } from "./memories.ts";
import type { MemoryOperations } from "./operations.ts";
import { userOperations } from "./users.ts";
import { signalViews, visibleSignals } from "./views.ts";
import { serve, type Visitor } from "./visitor.ts";

const SETTLE_POLL_MS = 25;

/** Whether an extraction, a cycle or a batch of embeddings is under way. One that waits to be made again is not. */
async function isBusy({ host: { store }, agents, owner }: Visitor): Promise<boolean> {
  const s = sql.id(store.schema);
  const theirs = sql`agent = any(${[...agents.keys()]}::text[]) and ${ownedBy(owner)}`;
  const embedding = [...agents].filter(([, settings]) => settings.embedding).map(([agent]) => agent);
  const { rows } = await sql`
    select 1 where exists (select from ${s}.memory_reflections where ${theirs} and status = 'extracting'
        group by agent, tenant, user_id having max(due_at) <= ${nowSql(store)})
      or exists (select from ${s}.memory_cycles where ${theirs} and ended_at is null)
      or exists (select from ${s}.memory_passages where agent = any(${embedding}::text[]) and embedded_by = '')`.execute(
    store.db,
  );
  return rows.length > 0;
}

function settled(visitor: Visitor): Operation<void> {
  const { agents, owner } = visitor;
  const round = Effect.gen(function* () {
    // Asked before as well as after, or work that ends in between could leave a cycle due and unstarted.
    const wasBusy = yield* query(() => isBusy(visitor));
    for (const agent of agents.keys()) {
      const whose = { agent, tenant: owner.tenant, userId: owner.user };
      yield* Effect.andThen(tend(visitor, whose), admitAll(visitor, whose));
    }
    yield* embedAll(visitor);
    return wasBusy || (yield* query(() => isBusy(visitor)));
  });
  return Effect.asVoid(Effect.repeat(round, { while: (busy) => busy, schedule: Schedule.spaced(SETTLE_POLL_MS) }));
}

export function operationsFor(keeper: Keeper, caller: Caller): MemoryOperations {
  const visitor: Visitor = { ...keeper, ...caller };
  return {
    memories: memoryOperations(visitor),
    knowledge: knowledgeOperations(visitor),
    candidates: candidateOperations(visitor),
    characters: characterOperations(visitor),
    signals: {
      list: (input = {}) =>
        serve(ConversationQuery, input, "query", async (filter) => {
          const found = visibleSignals(visitor).where(ownedBy(filter)).where(matching("agent", filter.agent));
          return signalViews(visitor, await paged(found, filter, "runId"));
        }),
    },
    cycles: cycleOperations(visitor),
    users: userOperations(visitor),
    settled: () => settled(visitor),
  };
}
