import type { Command } from "commander";
import { jsonCommand, type RuntimeFlags } from "../setup/flags.ts";
import { oneLine, print, printJson, reserveStdout } from "../terminal/output.ts";

export function doctor(program: Command): void {
  jsonCommand(program, "doctor", "check the config, database, migrations and LISTEN, changing nothing").action(
    async (flags: RuntimeFlags) => {
      if (flags.json) reserveStdout();
      const findings = await (await import("../setup/examine.ts")).examine(flags);
      if (flags.json) printJson(findings);
      else
        for (const { check, status, detail } of findings)
          print(`${status.padEnd(9)}${check.padEnd(12)}${oneLine(detail)}`);
      const failed = findings.find(({ status }) => status === "failed");
      if (failed) throw new Error(`The ${failed.check} check failed.`);
    },
  );
}
