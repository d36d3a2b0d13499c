import { type Command, InvalidArgumentError, Option } from "commander";
import { notEmpty, wholeNumber } from "../setup/flags.ts";

export function portNumber(text: string): number {
  if (wholeNumber(text) > 65_535) throw new InvalidArgumentError("It must be at most 65535.");
  return Number(text);
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, notEmpty(value)];

/** The flags of a process that stays up, besides its port. */
export const withServiceFlags = (command: Command): Command =>
  command
    .option("--host <address>", "the address to listen on", notEmpty, "127.0.0.1")
    .option("--allow-host <name>", "a name that it is reached by; may be repeated", repeated)
    .addOption(
      new Option("--log <format>", "json logs every request and Run (default: json in production, else text)").choices([
        "text",
        "json",
      ]),
    );
