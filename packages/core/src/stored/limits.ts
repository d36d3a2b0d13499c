// The tables of quotas and rate limits. No Commit writes to them.
import { flag, id, int, keyedTable, maybeInt, maybeNumber, number, text } from "./columns.ts";

/** Its one row holds the key under which end users' names are hashed. It is made when a quota is first used. */
const quotaKey = keyedTable({ key: { id: int }, fixed: { secret: text } });

/**
 * What the ledger cannot tell a quota at little cost: a tenant's total for a day, under an empty `holder`, and what a
 * deleted end user had spent, under their hash.
 */
const quotaSpend = keyedTable({
  key: { tenant: text, holder: text, day: int },
  fixed: { tokens: number, costMicros: number, keptUntil: number },
});

/** What is set aside for one model call. It counts until the Commit that closes the call books what was spent. */
const quotaHolds = keyedTable({
  key: { runId: id("run"), id: id("mc") },
  fixed: {
    epoch: int,
    tenant: text,
    holder: text,
    day: int,
    tokens: number,
    costMicros: number,
  },
});

/** A route with a limit. Its times are microseconds, since a fast route has several permits in a millisecond. */
const routePaces = keyedTable({
  key: { route: text },
  fixed: {
    requestsPerMinute: maybeNumber,
    tokensPerMinute: maybeNumber,
    /** Each limit allows the next request from its own time on. */
    requestsAt: number,
    tokensAt: number,
    /** Running averages, null until a call has ended: real input as a share of its estimate, and output. */
    inputPercent: maybeInt,
    outputTokens: maybeInt,
    /** The last permit went to a priority over 0. Tenants then take turns, and `turn` is the last that had one. */
    raised: flag,
    turn: int,
  },
});

/** A place in a route's queue. `id` is that of the Wait. */
const permitTickets = keyedTable({
  key: { route: text, id: text },
  fixed: {
    runId: id("run"),
    priority: int,
    /** A hash of the tenant. */
    tenant: int,
    /** A hash of the tenant and end user. */
    sender: int,
    /** Its order within its priority, chosen so that senders take turns. */
    place: number,
    inputTokens: int,
    outputTokens: int,
    /** Its owner keeps asking, and needs no mail. */
    polls: flag,
    /** Set when its turn has come: the time of its permit, and the tokens that this counts for. */
    at: maybeNumber,
    charged: maybeNumber,
  },
});

export const LIMIT_TABLES = { quotaKey, quotaSpend, quotaHolds, routePaces, permitTickets } as const;
