import type { Command } from "commander";
import { DEMOS } from "../demos/index.ts";
import { notEmpty } from "../setup/flags.ts";

export function demo(program: Command): void {
  const group = program.command("demo").description("play an offline demonstration that checks what it shows");
  for (const [name, each] of Object.entries(DEMOS)) {
    group
      .command(name)
      .description(each.summary)
      .option("--database <url|folder>", "use a temporary schema there (default: a temporary folder)", notEmpty)
      .action(async ({ database }: { database?: string }) => (await import("../demos/stage.ts")).stage(each, database));
  }
}
