import { periodOf, QuotaExceeded, type QuotaInForce, quotaRefusal, reserve, type Spend } from "@zhoutian/core";
import type { Commit, ConversationRow, MessageRow, TurnRow } from "@zhoutian/core/stored";
import { holderOf, type KeptForQuota, quotasLeft, readPath } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { type AgentRules, noPrice, offerFor } from "../../define/rules.ts";
import { promptFor } from "../../kernel/context/prompt.ts";
import { routeKey } from "../../kernel/model/attempt.ts";
import type { Hosting } from "../../work/host.ts";
import { query } from "../../work/query.ts";
import { limitsCost, quotasFor, spendLeft } from "../../work/quotas.ts";
import type { Caller, Operation } from "../caller.ts";
import type { Planner } from "./enter.ts";

/** While a quota covers a prompt this long, the real one is not measured. */
const AMPLE_TOKENS = 200_000;

/** The size of the first request for this input, without what is yet to be recalled. */
async function promptTokens(host: Hosting, agent: AgentRules, { headId }: ConversationRow, commit: Commit) {
  const [[route], [run]] = [agent.routes, commit.newRuns];
  const history: MessageRow[] = headId === null ? [] : await readPath(host.store, headId, null);
  const path = [...history, ...commit.messages];
  const turn = { inputId: path.at(-1)?.id ?? null, startedAt: host.clock.now() } as TurnRow;
  const offer = run ? offerFor(agent, run) : agent.offer;
  const basis = { agent, offer, recalled: {}, turn, route: route ? routeKey(route) : "", vision: true };
  // A prompt over half the window would be compacted, so the estimate stops there.
  return Math.min(promptFor(basis, path, []).tokens, (route?.capabilities.contextTokens ?? Infinity) / 2);
}

async function requireQuota(host: Hosting, commit: Commit): Promise<void> {
  const conversation = commit.entry?.conversation;
  const [run] = commit.newRuns;
  const agent = host.rules.agents.get(run?.agent ?? conversation?.assignedAgent ?? conversation?.agent ?? "");
  if (!conversation || !agent || !(run || commit.mail.some(({ mail }) => mail.type === "input"))) return;
  // A person and a workflow may need no model. Nobody would hear an event's refusal, so its Run records that.
  if (conversation.withPerson || agent.definition.workflow || commit.messages[0]?.role === "event") return;
  const quotas = await Effect.runPromiseWith(host.services)(quotasFor(host, conversation));
  if (quotas.length === 0) return;
  if (agent.unpriced && quotas.some(limitsCost)) throw noPrice(agent.name, agent.unpriced);

  const standing = (await quotasLeft(host.store, conversation, quotas)).map((left) => spendLeft(left));
  const price = agent.routes[0]?.price;
  // A process that knows no price can still tell that nothing is left.
  const fails = (left: Spend, tokens: number): boolean =>
    typeof reserve(left, tokens, 1, price) === "string" || (!price && left.costMicros === 0);
  if (!standing.some((left) => fails(left, AMPLE_TOKENS))) return;
  const tokens = await promptTokens(host, agent, conversation, commit);
  const quota: QuotaInForce | undefined = quotas[standing.findIndex((left) => fails(left, tokens))];
  if (!quota) return;
  const { scope, per, liftsAt: retryAt } = quota;
  const retryAfterMs = Math.max(0, retryAt - host.clock.now());
  throw new QuotaExceeded({ message: quotaRefusal(quota), scope, per, retryAt, retryAfterMs });
}

/** Refuses input whose first model call a quota could not pay for. This is a courtesy: each call is checked as it is made. */
export function withinQuota<A>({ host }: Caller, planner: Planner<A>): Planner<A> {
  if (!host.settings.quota) return planner;
  return async (entrance) => {
    const plan = await planner(entrance);
    if (plan.commit) await requireQuota(host, plan.commit);
    return plan;
  };
}

/**
 * What to keep of an end user who is being deleted, so that coming back does not reset their quota. Where no quota has
 * ever been used, nothing is. The rule may not know them any more, and then it is the month.
 */
export const keptForQuota = (
  { host }: Caller,
  { tenant, user }: { readonly tenant: string; readonly user: string },
): Operation<KeptForQuota | undefined> =>
  Effect.gen(function* () {
    const holder = yield* query(() => holderOf(host.store, tenant, user, host.settings.quota !== undefined));
    if (holder === null) return undefined;
    const quotas = yield* Effect.catchCause(quotasFor(host, { tenant, userId: user }), () => Effect.succeed([]));
    const per = quotas.find(({ scope }) => scope === "user")?.per ?? "month";
    return { holder, ...periodOf(per, host.clock.now()) };
  });
