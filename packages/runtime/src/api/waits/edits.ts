import { isDeepStrictEqual } from "node:util";
import { type ApproveRequest, InvalidConfig, InvalidInput, type Json } from "@zhoutian/core";
import type { ApprovalRow } from "@zhoutian/core/stored";
import { askersOf, getMessage } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import { query } from "../../work/query.ts";
import { inputOf } from "../../work/tools/parsed-input.ts";
import { parsedBy } from "../../work/user-code.ts";
import type { Caller } from "../caller.ts";

type Fields = Readonly<Record<string, Json>>;

const invalid = (problem: string): InvalidInput =>
  new InvalidInput({ field: "input", message: `${problem}. The approval is still open.` });

/** What an edit changes in its approval. Policy judges the new arguments when the Run takes the call up again. */
export const editOf = Effect.fnUntraced(function* (
  { host: { store, rules } }: Caller,
  approval: ApprovalRow,
  wanted: ApproveRequest["input"] = {},
) {
  const { id, editable, toolCallId, runId } = approval;
  const shown = approval.input as Fields;
  // A form may send every field back, so only those that differ count as edits.
  const changes = Object.entries(wanted).filter(([field, value]) => !isDeepStrictEqual(value, shown[field]));
  if (changes.length === 0) return {};
  const closed = changes.find(([field]) => !editable.includes(field));
  if (closed) {
    const open = editable.length > 0 ? `only ${editable.join(", ")} may be` : "this tool has no editable field";
    return yield* invalid(`The field ${JSON.stringify(closed[0].slice(0, 128))} may not be edited: ${open}`);
  }

  const asker = (yield* query(() => askersOf(store, [approval]))).get(toolCallId);
  const tool = rules.agents.get(asker?.agent ?? "")?.tools.get(approval.tool);
  const message = asker && (yield* query(() => getMessage(store, {}, asker.messageId)));
  const part = message?.body.parts.find((each) => each.type === "tool_call" && each.id === toolCallId);
  if (!tool || part?.type !== "tool_call") {
    return yield* new InvalidConfig({
      message: `This process cannot check an edit, since it lacks the tool ${approval.tool}; give it the agent.`,
    });
  }
  const parse = Effect.fnUntraced(function* (edit: ApprovalRow["edit"]) {
    const input = { ...(part.input as Fields), ...edit };
    const parsed = yield* parsedBy(() => inputOf(tool, { ...part, input, parsed: undefined }), {
      runId,
      reference: id,
    });
    return parsed.problem === undefined
      ? (parsed.shown as Fields)
      : yield* invalid(`The edit is invalid: ${parsed.problem}`);
  });
  const edit = { ...approval.edit, ...Object.fromEntries(changes) };
  const [before, after] = [yield* parse(approval.edit), yield* parse(edit)];
  // A default such as the time is new at each parse, and must stay as the approver saw it.
  const kept = Object.entries(shown).filter(
    ([field, value]) => !(field in edit) && !isDeepStrictEqual(value, before[field]),
  );
  return { input: { ...after, ...Object.fromEntries(kept) }, edit, askedInput: approval.askedInput ?? approval.input };
});
