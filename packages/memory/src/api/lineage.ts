import type { BigCycle, Lineage, LineageRun, MemoryCandidate, MemorySource, MemoryVersion } from "@zhoutian/core";
import { oneOf, uuidOf } from "@zhoutian/store";
import { dbOf } from "../store/tables.ts";
import {
  candidateViews,
  cycleViews,
  idsOf,
  isAccepted,
  knowableCandidates,
  present,
  signalViews,
  versionsWhere,
  visibleCycles,
  visibleSignals,
} from "./views.ts";
import type { Visitor } from "./visitor.ts";

async function runsOf(
  visitor: Visitor,
  cited: ReadonlyArray<MemorySource>,
  readIds: ReadonlyArray<string>,
): Promise<LineageRun[]> {
  const runIds = present([...cited.map(({ runId }) => runId), ...readIds]).sort();
  const signals = await signalViews(visitor, await visibleSignals(visitor).where(oneOf("runId", runIds)).execute());
  const conversationOf = new Map([...cited, ...signals].map(({ runId, conversationId }) => [runId, conversationId]));
  const existing = async (table: "runs" | "conversations", ids: string[]): Promise<Set<string>> =>
    new Set(idsOf(await dbOf(visitor.host.store).selectFrom(table).select("id").where(oneOf("id", ids)).execute()));
  const runs = await existing("runs", runIds);
  const conversations = await existing("conversations", [...conversationOf.values()]);
  return runIds.map((runId) => {
    const conversationId = conversationOf.get(runId) ?? null;
    const pruned = conversationId !== null && conversations.has(uuidOf(conversationId));
    return {
      runId,
      conversationId,
      record: runs.has(uuidOf(runId)) ? "kept" : pruned ? "pruned" : "deleted",
      signal: signals.find((signal) => signal.runId === runId) ?? null,
    };
  });
}

async function complete(
  visitor: Visitor,
  versions: MemoryVersion[],
  candidates: MemoryCandidate[],
  cycles: BigCycle[],
): Promise<Lineage> {
  const named = [...versions.map(({ candidateId }) => candidateId), ...candidates.map(({ cycleId }) => cycleId)];
  const found = new Set(idsOf([...candidates, ...cycles]));
  const cited = candidates.flatMap(({ sources }) => sources);
  const read = cycles.flatMap(({ inputs }) => inputs.runIds);
  const runs = await runsOf(visitor, cited, read);
  return { versions, candidates, cycles, runs, deleted: present(named).filter((id) => !found.has(id)) };
}

const candidatesOf = async (visitor: Visitor, column: "memoryId" | "cycleId", id: string): Promise<MemoryCandidate[]> =>
  candidateViews(visitor, await knowableCandidates(visitor).where(column, "=", uuidOf(id)).orderBy("id").execute());

export async function memoryLineage(visitor: Visitor, memoryId: string): Promise<Lineage> {
  const all = await candidatesOf(visitor, "memoryId", memoryId);
  const candidates = all.filter(isAccepted);
  const cycleIds = present(candidates.map(({ cycleId }) => cycleId));
  const cycles = await cycleViews(
    visitor,
    await visibleCycles(visitor).where(oneOf("id", cycleIds)).orderBy("id").execute(),
  );
  return complete(visitor, await versionsWhere(visitor, "memoryId", [memoryId]), candidates, cycles);
}

export async function cycleLineage(visitor: Visitor, cycle: BigCycle): Promise<Lineage> {
  const candidates = await candidatesOf(visitor, "cycleId", cycle.id);
  const versions = await versionsWhere(visitor, "id", present(candidates.map(({ versionId }) => versionId)));
  return complete(visitor, versions, candidates, [cycle]);
}
