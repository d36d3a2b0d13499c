import type { Json, ZhoutianError } from "@zhoutian/core";
import { ranCalls } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { CompiledTool } from "../agents/toolset.ts";
import { queryPersistently } from "../host/query.ts";
import type { HeldRun } from "../run/held-run.ts";
import { readArtifact } from "../tools/artifacts.ts";
import type { Citations } from "./tools.ts";

/** Says which id in a delegation or a handoff does not exist, or is not this Run's to pass on. */
export const checkCitations = Effect.fnUntraced(function* (
  held: HeldRun,
  builtin: CompiledTool["builtin"],
  input: Json,
): Effect.fn.Return<string | undefined, ZhoutianError> {
  if (builtin === "introspect") return undefined;
  const { run } = held.ledger;
  const { artifactIds = [], evidenceIds = [] } = input as Citations;
  for (const id of artifactIds) {
    if (!(yield* Effect.isSuccess(readArtifact(held, id)))) return `${id} is not an artifact that this Run can share.`;
  }
  if (builtin === "delegate" || evidenceIds.length === 0) return undefined;
  const own = yield* queryPersistently(() => ranCalls(held.host.store, run.id, evidenceIds));
  const foreign = evidenceIds.find((id) => !own.includes(id) && !run.detail.receivedIds?.includes(id));
  return foreign && `${foreign} is not the id of an observation that this Run made or was handed.`;
});
