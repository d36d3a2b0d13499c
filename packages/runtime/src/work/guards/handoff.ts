import { textOf } from "@zhoutian/core";
import type * as Effect from "effect/Effect";
import type { HandoffGuard } from "../../define/guards.ts";
import type { Checked } from "../../kernel/guards/verdicts.ts";
import type { HeldRun } from "../held.ts";
import { check } from "./check.ts";

/**
 * A coordinator's handoff guards run in its child, before the answer is stored. Run in the coordinator, they would come
 * after the child's stream and messages had shown it.
 */
export function checkHandoff(held: HeldRun, verifier: string, answer: string): Effect.Effect<Checked> {
  const { run, path } = held.state;
  const coordinator = held.host.rules.agents.get(verifier);
  const absent: HandoffGuard = () => {
    throw new Error(
      `This worker lacks the agent "${verifier}", whose guards must check the handoff; give it that agent.`,
    );
  };
  const guards = coordinator ? (coordinator.definition.guards?.handoff ?? []) : [absent];
  const { evidenceIds = [], artifactIds = [], unfinished = [] } = run.detail.cited ?? {};
  const evidence = path
    .flatMap(({ body }) => body.parts.filter((part) => part.type === "tool_result"))
    .filter(({ toolCallId }) => evidenceIds.includes(toolCallId))
    .map(({ toolCallId: id, source, text }) => ({ id, source, text }));
  const task = textOf(path.find(({ role }) => role === "user")?.body.parts ?? []);
  return check(
    // A guard that asks a model gets the coordinator's, since a child may be a workflow, which has none.
    { ...held, agent: coordinator ?? held.agent },
    { on: "handoff", guards, more: { task, evidence, artifactIds, unfinished } },
    answer,
  );
}
