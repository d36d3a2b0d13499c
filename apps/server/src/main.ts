import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { COMMANDS } from "./commands/index.ts";
import { complain, exit } from "./terminal/output.ts";

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

const program = new Command("zhoutian")
  .description("Run, inspect and serve durable agents.")
  .version(version)
  .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) })
  .exitOverride();
for (const register of COMMANDS) register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode;
  else {
    complain(error instanceof Error ? error.message : String(error));
    if (process.env.ZHOUTIAN_DEBUG) console.error(error);
    process.exitCode = 1;
  }
}
// A config may hold connections of its own, which would keep the process alive.
await exit();
