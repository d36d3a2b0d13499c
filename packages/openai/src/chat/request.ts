import { type AssistantPart, type FilePart, type ModelRequest, type TextPart, textOf } from "@zhoutian/core";
import {
  type EndpointOptions,
  systemWithSchema,
  untagged,
  type WireMessage,
  wireMessages,
} from "@zhoutian/core/adapter";
import type OpenAI from "openai";
import { dataURL, FILES, fileFields, resultText } from "../content.ts";

export const PROTOCOL = "openai-chat";

/** Whose rules a request must follow, where servers disagree. */
export const VENDORS = ["openai", "deepseek", "gemini", "other"] as const;
export type Vendor = (typeof VENDORS)[number];

export interface OpenAIChatOptions extends EndpointOptions {
  /** Default: judged from `baseURL` and `model`. */
  readonly vendor?: Vendor;
  readonly reasoningEffort?: OpenAI.ReasoningEffort;
}

export function vendorOf(model: string, baseURL: string): Vendor {
  const { hostname } = new URL(baseURL);
  if (/(^|\.)openai(\.azure)?\.com$/.test(hostname) || /^(gpt-\d|o\d)/.test(model)) return "openai";
  if (/(^|\.)deepseek\.com$/.test(hostname) || /^deepseek-(chat|reasoner|v\d)/.test(model)) return "deepseek";
  return hostname.endsWith(".googleapis.com") || model.startsWith("gemini-") ? "gemini" : "other";
}

/** Gemini's stand-in for a call that it did not make, or whose signature is gone. */
const UNSIGNED = { extra_content: { google: { thought_signature: "skip_thought_signature_validator" } } };

function assistantMessage(parts: ReadonlyArray<AssistantPart>, vendor: Vendor): OpenAI.ChatCompletionMessageParam {
  const calls = parts
    .filter((part) => part.type === "tool_call")
    .map(({ id, name, input, signed }, index) => ({
      id,
      type: "function" as const,
      function: { name, arguments: JSON.stringify(input) },
      ...(untagged<object>(PROTOCOL, signed) ?? (vendor === "gemini" && index === 0 ? UNSIGNED : {})),
    }));
  const reasoning = parts.findLast((part) => part.type === "reasoning");
  return {
    role: "assistant",
    content: textOf(parts) || null,
    // DeepSeek demands the field on every turn with tool calls, even if it is empty.
    ...(vendor === "deepseek" && calls.length > 0 && { reasoning_content: "" }),
    ...untagged<object>(PROTOCOL, reasoning?.signed),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}

function contentOf(part: TextPart | FilePart): OpenAI.ChatCompletionContentPart {
  if (part.type === "text") return { type: "text", text: part.text };
  if (part.mediaType.startsWith("image/")) return { type: "image_url", image_url: { url: dataURL(part) } };
  return { type: "file", file: fileFields(part) };
}

function* messagesOf(message: WireMessage, vendor: Vendor): Generator<OpenAI.ChatCompletionMessageParam> {
  if (message.role === "assistant") return yield assistantMessage(message.parts, vendor);
  for (const result of message.results) yield { role: "tool", tool_call_id: result.id, content: resultText(result) };
  const [first, second] = message.parts;
  if (first)
    yield { role: "user", content: first.type === "text" && !second ? first.text : message.parts.map(contentOf) };
}

function outputFields({ system, output }: ModelRequest, vendor: Vendor) {
  if (!output) return { system };
  if (output.type !== "object") return { system: systemWithSchema(system, output) };
  if (vendor === "deepseek") {
    return { system: systemWithSchema(system, output), response_format: { type: "json_object" as const } };
  }
  // Strict mode refuses optional fields and open objects.
  const json_schema = { name: "answer", schema: output, strict: false };
  return { system, response_format: { type: "json_schema" as const, json_schema } };
}

export function chatBody(
  request: ModelRequest,
  options: OpenAIChatOptions,
  vendor: Vendor,
): OpenAI.ChatCompletionCreateParamsStreaming {
  const { messages } = wireMessages(request, { protocol: PROTOCOL, files: FILES, replays: () => false });
  const { system, ...output } = outputFields(request, vendor);
  const tools = request.tools.map(({ name, description, inputSchema }) => ({
    type: "function" as const,
    function: { name, description, parameters: inputSchema },
  }));
  return {
    ...options.body,
    model: options.model,
    stream: true,
    stream_options: { include_usage: true },
    // OpenAI's reasoning models refuse the old name, and many other servers ignore the new one.
    max_completion_tokens: vendor === "openai" ? request.maxOutputTokens : undefined,
    max_tokens: vendor === "openai" ? undefined : request.maxOutputTokens,
    ...(options.reasoningEffort && { reasoning_effort: options.reasoningEffort }),
    ...output,
    tools: tools.length > 0 ? tools : undefined,
    messages: [
      ...(system.trim() ? [{ role: "system" as const, content: system }] : []),
      ...messages.flatMap((message) => [...messagesOf(message, vendor)]),
    ],
  };
}
