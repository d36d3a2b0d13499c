import type { Command } from "commander";
import { type ActFlags, actCommand } from "../setup/flags.ts";

export function resume(program: Command): void {
  actCommand(program, "resume <run>", "finish a Run that is paused, or that has no worker").action(
    async (runId: string, flags: ActFlags) => {
      const { actAndFinish } = await import("../attend/act.ts");
      await actAndFinish(flags, async (runtime) => ({
        runId,
        perform: () => runtime.resume(runId, { by: flags.by }).then(() => `Resuming ${runId}.`),
      }));
    },
  );
}
