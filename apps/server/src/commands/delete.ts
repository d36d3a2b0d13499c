import type { Command } from "commander";
import { jsonCommand, type RuntimeFlags } from "../setup/flags.ts";
import { print, printJson } from "../terminal/output.ts";

export function deleteConversation(program: Command): void {
  jsonCommand(program, "delete <conversation>", "delete a Conversation with all its Runs")
    .option("--force", "even while a write is in flight or unresolved")
    .action(async (id: string, flags: RuntimeFlags & { force?: boolean }) => {
      const { withRuntime } = await import("../setup/open.ts");
      await withRuntime(flags, { worker: false }, ({ runtime }) =>
        runtime.conversations.delete(id, { force: flags.force }),
      );
      if (flags.json) printJson({ deleted: id });
      else print(`Deleted ${id}.`);
    });
}
