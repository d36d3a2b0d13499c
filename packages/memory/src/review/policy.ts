import {
  AutonomyLevel,
  type Awaitable,
  type CandidateKind,
  type Concern,
  isPersonal,
  type MemorySource,
  messageOf,
} from "@zhoutian/core";
import type { PolicyDecision } from "@zhoutian/runtime";
import { callHook, redactSecrets, stricter } from "@zhoutian/runtime/extension";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Item } from "../recall/items.ts";
import type { EndUser } from "../store/owner.ts";

/** What a model put forward, before Policy. */
export interface Proposal extends EndUser {
  readonly kind: CandidateKind;
  readonly source: "extraction" | "big_cycle";
  readonly text: string;
  readonly rationale: string | null;
  readonly concerns: ReadonlyArray<Concern>;
  readonly sources: ReadonlyArray<MemorySource>;
  /** The version that it would replace, or that it says again. */
  readonly replaces?: Item;
  readonly repeats?: Item;
  readonly reflectionId?: string;
  readonly cycleId?: string;
}

export interface Judged extends Proposal {
  readonly decision: PolicyDecision;
}

export interface MemoryRuleRequest
  extends Pick<Proposal, "tenant" | "agent" | "kind" | "source" | "text" | "concerns"> {
  readonly user: string;
  /** The text that it would replace. */
  readonly replaces: string | null;
}

/**
 * `granted` accepts, `ask` sends it to a person, `forbidden` rejects; nothing leaves the default. Among rules the
 * strictest wins. No rule can accept what is shared between end users, or what is `unclear`.
 */
export type MemoryRule = (candidate: MemoryRuleRequest) => Awaitable<PolicyDecision | undefined>;

const isDecision = Schema.is(Schema.Struct({ level: AutonomyLevel, reason: Schema.String }));

/** An email address, or a number as long as a phone's, a card's or an id's. A model may miss these. */
const IDENTIFIER = /[\w.+-]@[\w-]+\.\w|\d{7}|(?:\d[ ()-]{0,2}){9}/;

const byDefault = ({ concerns }: Proposal): PolicyDecision =>
  concerns.length === 0
    ? { level: "granted", reason: "the user said it, and it raises no concern" }
    : { level: "ask", approver: "user", reason: `it needs confirmation: ${concerns.join(", ")}` };

function floorOf({ kind, concerns }: Proposal): PolicyDecision | undefined {
  if (!isPersonal(kind)) return { level: "ask", approver: "operator", reason: "it would reach other end users" };
  if (concerns.includes("unclear")) return { level: "ask", approver: "user", reason: "its sensitivity is unclear" };
}

const consult = (rule: MemoryRule, request: MemoryRuleRequest): Effect.Effect<PolicyDecision | undefined> =>
  callHook(() => rule(request)).pipe(
    Effect.filterOrFail(
      (decision) => decision === undefined || isDecision(decision),
      () => new Error("It must give { level, reason } or nothing"),
    ),
    // To reject would lose the candidate for a fault that is not its own.
    Effect.catch((error) => Effect.succeed({ level: "ask", reason: `a rule failed: ${messageOf(error)}` } as const)),
  );

export const redacted = (text: string | null): Effect.Effect<string | null> =>
  Effect.promise(async () => (text?.trim() ? redactSecrets(text.trim()) : null));

/** Removes secrets, adds the concerns that need no model to see, and asks Policy. */
export const judge = Effect.fnUntraced(function* (
  rules: ReadonlyArray<MemoryRule>,
  raw: Proposal,
): Effect.fn.Return<Judged> {
  const { tenant, agent, userId: user, kind, source } = raw;
  const text = (yield* redacted(raw.text)) ?? "";
  const found = new Set(raw.concerns);
  if (text !== raw.text.trim() || IDENTIFIER.test(text)) found.add("sensitive");
  if (kind === "relationship") found.add("relationship");
  const concerns = [...found];
  const proposal = { ...raw, text, concerns, rationale: yield* redacted(raw.rationale) };

  const request = { tenant, agent, user, kind, source, text, concerns, replaces: raw.replaces?.text ?? null };
  const opinions = yield* Effect.forEach(rules, (rule) => consult(rule, request));
  const [first = byDefault(proposal), ...others] = opinions.filter((opinion) => opinion !== undefined);
  return { ...proposal, decision: [...others, floorOf(proposal)].reduce<PolicyDecision>(stricter, first) };
});
