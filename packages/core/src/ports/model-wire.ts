import type { ToolCallPart } from "../records/content.ts";

/** A tool call from streamed arguments. None at all means `{}`; text that is not JSON is kept and never repaired. */
export function toolCallOf(id: string, name: string, json: string): ToolCallPart {
  try {
    return { type: "tool_call", id, name, input: json.trim() ? JSON.parse(json) : {} };
  } catch {
    return { type: "tool_call", id, name, input: {}, malformed: json };
  }
}
