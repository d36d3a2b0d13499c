import { notify } from "@zhoutian/store";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Result from "effect/Result";
import type * as Scope from "effect/Scope";
import type { Hosting } from "../work/host.ts";
import { query, queryPersistently } from "../work/query.ts";
import type { Report } from "./progress.ts";
import type { TextPiece } from "./texts.ts";

/** What processes tell each other through NOTIFY. Any hint may be lost: polling finds the same, later. */
export type Hint =
  /** Something can be claimed, or a held Run has mail. */
  | { readonly type: "work" }
  /** `probe`: I have begun to listen. `greeting`: I am here too. */
  | { readonly type: "probe" | "greeting" }
  /** This tree has a new commit. */
  | { readonly type: "changed"; readonly rootId: string; readonly conversationId: string }
  /** `watch`: send me this tree's text and progress. `watching`: go on sending them. */
  | { readonly type: "watch" | "watching"; readonly rootId: string }
  /** `roll`: does anyone follow this tree? `here`: somebody does. */
  | { readonly type: "roll" | "here"; readonly rootId: string }
  | ({ readonly type: "text" } & TextPiece)
  | ({ readonly type: "progress" } & Report);

/** At six bytes for the worst character, a piece this long fits a payload, which PostgreSQL caps at 8,000 bytes. */
export const PIECE_CHARS = 1200;
const MAX_PAYLOAD_BYTES = 7900;
/** The least time between two NOTIFYs, which take a lock on the whole cluster. A Run that waits for one gets it sooner. */
const SPACING_MS = 10;
const URGENT_SPACING_MS = 2;
const RELISTEN_MS = 1000;
/** How long others have to answer a probe. */
const GREETING_MS = 1000;

export interface Hints {
  send(hint: Hint): void;
  /** There are pieces of text to collect. */
  flushSoon(): void;
  /** Whether this process has heard itself. Behind a transaction pooler, LISTEN succeeds and nothing arrives. */
  hearing(): boolean;
  /** Whether LISTEN works and no other process has been heard. Each probes when it starts, and the others greet it. */
  isOnlyProcess(): boolean;
}

function pack(from: string, hints: Iterable<string>): string[] {
  const payloads: string[][] = [];
  let bytes = Infinity;
  for (const hint of hints) {
    const size = Buffer.byteLength(hint) + 1;
    if (bytes + size > MAX_PAYLOAD_BYTES) bytes = payloads.push([]) && from.length;
    payloads.at(-1)?.push(hint);
    bytes += size;
  }
  return payloads.map((parts) => `${from} [${parts.join()}]`);
}

export const makeHints = Effect.fnUntraced(function* (
  { id, database, store, settings, clock }: Hosting,
  onHint: (hint: Hint) => void,
  takeTexts: () => TextPiece[],
): Effect.fn.Return<Hints, never, Scope.Scope> {
  if (!settings.notify)
    return { send: () => {}, flushSoon: () => {}, hearing: () => false, isOnlyProcess: () => false };
  const outbox = new Set<string>();
  const pending = yield* Latch.make();
  const urgent = yield* Latch.make();
  let hearing = false;
  let onlyFrom = Infinity;
  let hasCompany = false;
  const send = (hint: Hint): void => {
    outbox.add(JSON.stringify(hint));
    if (hint.type === "work") urgent.openUnsafe();
    pending.openUnsafe();
  };

  const flush = Effect.suspend(() => {
    pending.closeUnsafe();
    urgent.closeUnsafe();
    // Taking the texts may send more hints.
    const pieces = takeTexts().map((piece) => JSON.stringify({ type: "text", ...piece }));
    const payloads = pack(id, [...outbox, ...pieces]);
    outbox.clear();
    return payloads.length > 0 ? Effect.ignore(query(() => notify(store, payloads))) : Effect.void;
  });
  // A process that approves and exits at once still gets its hint out.
  yield* Effect.addFinalizer(() => Effect.timeoutOption(flush, 1000));
  yield* pending.await.pipe(
    Effect.andThen(flush),
    Effect.andThen(Effect.sleep(URGENT_SPACING_MS)),
    Effect.andThen(Effect.timeoutOption(urgent.await, SPACING_MS - URGENT_SPACING_MS)),
    Effect.forever,
    Effect.forkScoped,
  );

  // A lost probe would leave a sound listener looking deaf, and a lost greeting would leave a process thinking it is alone.
  const announce = (type: "probe" | "greeting"): Effect.Effect<void> =>
    Effect.ignore(queryPersistently(() => notify(store, pack(id, [JSON.stringify({ type } satisfies Hint)]))));
  const probed = yield* Latch.make();
  yield* probed.await.pipe(
    Effect.andThen(probed.close),
    Effect.andThen(announce("greeting")),
    Effect.forever,
    Effect.forkScoped,
  );
  const hear = (hint: Hint): void => (hint.type === "probe" ? void probed.openUnsafe() : onHint(hint));
  const receive = (payload: string): void => {
    if (!hearing) onlyFrom = clock.monotonic() + GREETING_MS;
    hearing = true;
    if (payload.startsWith(id)) return;
    hasCompany = true;
    // Anyone who can connect can notify, so a payload that is not ours is ignored.
    Result.try(() => (JSON.parse(payload.slice(payload.indexOf(" "))) as Hint[]).forEach(hear));
  };
  const listening = yield* Latch.make();
  const listen = Effect.gen(function* () {
    const lost = yield* Deferred.make<void>();
    yield* Effect.acquireRelease(
      query(() => database.listen(store.schema, receive, () => Deferred.doneUnsafe(lost, Effect.void))),
      (listener) => Effect.timeoutOption(Effect.ignoreCause(Effect.promise(listener.stop)), 1000),
    );
    yield* Effect.forkScoped(announce("probe"));
    listening.openUnsafe();
    yield* Deferred.await(lost);
  });
  const deaf = Effect.sync(() => {
    hearing = false;
    listening.openUnsafe();
  });
  yield* Effect.scoped(listen).pipe(
    Effect.ignore,
    Effect.andThen(deaf),
    Effect.andThen(Effect.sleep(RELISTEN_MS)),
    Effect.forever,
    Effect.forkScoped,
  );
  yield* listening.await;

  return {
    send,
    flushSoon: () => void pending.openUnsafe(),
    hearing: () => hearing,
    isOnlyProcess: () => hearing && !hasCompany && clock.monotonic() > onlyFrom,
  };
});
