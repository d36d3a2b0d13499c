import { isFinal } from "@zhoutian/core";
import type { Runtime } from "@zhoutian/runtime";
import type { ActFlags } from "../setup/flags.ts";
import { print } from "../terminal/output.ts";
import { attend } from "./attend.ts";

interface Act {
  /** The Run that it concerns, at any depth. */
  readonly runId: string;
  /** Gives a sentence that says what was done. */
  perform(): Promise<string>;
  /** For an act that starts a Run in place of the one that it concerns: that Run's id, once it is performed. */
  successor?(): string;
}

/** Does something that lets a waiting Run go on, then carries the Run on if this process has its agent. */
export const actAndFinish = (flags: ActFlags, prepare: (runtime: Runtime) => Promise<Act>): Promise<void> =>
  attend(flags, async (attendance) => {
    const { runtime } = attendance;
    const { runId, perform, successor } = await prepare(runtime);
    const root = await runtime.runs.get((await runtime.runs.get(runId)).rootRunId);
    const hasAgent = (await runtime.agents.list()).some(({ name }) => name === root.agent);
    const carries = flags.wait && hasAgent && (successor !== undefined || !isFinal(root.status));

    if (carries) await attendance.join(await runtime.conversations.get(root.conversationId), root.id);
    const done = await perform();
    const rootId = successor?.() ?? root.id;
    if (!flags.json) print(done);
    if (!carries) {
      if (!hasAgent && !flags.json)
        print(`The agent "${root.agent}" is not in this config, so the Run is left to a worker.`);
      return attendance.leave(rootId);
    }
    await attendance.finish({ runId: rootId, conversationId: root.conversationId });
  });
