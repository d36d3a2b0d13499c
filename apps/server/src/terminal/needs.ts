import type { Approval, OpenWait, Run, ToolCall, Trace } from "@zhoutian/core";
import type { RuntimeFlags } from "../setup/flags.ts";
import { commandLine, hidesPassword } from "./invocation.ts";
import { print } from "./output.ts";
import { flatten } from "./trace.ts";
import { callOf, clip, timeOf } from "./words.ts";

/** What a person must do for a tree of Runs. */
export interface Needs {
  readonly approvals: ReadonlyArray<Approval>;
  readonly unknownOutcomes: ReadonlyArray<ToolCall>;
}

export const needsOf = (trace: Trace): Needs => ({
  approvals: flatten(trace).flatMap(({ approvals }) => approvals.filter(({ status }) => status === "pending")),
  unknownOutcomes: flatten(trace).flatMap(({ toolCalls }) =>
    toolCalls.filter(({ status }) => status === "unknown_outcome"),
  ),
});

/** The arguments are never clipped: they are what is approved. */
export function printApproval({ tool, input, editable, reason, rule, expiresAt }: Approval, asker: Run): void {
  print(`Waiting for approval of ${tool} ${JSON.stringify(input)}`, "yellow");
  if (asker.parentRunId) print(`  Asked by the child ${asker.agent}`, "dim");
  print(`  Why: ${clip(reason)} (${rule ? `rule ${clip(rule)}; ` : ""}expires ${timeOf(expiresAt)})`, "dim");
  if (editable.length > 0) print(`  approve --input may change: ${editable.join(", ")}`, "dim");
}

export function printWait({ kind, tool, input, schema }: OpenWait): void {
  print(
    `Waiting for the ${kind === "question" ? "answer to" : "result of"} ${tool} ${JSON.stringify(input)}`,
    "yellow",
  );
  const { $schema: _, ...wanted } = schema ?? {};
  if (schema) print(`  It must fit ${JSON.stringify(wanted)}`, "dim");
}

function whyOf(run: Run): string | undefined {
  if (run.status === "paused") return "is paused";
  if (run.status === "queued") return "is queued, for a worker or behind another Run";
  if (run.status === "running") return "is running, or waits for a worker to carry it on";
  if (run.status === "waiting_children") return "waits for its children";
}

/** Says why a tree waits, with the commands that move it on. */
export function printNeeds(flags: RuntimeFlags, trace: Trace, waits: ReadonlyArray<OpenWait>): void {
  const awaited = waits.filter(({ kind }) => kind === "question" || kind === "result");
  const { approvals, unknownOutcomes } = needsOf(trace);
  const offer = (...words: string[]): void => print(`  ${commandLine(flags, ...words)}`);
  const paused = flatten(trace).find(({ run }) => run.status === "paused")?.run;
  const needsPerson = approvals.length + awaited.length + unknownOutcomes.length > 0;

  for (const { run } of flatten(trace)) {
    for (const approval of approvals.filter(({ runId }) => runId === run.id)) {
      printApproval(approval, run);
      for (const verb of ["approve", "deny"]) offer(verb, approval.id);
    }
  }
  for (const wait of awaited) {
    printWait(wait);
    offer("complete", wait.id, "RESULT");
  }
  for (const call of unknownOutcomes) {
    print(`The outcome of ${callOf(call)} is unknown. ${clip(call.doubt ?? "")}`, "yellow");
    print("  Find out what happened, then say that it was done, that it failed, or to retry it.", "dim");
    for (const outcome of call.result ? ["done", "failed"] : ["done", "failed", "retry"])
      offer("resolve", call.id, outcome);
  }
  const stuck = paused ?? (needsPerson ? undefined : trace.run);
  const waitsForWorker = stuck?.endedAt === null;
  if (waitsForWorker) {
    print(
      `Run ${stuck.id} ${whyOf(stuck) ?? "has its decision, and waits for a worker"}. To carry it on here:`,
      "yellow",
    );
    offer("resume", stuck.id);
  }
  if ((needsPerson || waitsForWorker) && hidesPassword(flags)) {
    print("  The database's password is left out: put it back, or set PGPASSWORD.", "dim");
  }
}
