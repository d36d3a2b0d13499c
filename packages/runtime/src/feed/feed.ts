import type { Commit, RunRow } from "@zhoutian/core/stored";
import { conversationVersions, treeVersions } from "@zhoutian/store";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { isAlone, type RunState } from "../kernel/state.ts";
import type { LiveResponse } from "../work/held.ts";
import { Host } from "../work/host.ts";
import { every, query } from "../work/query.ts";
import { Followers } from "./followers.ts";
import { type Hint, makeHints, PIECE_CHARS } from "./hints.ts";
import { makeObservers, type Observers } from "./observers.ts";
import { LiveProgress, type NewProgress } from "./progress.ts";
import { LiveTexts } from "./texts.ts";
import { answerText, runView } from "./views.ts";
import { type Interest, Watcher } from "./watchers.ts";

const REWATCH_MS = 5000;
/** A Run born here this recently has hardly been heard of elsewhere, so its commits are left to the poll. */
const UNSEEN_MS = 50;
/** Conversations are listened to for hours, mostly in silence, so they are polled this many times less often than trees. */
const CONVERSATION_POLLS = 4;

/** Tells readers and workers, here and elsewhere, that something has been committed or streamed. */
export interface Feeding {
  readonly texts: LiveTexts;
  readonly progress: LiveProgress;
  readonly observers: Observers;
  readonly followers: Followers;
  /** Opens when this process's worker should poll at once. */
  readonly work: Latch.Latch;
  hearing(): boolean;
  /** `id` is a root Run's, or a Conversation's. */
  watch(id: string, wants: Interest): Effect.Effect<Watcher, never, Scope.Scope>;
  /** Replaces the ids that the watcher watches. */
  retarget(watcher: Watcher, ids: ReadonlyArray<string>): void;
  /** Whether this is a root Run held here with no live child: then no other process can change its tree. */
  holdsAlone(runId: string): boolean;
  /** The Run's holder calls this after each Commit, with the state that it left. */
  publish(commit: Commit, state: RunState): void;
  streamed(run: RunRow, response: LiveResponse): void;
  progressed(run: RunRow, progress: NewProgress): void;
  released(runId: string): void;
  changed(run: RunRow): void;
  wakeWorkers(): void;
  /** A live Run is gone. Its worker learns it when it next renews or commits. */
  deleted(run: RunRow): void;
}

const isConversation = (id: string): boolean => id.startsWith("conv_");

const makeFeed = Effect.gen(function* () {
  const host = yield* Host;
  const texts = new LiveTexts();
  const progress = new LiveProgress();
  const observers = yield* makeObservers;
  const work = yield* Latch.make();
  const watchers = new Map<string, Set<Watcher>>();
  /** Trees whose text another process wants, and when it last said so. */
  const wanted = new Map<string, number>();
  const rewatched = new Set<string>();
  /** For each Run that is held alone, until when other processes need not hear of its commits. */
  const alone = new Map<string, number>();

  function wake(rootId: string, cause: "commit" | "text"): void {
    for (const watcher of watchers.get(rootId) ?? []) {
      watcher.stale ||= cause === "commit";
      const cares = cause === "text" ? watcher.wantsText : watcher.wants !== "rest" || !alone.has(rootId);
      if (cares) watcher.wake();
    }
  }

  function wakeAfterCommit({ rootId, conversationId }: Pick<RunRow, "rootId" | "conversationId">): void {
    wake(rootId, "commit");
    wake(conversationId, "commit");
  }

  function onHint(hint: Hint): void {
    if (hint.type === "work") work.openUnsafe();
    else if (hint.type === "roll" || hint.type === "here") followers.hear(hint.type, hint.rootId);
    else if (hint.type === "changed") wakeAfterCommit(hint);
    else if (hint.type === "progress" && watchers.has(hint.rootId)) {
      progress.hear(hint);
      wake(hint.rootId, "text");
    } else if (hint.type === "text" && watchers.has(hint.rootId)) {
      if (texts.hear(hint)) wake(hint.rootId, "text");
      else hints.send({ type: "watch", rootId: hint.rootId });
    } else if (hint.type === "watch" || hint.type === "watching") {
      if (hint.type === "watch" || !wanted.has(hint.rootId)) rewatched.add(hint.rootId);
      wanted.set(hint.rootId, host.clock.monotonic());
      hints.flushSoon();
    }
  }

  const hints = yield* makeHints(host, onHint, () => {
    if (rewatched.size > 0) texts.resend(rewatched);
    for (const rootId of rewatched)
      for (const report of progress.ownIn(rootId)) hints.send({ type: "progress", ...report });
    rewatched.clear();
    return texts.takeUnsent(PIECE_CHARS);
  });

  const followers = new Followers(hints, (rootId) =>
    [...(watchers.get(rootId) ?? [])].some(({ wants }) => wants !== "overheard"),
  );

  /** One query for all the readers, which wakes those whose version has changed or is gone. */
  function poll(isPolled: (id: string) => boolean, versionsOf: (ids: string[]) => Promise<Map<string, string>>) {
    let versions = new Map<string, string>();
    return Effect.gen(function* () {
      const ids = [...watchers.keys()].filter(isPolled);
      const before = versions;
      versions = ids.length > 0 ? yield* query(() => versionsOf(ids)) : new Map();
      for (const id of ids) if (!versions.has(id) || versions.get(id) !== before.get(id)) wake(id, "commit");
    });
  }
  const pollTrees = poll(
    (id) => !isConversation(id) && !alone.has(id),
    // Without hints, a stream's checkpoints are the only way to see its text.
    (rootIds) => treeVersions(host.store, rootIds, !hints.hearing()),
  );
  const pollConversations = poll(isConversation, (ids) => conversationVersions(host.store, ids));
  const rewatch = Effect.sync(() => {
    for (const [rootId, at] of wanted) if (host.clock.monotonic() - at > 3 * REWATCH_MS) wanted.delete(rootId);
    for (const [rootId, set] of watchers) {
      if (!isConversation(rootId) && !alone.has(rootId) && [...set].some((watcher) => watcher.wantsText))
        hints.send({ type: "watching", rootId });
    }
    texts.keepHeard((rootId) => watchers.has(rootId));
    progress.keep((rootId) => watchers.has(rootId));
  });
  yield* Effect.forkScoped(every(host.settings.pollMs, pollTrees));
  yield* Effect.forkScoped(every(host.settings.pollMs * CONVERSATION_POLLS, pollConversations));
  yield* Effect.forkScoped(every(REWATCH_MS, rewatch));

  let closed = false;
  const close = (watcher: Watcher): void => Object.assign(watcher, { closed: true }).wake();
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      closed = true;
      for (const set of watchers.values()) set.forEach(close);
    }),
  );

  const feed: Feeding = {
    texts,
    progress,
    observers,
    followers,
    work,
    hearing: hints.hearing,
    holdsAlone: (runId) => alone.has(runId),
    watch: (id, wants) =>
      Effect.acquireRelease(
        Effect.sync(() => {
          const watcher = new Watcher(wants);
          feed.retarget(watcher, [id]);
          if (closed) close(watcher);
          if (wants === "text") followers.came(id);
          return watcher;
        }),
        (watcher) => Effect.sync(() => feed.retarget(watcher, [])),
      ),
    retarget(watcher, ids) {
      for (const id of watcher.watched) {
        if (ids.includes(id)) continue;
        watcher.watched.delete(id);
        if (watchers.get(id)?.delete(watcher) && watchers.get(id)?.size === 0) watchers.delete(id);
      }
      for (const id of ids) {
        if (watcher.watched.has(id)) continue;
        watcher.watched.add(id);
        watchers.set(id, (watchers.get(id) ?? new Set<Watcher>()).add(watcher));
        if (watcher.wantsText && !isConversation(id)) hints.send({ type: "watch", rootId: id });
      }
    },
    publish(commit, state) {
      const { run, path } = state;
      const { newRuns, mail, entry, handOver } = commit;
      const released = run.workerId === null;
      const unseenUntil = entry ? run.createdAt + UNSEEN_MS : (alone.get(run.id) ?? 0);
      const unseen = host.clock.now() < unseenUntil && !wanted.has(run.id);
      if (isAlone(state) && !released) alone.set(run.id, unseenUntil);
      else alone.delete(run.id);
      if (commit.modelCalls.some(({ purpose }) => purpose !== "guard")) texts.end(run.id);
      if (run.endedAt !== null && run.parentId === null) {
        for (const watcher of watchers.get(run.id) ?? []) {
          if (watcher.wantsText) continue;
          watcher.endedRoot = runView(
            run,
            answerText(run, (id) => path.findLast((message) => message.id === id)),
          );
        }
      }
      if (unseen || hints.isOnlyProcess()) wakeAfterCommit(run);
      else feed.changed(run);
      if (mail.length > 0 || newRuns.length > 0 || run.ready || handOver?.nextRunId) feed.wakeWorkers();
      // The poller may be asleep until after this Run's timer.
      else if (released && (run.wakeAt ?? Infinity) < host.clock.now() + host.settings.pollMs) work.openUnsafe();
      observers.publish(commit, run);
    },
    streamed({ id: runId, rootId }, { modelCallId, text }) {
      texts.streamed({ runId, rootId, modelCallId, text }, wanted.has(rootId));
      if (wanted.has(rootId)) hints.flushSoon();
      wake(rootId, "text");
    },
    progressed(run, said) {
      const report = progress.add(run, said, host.clock.now());
      if (wanted.has(run.rootId)) hints.send({ type: "progress", ...report });
      wake(run.rootId, "text");
    },
    released(runId) {
      progress.release(runId);
      texts.end(runId);
      if (alone.delete(runId)) wake(runId, "commit");
    },
    changed(run) {
      wakeAfterCommit(run);
      hints.send({ type: "changed", rootId: run.rootId, conversationId: run.conversationId });
    },
    deleted(run) {
      alone.delete(run.id);
      feed.changed(run);
    },
    wakeWorkers() {
      work.openUnsafe();
      hints.send({ type: "work" });
    },
  };
  return feed;
});

export class Feed extends Context.Service<Feed, Feeding>()("@zhoutian/runtime/Feed") {
  static readonly layer: Layer.Layer<Feed, never, Host> = Layer.effect(Feed, makeFeed);
}
