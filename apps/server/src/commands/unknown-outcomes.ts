import type { Command } from "commander";
import { type ListFlags, listCommand, queryOf } from "../setup/flags.ts";
import { printList } from "../terminal/list.ts";
import { callOf } from "../terminal/words.ts";

export function unknownOutcomes(program: Command): void {
  listCommand(program, "unknown-outcomes", "list writes whose outcome is unknown")
    .option("--run <id>", "only this Run's and its descendants'")
    .action((flags: ListFlags & { run?: string }) =>
      printList(flags, {
        find: (runtime) => runtime.unknownOutcomes.list({ ...queryOf(flags), runId: flags.run }),
        none: "There are no unknown outcomes.",
        heading: ["TOOL CALL", "RUN", "CALL", "DOUBT"],
        row: (call) => [call.id, call.runId, callOf(call), call.doubt ?? ""],
      }),
    );
}
