import { createInterface } from "node:readline";
import { type Approval, Conflict } from "@zhoutian/core";
import type { Runtime } from "@zhoutian/runtime";
import { printApproval } from "../terminal/needs.ts";
import { print } from "../terminal/output.ts";

const QUESTION = "Approve? (y)es, (n)o or (l)ater: ";
const ANSWERS = { approve: /^y(es)?$/i, deny: /^no?$/i, later: /^l(ater)?$/i };

async function question(signal: AbortSignal): Promise<keyof typeof ANSWERS> {
  process.stdout.write(QUESTION);
  // Not in raw mode, so that Ctrl-C stays a signal.
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  try {
    for await (const line of lines) {
      const answer = (["approve", "deny", "later"] as const).find((each) => ANSWERS[each].test(line.trim()));
      if (answer) return answer;
      process.stdout.write(QUESTION);
    }
  } finally {
    lines.close();
  }
  print();
  return "later";
}

/** Asks at the terminal. Gives false if the approval is left for later. */
export async function ask(runtime: Runtime, approval: Approval, by: string, signal: AbortSignal): Promise<boolean> {
  printApproval(approval);
  const answer = await question(signal);
  if (answer === "later") return false;
  // It may have expired, or been decided elsewhere, while the question stood.
  await runtime.approvals[answer](approval.id, { by }).catch((error) =>
    error instanceof Conflict ? print(error.message) : Promise.reject(error),
  );
  return true;
}
