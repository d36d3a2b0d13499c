import { type Commit, uuidOf, type Verdict } from "@zhoutian/core/stored";
import { COMMIT_PARAMETERS } from "../schema/commit-parameters.ts";
import { call, type Store, transaction } from "../store.ts";

/** `id` is a stored Run's, with the epoch of its commit, or else that of an entry's Conversation. */
interface Refusal {
  readonly id: string;
  readonly epoch?: number;
  readonly verdict: Verdict;
}

const PARAMETERS = Object.values(COMMIT_PARAMETERS);

/** Commits all of a batch, or gives the refusals that stopped it. */
async function commitRuns(store: Store, batch: ReadonlyArray<Commit>): Promise<Refusal[] | null> {
  const args = PARAMETERS.map((parameter) => parameter.valueFor(batch));
  const refused = await call<Refusal[] | null>(store, "commit_runs", ...args);
  return refused?.length === 0 ? commitRuns(store, batch) : refused;
}

/** A worker that lost a Run and claimed it again may send commits of both leases together. */
const isAbout = ({ entry, run }: Commit, { id, epoch }: Refusal): boolean =>
  entry
    ? epoch === undefined && id === uuidOf(entry.conversation.id)
    : epoch === run?.epoch && id === uuidOf(run?.id ?? "");

/**
 * Picks the commits that can share the next statement, which checks them all against the rows as they were before it.
 * So an entry travels with no other commit of its Conversation, and with no other entry that has one of its keys.
 */
function compatible(commits: ReadonlyArray<Commit>): ReadonlyArray<Commit> {
  if (commits.length === 1) return commits;
  const [entered, touched] = [new Set<string | undefined>(), new Set<string | undefined>()];
  return commits.filter(({ entry, run }) => {
    if (!entry) return !entered.has(run?.conversationId) && touched.add(run?.conversationId);
    const names = [
      entry.conversation.id,
      ...entry.keys.map(({ tenant, userId, key }) => JSON.stringify([tenant, userId, key])),
    ];
    if (names.some((name) => entered.has(name) || touched.has(name))) return false;
    for (const name of names) entered.add(name);
    return true;
  });
}

const MAX_STATEMENT_CHARS = 8_000_000;

function charsOf({ entry, messages }: Commit): number {
  let chars = 0;
  for (const { data } of entry?.files ?? []) chars += data.length;
  for (const { body } of messages) for (const part of body.parts) if ("text" in part) chars += part.text.length;
  return chars;
}

/** A statement's parameters are strings, so large commits go a few at a time. The first always goes. */
function fitting(commits: ReadonlyArray<Commit>): ReadonlyArray<Commit> {
  let chars = 0;
  return commits.filter((commit, i) => {
    chars += charsOf(commit);
    return i === 0 || chars <= MAX_STATEMENT_CHARS;
  });
}

/** Commits each atomically, with a verdict for each. Sending a commit again after a lost reply is safe. */
export async function commitAll(store: Store, batch: ReadonlyArray<Commit>): Promise<Verdict[]> {
  const verdicts = new Map<Commit, Verdict>();
  for (let rest = batch; rest.length > 0; rest = rest.filter((commit) => !verdicts.has(commit))) {
    const sent = compatible(fitting(rest));
    const refused = await commitRuns(store, sent);
    if (!refused && sent.length === batch.length) return batch.map(() => "committed");
    for (const commit of sent) {
      const verdict = refused ? refused.find((refusal) => isAbout(commit, refusal))?.verdict : "committed";
      if (verdict) verdicts.set(commit, verdict);
    }
  }
  return batch.map((commit) => verdicts.get(commit) ?? "fenced");
}

/** Commits one decision together with other writes. They are made only if it is, and not again when it is resent. */
export const commitWith = (outer: Store, commit: Commit, write: (store: Store) => Promise<void>): Promise<Verdict> =>
  transaction(outer, async (store) => {
    const [refused] = (await commitRuns(store, [commit])) ?? [];
    if (!refused) await write(store);
    return refused?.verdict ?? "committed";
  });
