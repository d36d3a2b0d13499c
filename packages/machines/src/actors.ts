import {
  type Actor,
  type ActorRefFrom,
  type AnyActorRef,
  type AnyMachineSnapshot,
  createActor,
  type InspectionEvent,
  type Snapshot,
  type SnapshotFrom,
  type StateValue,
} from "xstate";
import { childRunMachine } from "./child-run.ts";
import { runMachine } from "./run.ts";
import type { RunInput } from "./run-context.ts";
import { turnMachine } from "./turn.ts";

/** Raise it when a stored snapshot would no longer restore, and convert the old form in `upgrade.ts`. */
export const SNAPSHOT_FORMAT = 2;

export type RunActor = Actor<typeof runMachine>;
export type RunSnapshot = SnapshotFrom<typeof runMachine>;
export type TurnActor = ActorRefFrom<typeof turnMachine>;
export type TurnSnapshot = SnapshotFrom<typeof turnMachine>;
export type ChildRunActor = ActorRefFrom<typeof childRunMachine>;
export type Inspector = (event: InspectionEvent) => void;

export const turnOf = (run: RunSnapshot): TurnActor | undefined => run.children.turn as TurnActor | undefined;

export const childOf = (run: RunSnapshot, childId: string): ChildRunActor | undefined =>
  run.children[childId] as ChildRunActor | undefined;

interface Persisted {
  readonly value: StateValue;
  readonly context: never;
  readonly children: Record<string, { readonly src: string; readonly snapshot: Persisted }>;
}

/** The JSON of each actor's last snapshot, without `children` and the closing brace. Most Commits move only one actor. */
const written = new WeakMap<AnyActorRef, { snapshot: AnyMachineSnapshot; json: string }>();

/**
 * The JSON of `getPersistedSnapshot()`, as a test checks. That method makes Node build four new object shapes for each
 * Commit, and searches contexts for actors, which these never hold.
 */
export function storedSnapshot(actor: AnyActorRef): string {
  const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
  const { status, output, value, historyValue, context, children } = snapshot;
  let own = written.get(actor);
  if (own?.snapshot !== snapshot) {
    own = { snapshot, json: JSON.stringify({ status, output, value, historyValue, context }).slice(0, -1) };
    written.set(actor, own);
  }
  const ofChildren = Object.entries(children as Record<string, AnyActorRef>).map(
    ([id, child]) => `"${id}":{"snapshot":${storedSnapshot(child)},"src":"${child.src}","syncSnapshot":false}`,
  );
  return `${own.json},"children":{${ofChildren.join()}}}`;
}

/** XState reports a state that no longer exists asynchronously, which would end the process. This throws now. */
function assertRestorable(run: Persisted): void {
  runMachine.resolveState(run);
  for (const { src, snapshot } of Object.values(run.children)) {
    (src === "turn" ? turnMachine : childRunMachine).resolveState(snapshot);
  }
}

/** A new Run's actor, or a stored one's when given its snapshot. It is not started. */
export function createRunActor(input: RunInput, stored: string | null, inspect?: Inspector): RunActor {
  const snapshot = stored === null ? undefined : (JSON.parse(stored) as Persisted & Snapshot<unknown>);
  if (snapshot) assertRestorable(snapshot);
  return createActor(runMachine, { id: input.runId, input, snapshot, inspect });
}

/** A state as a dotted path, such as `tools.executing`. */
export function statePath(value: StateValue = ""): string {
  if (typeof value === "string") return value;
  // No machine here has parallel states.
  const [key = ""] = Object.keys(value);
  return `${key}.${statePath(value[key])}`;
}
