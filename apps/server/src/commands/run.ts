import type { Command } from "commander";
import { type ActFlags, actCommand } from "../setup/flags.ts";

interface Flags extends ActFlags {
  readonly agent?: string;
  readonly conversation?: string;
  readonly tenant?: string;
  readonly user?: string;
}

export function run(program: Command): void {
  actCommand(program, "run", "send a message and stream the answer")
    .argument("<text>", "the message, in quotes; - reads it from stdin")
    .option("--agent <name>", "default: the Conversation's, else the first in the config")
    .option("--conversation <id>", "continue this Conversation")
    .option("--tenant <name>", "the tenant that it belongs to")
    .option("--user <name>", "the end user who sends it")
    .action(async (given: string, flags: Flags) => {
      const text = given === "-" ? await (await import("../terminal/stdin.ts")).readStdin() : given;
      const { attend } = await import("../attend/attend.ts");
      await attend(flags, async (attendance) => {
        const { runtime, opened } = attendance;
        const { conversation: conversationId, tenant, user } = flags;
        const existing = conversationId === undefined ? undefined : await runtime.conversations.get(conversationId);
        if (existing) await attendance.join(existing);

        const agent = flags.agent ?? existing?.agent ?? opened.config.agents[0]?.name;
        const sent = await runtime.send({ agent, text, conversationId, tenant, user });
        await (flags.wait ? attendance.finish(sent, true) : attendance.leave(sent.runId));
      });
    });
}
