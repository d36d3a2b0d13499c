import type { Command } from "commander";
import { type ActFlags, actCommand } from "../setup/flags.ts";

export function retry(program: Command): void {
  actCommand(program, "retry <run>", "go on from where a Run failed, repeating no write").action(
    async (failedId: string, flags: ActFlags) => {
      const { actAndFinish } = await import("../attend/act.ts");
      await actAndFinish(flags, async (runtime) => {
        let newId = "";
        const perform = async (): Promise<string> => {
          newId = (await runtime.retry(failedId, { by: flags.by })).runId;
          return `Retrying ${failedId} as ${newId}.`;
        };
        return { runId: failedId, perform, successor: () => newId };
      });
    },
  );
}
