import type { ZhoutianError } from "@zhoutian/core";
import type { RunRow, Store, TurnRow } from "@zhoutian/store";
import type * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { Agent } from "../agents/agent.ts";
import type { Caller, Operation } from "../api/caller.ts";
import type { Recall } from "../context/recall.ts";
import type { Hosting } from "../host/host.ts";

/** What an agent's `memory` holds. The extension keeps the agent's settings beside this field. */
export interface Extended {
  readonly extension: Extension;
}

/** A part that keeps records of its own in step with Runs. A runtime starts only those that its agents ask for. */
export interface Extension<Api extends object = object> {
  /** The agents of the background Runs that it makes for this one. Nobody can send to them. */
  backgroundAgents(agent: Agent): ReadonlyArray<Agent>;
  /** The PGlite extensions that these agents need, when the runtime opens an embedded database. */
  embeddedExtensions(agents: ReadonlyArray<Agent>): Promise<Readonly<Record<string, object>>>;
  start(host: ExtensionHost, agents: ReadonlyArray<Agent>): Effect.Effect<Started<Api>, ZhoutianError, Scope.Scope>;
}

export type ExtensionHost = Omit<Hosting, "extensions">;

export interface Started<Api extends object = object> {
  readonly recall: Recall;
  /**
   * Gives what to write with a commit, if anything. It is asked again when a decision is made again, so only the
   * write may change anything. A worker without the agent may end a Run unheard: look for those now and then.
   */
  prepare(milestone: Milestone): Operation<Rider | undefined>;
  api(caller: Caller): Api;
}

/** A commit that starts a Run, answers one of its Turns, or ends it. */
export interface Milestone {
  /** As the commit leaves it. */
  readonly run: RunRow;
  readonly started: boolean;
  readonly answered?: { readonly turn: TurnRow; readonly text: string };
}

export interface Rider {
  /** Runs in the commit's transaction, once, and only if the commit wins. The Run is locked, so it must be quick. */
  write(store: Store): Promise<void>;
  committed?(): void;
}
