import type { Command } from "commander";
import { jsonCommand, type RuntimeFlags } from "../setup/flags.ts";
import { harmless, print, printJson } from "../terminal/output.ts";
import { counted } from "../terminal/words.ts";

type UserFlags = RuntimeFlags & { readonly tenant?: string; readonly force?: boolean };

const write = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(harmless(text), done));

export function users(program: Command): void {
  const group = program.command("users").description("export or delete an end user's data");
  jsonCommand(group, "export <user>", "print all that is stored on an end user, as JSON")
    .option("--tenant <name>", "their tenant")
    .action(async (user: string, flags: UserFlags) => {
      const { withRuntime } = await import("../setup/open.ts");
      await withRuntime({ ...flags, json: true }, { worker: false }, async ({ runtime }) => {
        const { files, ...records } = await runtime.users.export({ tenant: flags.tenant, user, fileData: false });
        // The files go out one at a time, since all of them may not fit in one string.
        await write(`${JSON.stringify(records, null, 2).slice(0, -2)},\n  "files": [`);
        for (const [i, { id }] of files.entries()) {
          await write(`${i > 0 ? "," : ""}\n    ${JSON.stringify(await runtime.files.get(id))}`);
        }
        await write("\n  ]\n}\n");
      });
    });
  jsonCommand(group, "delete <user>", "delete an end user's Conversations and memory")
    .option("--tenant <name>", "their tenant")
    .option("--force", "even while a write is in flight or unresolved")
    .action(async (user: string, flags: UserFlags) => {
      const { withRuntime } = await import("../setup/open.ts");
      const request = { tenant: flags.tenant, user, force: flags.force };
      const deleted = await withRuntime(flags, { worker: false }, ({ runtime }) => runtime.users.delete(request));
      if (flags.json) return printJson(deleted);
      const memories = deleted.memories > 0 ? ` and ${counted(deleted.memories, "memory record")}` : "";
      print(`Deleted ${counted(deleted.conversations, "Conversation")}${memories} of ${user}.`);
    });
}
