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

// Commander's own default command would also take a misspelt one, and so lose its suggestion.
const args = process.argv.slice(2);
const namesNoCommand = args[0] === undefined || /^--(?!help|version)/.test(args[0]);

try {
  await program.parseAsync(namesNoCommand ? ["serve", ...args] : args, { from: "user" });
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
