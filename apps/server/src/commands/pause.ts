import type { Command } from "commander";
import { type ActFlags, attributedCommand } from "../setup/flags.ts";
import { commandLine } from "../terminal/invocation.ts";
import { print, printJson } from "../terminal/output.ts";

export function pause(program: Command): void {
  attributedCommand(program, "pause <run>", "pause a Run and its descendants at their next step")
    .option("--alone", "let its descendants go on")
    .action(async (runId: string, flags: ActFlags & { alone?: boolean }) => {
      const { withRuntime } = await import("../setup/open.ts");
      const request = { by: flags.by, tree: !flags.alone };
      await withRuntime(flags, { worker: false }, ({ runtime }) => runtime.pause(runId, request));
      if (flags.json) return printJson({ runId, requested: "pause" });
      print(`Run ${runId} pauses at its next step; its deadline keeps running. To go on:`);
      print(`  ${commandLine(flags, "resume", runId)}`);
    });
}
