// The parameters of `commit_runs`: each one's name, its SQL type, and how a batch of commits fills it.
import * as stored from "@zhoutian/core/stored";
import {
  type BookingRow,
  type Commit,
  id,
  int,
  maybeText,
  nullable,
  opaque,
  type RunRow,
  type Table,
  table,
  uuidOf,
} from "@zhoutian/core/stored";
import { effectOf } from "./mail.ts";
import { type Packing, packingOf } from "./packing.ts";

type Batch = ReadonlyArray<Commit>;
type From<Each> = (commit: Commit) => ReadonlyArray<Each>;

export interface Parameter {
  readonly type: string;
  /** A list is null when the batch has nothing for it, so that the function skips its statement. */
  valueFor(batch: Batch): string | boolean | null;
}

export type Rows = Parameter & Omit<Packing<never>, "pack">;

/** `flatMap` takes ten times as long on Node 20, and this runs for every parameter. */
function gather<Each>(batch: Batch, from: From<Each>): Each[] {
  const all: Each[] = [];
  for (const commit of batch) {
    const own = from(commit);
    for (let i = 0; i < own.length; i++) all.push(own[i] as Each);
  }
  return all;
}

function rowsOfBatch<Row>(
  of: Table<Row, unknown>,
  from: (batch: Batch) => ReadonlyArray<NoInfer<Row>>,
  only?: ReadonlyArray<string>,
): Rows {
  const { pack, ...packing } = packingOf(of, only);
  return { ...packing, type: "text", valueFor: (batch) => pack(from(batch)) };
}

const rows = <Row>(of: Table<Row, unknown>, from: From<NoInfer<Row>>, only?: ReadonlyArray<string>): Rows =>
  rowsOfBatch(of, (batch) => gather(batch, from), only);

const onlyCounts = ({ provider, model }: BookingRow): boolean => provider === "" && model === "";

const sameAccount = (a: BookingRow, b: BookingRow): boolean =>
  a.day === b.day && a.tenant === b.tenant && a.agent === b.agent && a.userId === b.userId;

/** A workflow books a tool call at each step. A batch is stored whole or not at all, so such counts can share a row. */
function bookingsOf(batch: Batch): BookingRow[] {
  const booked: (BookingRow & { runs: number; toolCalls: number })[] = [];
  for (const row of gather(batch, (commit) => commit.bookings)) {
    const last = booked.at(-1);
    if (last && onlyCounts(last) && onlyCounts(row) && sameAccount(last, row)) {
      last.runs += row.runs;
      last.toolCalls += row.toolCalls;
    } else booked.push({ ...row });
  }
  return booked;
}

const ids = (from: From<string>): Parameter => ({
  type: "uuid[]",
  valueFor(batch) {
    const all = gather(batch, from);
    return all.length > 0 ? `{${all.map(uuidOf)}}` : null;
  },
});

const NONE: ReadonlyArray<never> = [];
const [runId, conversationId, messageId] = [id("run"), id("conv"), id("msg")];

/** The Run that a commit changes, unless it is born in that commit. */
const storedRun: From<RunRow> = ({ entry, run }) => (run && !entry ? [run] : NONE);
const nextRun: From<string> = ({ handOver }) => (handOver?.nextRunId ? [handOver.nextRunId] : NONE);
const spawns = ({ entry, handOver, newRuns }: Commit): boolean => !entry && !handOver && newRuns.length > 0;

/** The Run in line that a commit hands over to, unless it creates that Run itself. */
const successorOf = (commit: Commit): string | null =>
  nextRun(commit).find((next) => !commit.newRuns.some((run) => run.id === next)) ?? null;

/** A commit that travels alone and changes only one guarded row is checked by the statement that writes that row. */
function checksItself([commit, ...others]: Batch): boolean {
  if (!commit || others.length > 0 || commit.mail.length > 0 || commit.returns || successorOf(commit)) return false;
  return !commit.entry || commit.entry.keys.length === 0 || commit.entry.conversation.version === 1;
}

const claims = table({ id: runId, epoch: int, version: int, inboxRead: int, successorId: nullable(runId) });

/** An entry, with the first thing that it creates. That tells an entry which is sent again from one which is late. */
const entries = table({
  id: conversationId,
  version: int,
  runId: nullable(runId),
  /** These two are null unless the Run is born with this decision. */
  epoch: nullable(int),
  runVersion: nullable(int),
  messageId: nullable(messageId),
});

const handOvers = table({ runId, conversationId, headId: nullable(messageId), nextRunId: nullable(runId) });
const assignments = table({
  id: conversationId,
  assignedAgent: maybeText,
  withPerson: stored.flag,
  assignment: nullable(opaque<stored.ConversationRow["assignment"]>()),
});
const titles = table({ id: conversationId, title: opaque<string>() });
const letters = table({ runId, mail: opaque<stored.Mail>(), effect: maybeText });

export const COMMIT_PARAMETERS = {
  heads: rows(stored.runs, storedRun, ["id", "epoch", ...stored.runs.changing]),
  head_ids: ids((commit) => storedRun(commit).map((run) => run.id)),
  checks_first: { type: "boolean", valueFor: (batch) => !checksItself(batch) } as Parameter,
  claims: rows(claims, (commit) =>
    storedRun(commit).map(({ id, epoch, version, inboxRead }) => ({
      id,
      epoch,
      version,
      inboxRead,
      successorId: successorOf(commit),
    })),
  ),
  entries: rows(entries, ({ entry, run, newRuns, messages }) => {
    if (!entry) return NONE;
    const { id, version } = entry.conversation;
    const born = { epoch: run?.epoch ?? null, runVersion: run?.version ?? null };
    return [{ id, version, runId: (run ?? newRuns[0])?.id ?? null, ...born, messageId: messages[0]?.id ?? null }];
  }),
  // A spawn takes the Conversation's lock too, so that whoever holds it sees the whole tree.
  conversation_ids: ids((commit) => {
    const { entry, run, handOver } = commit;
    if (entry) return entry.conversation.version > 1 || handOver ? [entry.conversation.id] : NONE;
    return run && (handOver || commit.returns || commit.assignment || commit.title || spawns(commit))
      ? [run.conversationId]
      : NONE;
  }),
  other_run_ids: ids((commit) => [...nextRun(commit), ...commit.mail.map((letter) => letter.runId)]),
  inbox_readers: ids(({ readInbox, run }) => (readInbox && run ? [run.id] : NONE)),
  spawned_in: ids((commit) => (commit.run && spawns(commit) ? [commit.run.conversationId] : NONE)),
  hand_overs: rows(handOvers, ({ run, handOver }) =>
    run && handOver ? [{ runId: run.id, conversationId: run.conversationId, ...handOver }] : NONE,
  ),
  next_run_ids: ids(nextRun),
  returning_ids: ids(({ returns, run }) => (returns && run ? [run.id] : NONE)),
  changed_conversations: rows(
    stored.conversations,
    ({ entry }) => (entry && entry.conversation.version !== 1 ? [entry.conversation] : NONE),
    ["id", ...stored.conversations.changing],
  ),
  assignments: rows(assignments, ({ assignment }) => (assignment ? [assignment] : NONE)),
  new_conversations: rows(stored.conversations, ({ entry }) =>
    entry?.conversation.version === 1 ? [entry.conversation] : NONE,
  ),
  titles: rows(titles, ({ run, title }) => (run && title ? [{ id: run.conversationId, title }] : NONE)),
  new_send_keys: rows(stored.sendKeys, ({ entry }) => entry?.keys ?? NONE),
  new_files: rows(stored.files, ({ entry }) => entry?.files ?? NONE),
  new_runs: rows(stored.runs, ({ entry, run, newRuns }) => (entry && run ? [run, ...newRuns] : newRuns)),
  new_events: rows(stored.events, ({ events }) => (events ? [events] : NONE)),
  new_messages: rows(stored.messages, (commit) => commit.messages),
  new_turns: rows(stored.turns, (commit) => commit.turns),
  new_model_calls: rows(stored.modelCalls, (commit) => commit.modelCalls),
  new_tool_calls: rows(stored.toolCalls, (commit) => commit.toolCalls),
  new_receipts: rows(stored.receipts, (commit) => commit.receipts),
  new_approvals: rows(stored.approvals, (commit) => commit.approvals),
  new_bookings: rowsOfBatch(stored.bookings, bookingsOf),
  new_outbox: rows(stored.outbox, (commit) => commit.outbox),
  letters: rows(letters, (commit) => commit.mail.map((letter) => ({ ...letter, effect: effectOf(letter.mail) }))),
};
