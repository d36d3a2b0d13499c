import { uuidOf } from "../schema/columns.ts";
import { type Packer, packRows } from "../schema/packing.ts";
import * as tables from "../schema/tables.ts";
import { call, type Store, transaction } from "../store.ts";
import { effectOf } from "./signals.ts";

/** One decision of one Run, as data, so that many can share a statement. Rows that exist already are updated. */
export interface Commit {
  /** The Run's row after the commit. `workerId: null` gives up the lease. */
  readonly run: tables.RunRow;
  /** Set when this commit creates the Run, together with its Conversation. */
  readonly conversation: tables.ConversationRow | null;
  /** The idempotency key of the send that creates them. */
  readonly sendKey: tables.SendKeyRow | null;
  readonly readInbox: boolean;
  readonly events: tables.EventsRow | null;
  readonly newRuns: ReadonlyArray<tables.RunRow>;
  readonly messages: ReadonlyArray<tables.MessageRow>;
  readonly turns: ReadonlyArray<tables.TurnRow>;
  readonly modelCalls: ReadonlyArray<tables.ModelCallRow>;
  readonly toolCalls: ReadonlyArray<tables.ToolCallRow>;
  /** Of writes that this Run was waiting for. Any other receipt goes through `addReceipt`. */
  readonly receipts: ReadonlyArray<tables.ReceiptRow>;
  readonly approvals: ReadonlyArray<tables.ApprovalRow>;
  readonly signals: ReadonlyArray<{ readonly runId: string; readonly signal: tables.Signal }>;
}

/**
 * `fenced`: another worker has the Run, or it was deleted. `outdated`: its inbox has something that it has not read.
 * `duplicate`: an earlier send has its key.
 */
export type Verdict = "committed" | "fenced" | "outdated" | "duplicate";

interface Refusal {
  readonly run: string;
  readonly epoch: number;
  readonly verdict: Verdict;
}

const endsRoot = ({ run }: Commit): boolean =>
  run.endedAt !== null && (run.kind === "root" || run.kind === "compaction");

/** In the orders that `commit_runs` reads. */
const PACK = {
  claim: tables.runs.packer(["id", "epoch", "version", "inboxRead"]),
  endedRoot: tables.runs.packer(["id", "conversationId", "headId"]),
  head: tables.runs.packer([
    ...(["id", "epoch", "version", "inboxRead", "eventSeq", "recoveries"] as const),
    ...(["status", "reason", "stage", "detail", "usage", "format", "snapshot", "headId", "modelCallId"] as const),
    ...(["ready", "workerId", "wakeAt", "deadlineAt", "startedAt", "endedAt"] as const),
  ]),
  conversation: tables.conversations.packer(),
  run: tables.runs.packer(),
  message: tables.messages.packer(),
  turn: tables.turns.packer(),
  modelCall: tables.modelCalls.packer(),
  toolCall: tables.toolCalls.packer(),
  receipt: tables.receipts.packer(),
  approval: tables.approvals.packer(),
  events: tables.events.packer(),
  signal: tables.signals.packer(),
  sendKey: tables.sendKeys.packer(),
};

function parameters(batch: ReadonlyArray<Commit>): unknown[] {
  // `flatMap` takes ten times as long on Node 20, and this runs for every parameter.
  function gather<Each>(from: (commit: Commit) => ReadonlyArray<Each>): Each[] {
    const all: Each[] = [];
    for (const commit of batch) for (const each of from(commit)) all.push(each);
    return all;
  }
  const rows = <Row>(write: Packer<Row>, from: (commit: Commit) => ReadonlyArray<Row>): string | null =>
    packRows(write, gather(from));
  function ids(from: (commit: Commit) => ReadonlyArray<string>): string | null {
    const all = gather(from);
    return all.length > 0 ? `{${all.map(uuidOf)}}` : null;
  }
  const alone = batch.length === 1 && batch[0]?.signals.length === 0;
  const born = ids(({ conversation, run }) => (conversation ? [run.id] : []));
  return [
    rows(PACK.head, ({ conversation, run }) => (conversation ? [] : [run])),
    ids(({ conversation, run }) => (conversation ? [] : [run.id])),
    alone && !born ? null : rows(PACK.claim, ({ run }) => [run]),
    born,
    // A spawn takes the Conversation's lock too, so that whoever holds it sees the whole tree.
    ids((commit) => (endsRoot(commit) || commit.newRuns.length > 0 ? [commit.run.conversationId] : [])),
    alone ? null : ids(({ run, signals }) => [run.id, ...signals.map(({ runId }) => runId)]),
    ids(({ readInbox, run }) => (readInbox ? [run.id] : [])),
    rows(PACK.endedRoot, (commit) => (endsRoot(commit) ? [commit.run] : [])),
    rows(PACK.conversation, ({ conversation }) => (conversation ? [conversation] : [])),
    rows(PACK.run, ({ conversation, run, newRuns }) => (conversation ? [run, ...newRuns] : newRuns)),
    rows(PACK.message, (commit) => commit.messages),
    rows(PACK.turn, (commit) => commit.turns),
    rows(PACK.modelCall, (commit) => commit.modelCalls),
    rows(PACK.toolCall, (commit) => commit.toolCalls),
    rows(PACK.receipt, (commit) => commit.receipts),
    rows(PACK.approval, (commit) => commit.approvals),
    rows(PACK.events, ({ events }) => (events ? [events] : [])),
    rows(PACK.signal, ({ signals }) =>
      signals.map(({ runId, signal }) => ({ runId, signal, effect: effectOf(signal) })),
    ),
    rows(PACK.sendKey, ({ sendKey }) => (sendKey ? [sendKey] : [])),
  ];
}

/** Commits all of a batch, or gives the refusals that stopped it. */
const commitRuns = (store: Store, batch: ReadonlyArray<Commit>): Promise<Refusal[] | null> =>
  call(store, "commit_runs", ...parameters(batch));

/** Commits each atomically, with a verdict for each. Sending a commit again after a lost reply is safe. */
export async function commitAll(store: Store, batch: ReadonlyArray<Commit>): Promise<Verdict[]> {
  // A worker that lost a Run and claimed it again may send commits of both leases together.
  const keyOf = ({ run }: Commit): string => `${uuidOf(run.id)}/${run.epoch}`;
  const verdicts = new Map<string, Verdict>();
  for (let rest = batch; rest.length > 0; rest = rest.filter((commit) => !verdicts.has(keyOf(commit)))) {
    const refused = await commitRuns(store, rest);
    if (!refused) break;
    for (const { run, epoch, verdict } of refused) verdicts.set(`${run}/${epoch}`, verdict);
  }
  return batch.map((commit) => (verdicts.size > 0 && verdicts.get(keyOf(commit))) || "committed");
}

/** Commits one decision together with other writes. They are made only if it is, and not again when it is resent. */
export const commitWith = (outer: Store, commit: Commit, write: (store: Store) => Promise<void>): Promise<Verdict> =>
  transaction(outer, async (store) => {
    const [refused] = (await commitRuns(store, [commit])) ?? [];
    if (!refused) await write(store);
    return refused?.verdict ?? "committed";
  });
