import type { Command } from "commander";
import { type ActFlags, attributedCommand } from "../setup/flags.ts";
import type { OpenOptions } from "../setup/open.ts";

export function cancel(program: Command): void {
  attributedCommand(program, "cancel <run>", "cancel a Run and its descendants, and wait until it has ended").action(
    async (runId: string, flags: ActFlags) => {
      const { withRuntime } = await import("../setup/open.ts");
      // Ending a Run needs no agent and no model, and a worker without agents claims nothing else.
      const options: OpenOptions = {
        worker: false,
        adjust: (given) => ({ ...given, agents: [], worker: true, retentionMs: undefined }),
      };
      await withRuntime(flags, options, async ({ runtime }) => {
        await runtime.cancel(runId, { by: flags.by });
        await runtime.wait(runId);
        await (await import("../attend/report.ts")).report(runtime, flags, runId);
      });
    },
  );
}
