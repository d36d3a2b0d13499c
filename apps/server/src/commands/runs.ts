import type { RunStatus } from "@zhoutian/core";
import type { Command } from "commander";
import { type ListFlags, listCommand, queryOf } from "../setup/flags.ts";
import { print, printJson, printTable } from "../terminal/output.ts";

interface Flags extends ListFlags {
  readonly agent?: string;
  readonly status?: RunStatus;
}

export function runs(program: Command): void {
  listCommand(program, "runs", "list Runs")
    .option("--agent <name>", "only this agent's")
    .option("--status <status>", "only those with this status, such as waiting_approval")
    .action(async (flags: Flags) => {
      const { withRuntime } = await import("../setup/open.ts");
      const query = { ...queryOf(flags), agent: flags.agent, status: flags.status };
      const found = await withRuntime(flags, { worker: false }, ({ runtime }) => runtime.runs.list(query));
      if (flags.json) return printJson(found);
      if (found.length === 0) return print("There are no Runs.");
      printTable([
        ["RUN", "AGENT", "STATUS", "REASON", "CREATED"],
        ...found.map((run) => [run.id, run.agent, run.status, run.reason ?? "", new Date(run.createdAt).toISOString()]),
      ]);
    });
}
