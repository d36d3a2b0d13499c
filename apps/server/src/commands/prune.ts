import { type Command, InvalidArgumentError } from "commander";
import { jsonCommand, type RuntimeFlags } from "../setup/flags.ts";
import { print, printJson } from "../terminal/output.ts";
import { counted } from "../terminal/words.ts";

const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** A bare number is refused: a wrong guess at its unit would delete records. */
function duration(text: string): number {
  const [, count, unit = ""] = /^(\d{1,7})([smhd])$/.exec(text) ?? [];
  if (!UNIT_MS[unit]) throw new InvalidArgumentError("Write a number and s, m, h or d, as in 30d.");
  return Number(count) * UNIT_MS[unit];
}

export function prune(program: Command): void {
  jsonCommand(program, "prune", "remove the records of Runs that ended long ago")
    .requiredOption("--older-than <age>", "such as 12h or 30d", duration)
    .action(async (flags: RuntimeFlags & { olderThan: number }) => {
      const { withRuntime } = await import("../setup/open.ts");
      const request = { olderThanMs: flags.olderThan };
      const removed = await withRuntime(flags, { worker: false }, ({ runtime }) => runtime.prune(request));
      if (flags.json) printJson({ removed });
      else print(`Removed ${counted(removed, "ended Run")}.`);
    });
}
