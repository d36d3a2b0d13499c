import { type Approval, InvalidInput, NotFound, type ToolCall } from "@zhoutian/core";
import type { Runtime } from "@zhoutian/runtime";

// A Run's id may stand for the one approval, or the one unknown outcome, in its tree.

const PAGE = 1000;

function theOne<A extends { readonly id: string }>(found: ReadonlyArray<A>, what: string, runId: string): A {
  const [first, second] = found;
  if (!first) throw new NotFound({ message: `Run ${runId} has no ${what}; "show" tells where it stands.` });
  if (!second) return first;
  const ids = found.map(({ id }) => id).join(", ");
  throw new InvalidInput({ field: "id", message: `Run ${runId} has more than one ${what}; name one of ${ids}.` });
}

export async function findApproval(runtime: Runtime, id: string): Promise<Approval> {
  if (!id.startsWith("run_")) return runtime.approvals.get(id);
  return theOne(await runtime.approvals.list({ runId: id }), "pending approval", id);
}

export async function findUnknownOutcome(runtime: Runtime, id: string): Promise<ToolCall> {
  if (id.startsWith("run_")) return theOne(await runtime.unknownOutcomes.list({ runId: id }), "unknown outcome", id);
  let cursor: string | undefined;
  do {
    const page = await runtime.unknownOutcomes.list({ limit: PAGE, cursor });
    const found = page.find((call) => call.id === id);
    if (found) return found;
    cursor = page[PAGE - 1]?.id;
  } while (cursor);
  throw new NotFound({ message: `No call ${id} has an unknown outcome; "unknown-outcomes" lists those that do.` });
}
