import type { RouteLimit } from "@zhoutian/core";
import { type RunRow, uuidOf } from "@zhoutian/core/stored";
import { senderOf } from "../schema/shares.ts";
import { call, type Store } from "../store.ts";

export { PERMIT_LEAD_MS } from "../schema/permits.ts";

/** Permission to send one request at `at`. It counts for `charged` tokens until it is settled. */
export interface Permit {
  readonly at: number;
  readonly charged: number;
}

export interface Ticket {
  /** Of the Wait that mail will end when its turn comes. */
  readonly id: string;
  readonly inputTokens: number;
  readonly maxOutputTokens: number;
  /** Its owner will keep asking, in place of waiting for mail. */
  readonly polls: boolean;
}

export function takePermit(
  store: Store,
  { name, requestsPerMinute, tokensPerMinute }: RouteLimit & { readonly name: string },
  run: RunRow,
  { id, inputTokens, maxOutputTokens, polls }: Ticket,
): Promise<Permit | null> {
  const limit = [name, requestsPerMinute ?? null, tokensPerMinute ?? null];
  const who = [id, uuidOf(run.id), run.priority, senderOf(run)];
  return call(store, "take_permit", ...limit, ...who, Math.ceil(inputTokens), maxOutputTokens, polls);
}

export const callPermits = (store: Store, name: string): Promise<{ called?: boolean; dueAt?: number }> =>
  call(store, "call_permits", name);

export interface PermitUse {
  /** What the call used beyond what was charged. It is negative for less. */
  readonly extraTokens: number;
  /** Of a whole response: its input as a share of the estimate, and its output. */
  readonly inputPercent: number | null;
  readonly outputTokens: number | null;
}

export const settlePermit = (store: Store, name: string, use: PermitUse): Promise<void> =>
  call(store, "settle_permit", name, use.extraTokens, use.inputPercent, use.outputTokens);
