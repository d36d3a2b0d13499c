import { cancelDescendants, type OpenRecords, openRun } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { Host } from "../host/host.ts";
import { queryPersistently } from "../host/query.ts";
import { HeldRun } from "./held-run.ts";
import type { Birth, Lease } from "./lease.ts";
import { ledgerOf } from "./ledger.ts";

const recordsAtBirth = ({ message }: Birth, epoch: number): OpenRecords => ({
  epoch,
  mail: { signals: [], queued: [message] },
  path: [],
  turn: null,
  modelCall: null,
  toolCalls: [],
  approvals: [],
});

/** Reads a claimed Run's open records and restores its actor. Gives nothing if the Run is lost already. */
export const takeUp = Effect.fnUntraced(function* (lease: Lease) {
  const host = yield* Host;
  const { claimed, birth } = lease;
  const records = birth
    ? recordsAtBirth(birth, claimed.epoch)
    : yield* queryPersistently(() => openRun(host.store, claimed.id));
  // Taken over between the claim and this read: the records no longer go with the claimed snapshot.
  if (records.epoch !== claimed.epoch) return undefined;
  const held = new HeldRun(host, lease, ledgerOf(claimed, records));
  // Only the snapshot knew its children, which must not outlive it.
  if (held.unreadable) yield* queryPersistently(() => cancelDescendants(host.store, claimed));
  return { held, mail: records.mail };
});
