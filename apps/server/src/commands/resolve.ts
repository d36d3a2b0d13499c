import type { ResolveRequest } from "@zhoutian/core";
import { Argument, type Command } from "commander";
import { type ActFlags, actCommand } from "../setup/flags.ts";

export function resolve(program: Command): void {
  actCommand(program, "resolve", "settle an unknown outcome, then finish its Run")
    .argument("<id>", "the tool call, or a Run that has only one")
    .addArgument(new Argument("<outcome>", "what you found; retry runs it again").choices(["done", "failed", "retry"]))
    .option("--result <text>", "what the model is told")
    .action(async (id: string, outcome: ResolveRequest["outcome"], flags: ActFlags & { result?: string }) => {
      const { actAndFinish } = await import("../attend/act.ts");
      const { findUnknownOutcome } = await import("../attend/targets.ts");
      await actAndFinish(flags, async (runtime) => {
        const call = await findUnknownOutcome(runtime, id);
        const request = { by: flags.by, outcome, result: flags.result };
        return {
          runId: call.runId,
          perform: () => runtime.resolve(call.id, request).then(() => `Resolved ${call.name}: ${outcome}.`),
        };
      });
    });
}
