import { InvalidConfig, type ModelRequest, type RunBudget } from "@zhoutian/core";
import { type Commit, insertMessage, insertRun, type RunRow, type Store } from "@zhoutian/store";
import { type Agent, type AgentDefinition, defineAgent } from "../agents/agent.ts";
import type { Recalled } from "../context/recall.ts";
import { newRun, queuedMessage } from "../run/new-run.ts";
import type { ExtensionHost } from "./extension.ts";

// A background Run's records say what was called and what it cost, and hold no content: what it reads comes through
// Recall, and what it answers goes to its extension. So there is nothing in them to forget.

export type BackgroundDefinition = Pick<AgentDefinition, "model" | "instructions" | "budget"> & {
  readonly output: object;
};

/** No user's agent can have its name, since theirs have no dot. */
export const backgroundAgent = (owner: Agent, role: string, definition: BackgroundDefinition): Agent => ({
  ...defineAgent({ ...definition, name: role, output: definition.output as Record<string, unknown> }),
  name: `${owner.name}.${role}`,
  memory: owner.memory,
  background: true,
});

export interface BackgroundRun extends Pick<RunRow, "id" | "conversationId" | "tenant" | "userId"> {
  readonly budget: RunBudget;
  /** One Turn for each, in order. Each has its own agent, and sees nothing of the Turns before. */
  readonly tasks: readonly [Task, ...Task[]];
}

interface Task {
  readonly agent: string;
  readonly text: string;
}

/** Deleting the Conversation that it names fences and removes it. That Conversation need not exist. */
export async function queueBackgroundRun(
  host: ExtensionHost,
  store: Store,
  { budget, tasks, ...identity }: BackgroundRun,
): Promise<void> {
  const { agent } = tasks[0];
  const compiled = host.catalog.get(agent);
  if (!compiled) throw new InvalidConfig({ message: `This process has no background agent "${agent}".` });
  const createdAt = host.clock.now();
  const spec = { agentDigest: compiled.digest, budget, grants: [] };
  const run = newRun({ ...identity, kind: "background", agent, spec, createdAt, admitted: true, ready: true });
  await insertRun(store, run);
  for (const [position, { agent, text }] of tasks.entries()) {
    const body = { parts: [{ type: "text", text } as const], aside: true, agent };
    const message = queuedMessage(run, { id: host.newId("msg"), role: "user", body, createdAt });
    await insertMessage(store, { ...message, position });
  }
}

const NOT_KEPT = [{ type: "text", text: '{"kept":false}' } as const];

export function withoutContent(commit: Commit): Commit {
  const { run, messages } = commit;
  // The complaint about an answer may quote it.
  const error = run.reason === "invalid_output" ? "The answer did not fit its schema." : run.detail.error;
  return {
    ...commit,
    run: { ...run, detail: { ...run.detail, error } },
    messages: messages.map((message) =>
      message.role === "user" ? message : { ...message, body: { parts: NOT_KEPT, aside: true } },
    ),
  };
}

/** For a stored prompt, which forgetting cannot reach. Its ContextSnapshot names what was there. */
export function withoutRecalled(request: ModelRequest, { stable, memory }: Recalled): ModelRequest {
  const omit = (text: string, recalled: string | undefined): string =>
    recalled ? text.replace(recalled, "(recalled text is not stored)") : text;
  return {
    ...request,
    system: omit(request.system, stable),
    messages: request.messages.map((message) =>
      message.role === "context"
        ? {
            ...message,
            parts: message.parts.map((part) =>
              part.type === "text" ? { ...part, text: omit(part.text, memory) } : part,
            ),
          }
        : message,
    ),
  };
}
