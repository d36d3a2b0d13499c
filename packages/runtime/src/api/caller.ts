import { Forbidden, RunId, type ZhoutianError } from "@zhoutian/core";
import { getRun, type Owner, type RunRow } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { Feeding } from "../feed/feed.ts";
import { decodeInput } from "../host/decode.ts";
import type { Hosting } from "../host/host.ts";
import { query } from "../host/query.ts";
import type { Committer } from "../worker/committer.ts";
import type { Working } from "../worker/worker.ts";

export type Operation<A> = Effect.Effect<A, ZhoutianError>;

/** The runtime's parts, and on whose behalf they are being used. */
export interface Caller {
  readonly host: Hosting;
  readonly feed: Feeding;
  readonly worker: Working;
  readonly committer: Committer["Service"];
  readonly owner: Owner;
}

export const operatorsOnly = ({ owner }: Caller, action: string): Effect.Effect<void, Forbidden> =>
  owner.user === undefined ? Effect.void : Effect.fail(new Forbidden({ message: `Only an operator may ${action}.` }));

export const findRun = ({ host, owner }: Caller, runId: string): Operation<RunRow> =>
  Effect.flatMap(decodeInput(RunId, runId, "runId"), (id) => query(() => getRun(host.store, owner, id)));
