import type { EmbeddingRoute } from "@zhoutian/core";
import { callUser, query, within } from "@zhoutian/runtime/extension";
import { nowSql, type Store } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { sql } from "kysely";

const BATCH = 64;
const BATCH_TIMEOUT_MS = 30_000;
/** How long a claimed batch is left alone, which is also the pause after a failure. */
const CLAIM_MS = 60_000;
/** pgvector's limit. */
const MAX_DIMENSIONS = 16_000;

/** Gives each text's vector as pgvector reads it. */
export const embed = (
  route: EmbeddingRoute,
  texts: ReadonlyArray<string>,
  timeoutMs: number,
): Effect.Effect<string[], unknown> =>
  callUser(async (signal) => {
    const vectors = await route.embed(texts, { signal });
    const usable = (vector: ReadonlyArray<number>): boolean =>
      vector.length > 0 && vector.length <= MAX_DIMENSIONS && vector.every((x) => Number.isFinite(Math.fround(x)));
    if (vectors.length !== texts.length || !vectors.every(usable)) {
      throw new Error(`The route ${route.model} did not give one vector of finite numbers for each text`);
    }
    return vectors.map((vector) => `[${vector.join()}]`);
  }).pipe(within(timeoutMs));

/** Embeds the agent's passages that this model has not. Meanwhile they are found by their words. */
export const embedBacklog = Effect.fnUntraced(function* (store: Store, agent: string, route: EmbeddingRoute) {
  const s = sql.id(store.schema);
  const { model } = route;
  for (;;) {
    const { rows } = yield* query(() =>
      sql<{ id: number; text: string }>`
        update ${s}.memory_passages set embed_after = ${nowSql(store)} + ${CLAIM_MS} where id = any(array(
          select id from ${s}.memory_passages
          where agent = ${agent} and (embedded_by < ${model} or embedded_by > ${model}) and embed_after <= ${nowSql(store)}
          limit ${BATCH} for no key update skip locked
        )) returning id, text`.execute(store.db),
    );
    if (rows.length === 0) return;
    const texts = rows.map(({ text }) => (JSON.parse(text) as string).toWellFormed());
    const vectors = yield* Effect.catch(embed(route, texts, BATCH_TIMEOUT_MS), (error) =>
      Effect.as(Effect.logWarning("Memory could not be embedded, and will be tried again", error), undefined),
    );
    if (!vectors) {
      // They are no longer new, so `settled` does not wait for them. They are still due when their claim runs out.
      const ids = rows.map(({ id }) => id);
      const failed = sql`update ${s}.memory_passages set embedded_by = '-' where id = any(${ids}::bigint[]) and embedded_by = ''`;
      return void (yield* query(() => failed.execute(store.db)));
    }
    // A passage that was forgotten meanwhile has no row to update, and so gets no vector.
    yield* query(() =>
      sql`
        with done as (
          update ${s}.memory_passages p set embedded_by = ${model}, embed_after = 0
          from unnest(${rows.map(({ id }) => id)}::bigint[], ${vectors}::text[]) as made(id, vector) where p.id = made.id
          returning p.id, p.shelf, made.vector::vector as embedding
        )
        insert into ${s}.memory_embeddings select id, shelf, ${model}, binary_quantize(embedding), embedding from done
        on conflict (passage_id) do update
        set model = excluded.model, sketch = excluded.sketch, embedding = excluded.embedding`.execute(store.db),
    );
  }
});

/** Less alike than this, a passage is no match, however few others there are. */
const MIN_SIMILARITY = 0.2;
const SHORTLIST = 300;

/**
 * Nearest first. An index over all owners would find other people's neighbours, so this scans the shelves' one-bit
 * sketches, and compares whole vectors only for a shortlist.
 */
export async function nearest(
  store: Store,
  shelves: ReadonlyArray<string>,
  { model, vector }: { model: string; vector: string },
  limit: number,
): Promise<number[]> {
  const s = sql.id(store.schema);
  const { rows } = await sql<{ id: number }>`
    select id from (
      select passage_id as id, embedding <=> ${vector}::vector as distance from (
        select passage_id, embedding from ${s}.memory_embeddings
        where shelf = any(${shelves}::text[]) and model = ${model} and length(sketch) = vector_dims(${vector}::vector)
        order by sketch <~> binary_quantize(${vector}::vector) limit ${SHORTLIST}
      ) shortlist order by distance limit ${limit}
    ) ranked where distance <= ${1 - MIN_SIMILARITY}`.execute(store.db);
  return rows.map(({ id }) => id);
}
