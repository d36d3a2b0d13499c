import type { Approval, Fact, NewId, WebhookEvent, WebhookEventType } from "@zhoutian/core";
import type { ApprovalRow, OutboxRow } from "@zhoutian/core/stored";
import type { RunCommit } from "./commit.ts";

type Listeners = ReadonlyArray<{ readonly topic: string; readonly events: ReadonlyArray<string> }>;

/** Gives false if the outside is not to hear of this fact, and otherwise any fields that it gets besides the fact's. */
type Telling<Type> = (fact: Extract<Fact, { type: Type }>, commit: RunCommit) => object | boolean;

export const approvalView = ({ userId: user, ...row }: ApprovalRow): Approval => ({ ...row, user });

/** An approval that is withdrawn in the commit that asks for it needs nobody. */
const withApproval: Telling<"approval.requested"> = ({ approvalId }, { approvals }) => {
  const row = approvals.find(({ id, status }) => id === approvalId && status === "pending");
  return row ? { approval: approvalView(row) } : false;
};

const ofRoot = (_: Fact, { run }: RunCommit): boolean => run.kind === "root";

const TELLINGS: { readonly [Type in WebhookEventType]: Telling<Type> } = {
  "approval.requested": withApproval,
  "approval.decided": () => true,
  "tool.waiting": ({ toolCallId }, { toolCalls }) =>
    toolCalls.some((call) => call.id === toolCallId && !!call.expiresAt),
  "tool.unknown": ({ reconciling }) => !reconciling,
  "conversation.assigned": () => true,
  "run.completed": ofRoot,
  "run.failed": ofRoot,
  "run.cancelled": ofRoot,
};

/** What a Commit must tell the outside, once for each listener. It is stored with it, so no crash can lose it. */
export function outboxOf(commit: RunCommit, listeners: Listeners, newId: NewId): OutboxRow[] {
  if (!commit.events || commit.run.kind === "replay") return [];
  const { facts, lastSeq, at } = commit.events;
  const { id: runId, rootId: rootRunId, conversationId, tenant, userId: user, agent } = commit.run;
  return facts.flatMap((fact, i) => {
    // A topic may be listed twice, and with other events while a deploy changes them.
    const topics = listeners.filter(({ events }) => events.includes(fact.type)).map(({ topic }) => topic);
    // A newer worker may listen for an event that this one cannot tell.
    const tell = TELLINGS[fact.type as WebhookEventType] as Telling<Fact["type"]> | undefined;
    const told = topics.length > 0 && tell?.(fact, commit);
    if (!told) return [];
    const { type, ...fields } = fact;
    const whose = { runId, rootRunId, conversationId, tenant, user, agent, seq: lastSeq - facts.length + i + 1 };
    const data = { ...fields, ...whose, ...(told !== true && told) };
    const body = { type, timestamp: new Date(at).toISOString(), data } as WebhookEvent;
    const row = { runId, conversationId, tenant, body, createdAt: at, dueAt: at, attempts: 0, error: null };
    return [...new Set(topics)].map((topic) => ({ id: newId("out"), topic, ...row }));
  });
}
