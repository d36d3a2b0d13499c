import type { Command } from "commander";
import { quoted } from "../terminal/invocation.ts";
import { print } from "../terminal/output.ts";

export function init(program: Command): void {
  program
    .command("init")
    .description("write a small project with an agent, a tool and a test")
    .argument("[folder]", "made if it is missing", ".")
    .action(async (named: string) => {
      const folder = await (await import("../init/project.ts")).writeProject(named);
      print(`Wrote agent.ts, its test and a config in ${folder}. Next:\n`);
      if (folder !== process.cwd()) print(`  cd ${quoted(folder)}`);
      print('  npm install\n  npm test\n  npx zhoutian run "Refund order 42"\n');
      print("An offline stand-in answers until you add --model anthropic:ID or --model openai:ID.");
      print("Zhoutian's packages are in vendor/: commit that folder with the rest.");
    });
}
