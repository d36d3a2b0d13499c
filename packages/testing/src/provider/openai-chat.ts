import { inputTokensOf, type JsonSchema, type StopReason } from "@zhoutian/core";
import type { Generation } from "../script.ts";
import { History, plainText } from "./history.ts";
import { openaiError, openaiOverflow } from "./openai-errors.ts";
import { dataEvent, demand, type Events, halves, type InputUsage, type Protocol } from "./protocol.ts";
import { type Binding, canonical, prefixDigests, type Signer } from "./signer.ts";

interface Message {
  role: string;
  content?: string | Array<{ type: string; text?: string; image_url?: { url: string }; file?: { file_data: string } }>;
  tool_call_id: string;
  tool_calls?: Array<{
    id: string;
    function: { name: string; arguments: string };
    extra_content?: { google?: { thought_signature?: string } };
  }>;
  reasoning_content?: string;
  reasoning_details?: Array<{ text?: string; signature?: string; data?: string }>;
}

interface Body {
  model: string;
  max_tokens?: number;
  max_completion_tokens?: number;
  stream_options?: { include_usage?: boolean };
  response_format?: { json_schema?: { schema: JsonSchema } };
  tools?: Array<{ function: { name: string; description?: string; parameters?: JsonSchema } }>;
  messages: Message[];
}

const FINISH_REASONS: Record<StopReason, string> = {
  end: "stop",
  tool_calls: "tool_calls",
  pause: "pause_turn",
  length: "length",
  refusal: "content_filter",
  unknown: "abort",
};

/** The model's name picks whose way with reasoning is imitated. The default is OpenRouter's. */
const isDeepSeek = (model: string): boolean => model.startsWith("deepseek-");
const isGemini = (model: string): boolean => model.startsWith("gemini-");

function checkReasoning(message: Message, at: string, binding: Binding, signer: Signer): void {
  for (const { text = "", signature, data } of message.reasoning_details ?? []) {
    signer.verify(binding, text, signature ?? data, `${at}.reasoning_details: Invalid signature`);
  }
  const [call] = message.tool_calls ?? [];
  if (call && isDeepSeek(binding.model)) {
    demand(message.reasoning_content !== undefined, `${at}: \`reasoning_content\` must be passed back with tool calls`);
  }
  const signature = call?.extra_content?.google?.thought_signature;
  if (call && isGemini(binding.model)) demand(signature, `${at}: Function call is missing a thought_signature`);
  if (signature && signature !== "skip_thought_signature_validator") {
    signer.verify(binding, "", signature, `${at}: Corrupted thought signature`);
  }
}

function readMessage(history: History, at: string, { role, content, tool_call_id, tool_calls }: Message): void {
  if (role === "tool") {
    history.result(at, tool_call_id, plainText(content));
    return;
  }
  history.settled(at);
  if (role === "system" || role === "developer") return;
  demand(role === "user" || role === "assistant", `${at}.role: Invalid value: '${role}'`);
  demand(tool_calls?.length !== 0, `${at}.tool_calls: empty array`);
  demand(content?.length || tool_calls, `${at}: a message must have content or tool calls`);
  if (typeof content !== "string") {
    for (const { type, text, image_url, file } of content ?? []) {
      if (type === "text") history.text(at, role, text);
      else history.dataURL(at, image_url ? "image" : "document", image_url?.url ?? file?.file_data);
    }
  } else if (content) history.text(at, role, content);
  for (const call of tool_calls ?? []) history.call(at, call.id, call.function.name, call.function.arguments);
}

function respond(
  generation: Generation,
  { id, input }: { id: string; input: InputUsage },
  { model, stream_options }: Body,
  sign: (reasoning: string) => string,
): Events {
  const chunk = (fields: object) =>
    dataEvent({ id: `chatcmpl-${id}`, object: "chat.completion.chunk", model, ...fields });
  const delta = (delta: object, finish_reason: string | null = null) =>
    chunk({ choices: [{ index: 0, delta, finish_reason }] });
  return {
    async *content() {
      yield delta({ role: "assistant", content: "" });
      const { reasoning } = generation;
      if (reasoning !== undefined && isDeepSeek(model)) yield delta({ reasoning_content: reasoning });
      else if (reasoning !== undefined && !isGemini(model)) {
        const detail = { type: "reasoning.text", index: 0 };
        for (const text of halves(reasoning))
          yield delta({ reasoning: text, reasoning_details: [{ ...detail, text }] });
        yield delta({ reasoning_details: [{ ...detail, signature: sign(reasoning) }] });
      }
      for await (const content of generation.text()) yield delta({ content });
      for (const [index, { id: callId, name, json }] of generation.toolCalls(`call_${id}`).entries()) {
        const call = { id: callId, type: "function" };
        if (isGemini(model)) {
          const extra_content = index === 0 ? { google: { thought_signature: sign("") } } : undefined;
          yield delta({ tool_calls: [{ ...call, function: { name, arguments: json }, extra_content }] });
          continue;
        }
        yield delta({ tool_calls: [{ index, ...call, function: { name, arguments: "" } }] });
        for (const piece of halves(json)) yield delta({ tool_calls: [{ index, function: { arguments: piece } }] });
      }
    },
    *ending() {
      const { stopReason } = generation;
      yield delta({}, isGemini(model) && stopReason === "tool_calls" ? "stop" : FINISH_REASONS[stopReason]);
      const counts = generation.usage(input);
      if (counts && stream_options?.include_usage) {
        const usage = {
          prompt_tokens: inputTokensOf(counts),
          completion_tokens: counts.outputTokens,
          total_tokens: (inputTokensOf(counts) ?? 0) + (counts.outputTokens ?? 0),
          prompt_tokens_details: { cached_tokens: counts.cacheReadTokens, cache_write_tokens: counts.cacheWriteTokens },
          completion_tokens_details: { reasoning_tokens: counts.reasoningTokens },
        };
        yield chunk({ choices: [], usage });
      }
      yield "data: [DONE]\n\n";
    },
  };
}

export const chatProtocol: Protocol = {
  name: "openai-chat",
  requestIdHeader: "x-request-id",
  overflow: openaiOverflow,
  errorBody: openaiError,
  errorEvent: (refusal) => dataEvent(openaiError(refusal)),

  accept(json, signer) {
    const body = json as Body;
    const { model, tools = [], messages } = body;
    demand(messages.length > 0, "messages: empty array");
    demand(body.tools?.length !== 0, "tools: empty array");
    const history = new History({ maxNameLength: 64, maxIdLength: 40 });
    for (const [index, { function: tool }] of tools.entries()) {
      history.tool(`tools[${index}].function`, tool.name, tool.description, tool.parameters);
    }
    const segments = [...tools, ...messages].map(canonical);
    const prefixes = prefixDigests(segments).slice(tools.length);
    for (const [index, message] of messages.entries()) {
      readMessage(history, `messages[${index}]`, message);
      checkReasoning(message, `messages[${index}]`, { model, prefix: prefixes[index] }, signer);
    }
    history.settled("messages");
    const prefix = prefixes[messages.findLastIndex(({ role }) => role !== "assistant") + 1];
    return {
      request: {
        tools: history.tools,
        system: plainText(messages.find(({ role }) => role === "system" || role === "developer")?.content),
        messages: history.messages,
        cacheAfter: [],
        maxOutputTokens: body.max_completion_tokens ?? body.max_tokens ?? Number.POSITIVE_INFINITY,
        output: body.response_format?.json_schema?.schema,
      },
      segments,
      respond: (generation, response) =>
        respond(generation, response, body, (reasoning) => signer.sign({ model, prefix }, reasoning)),
    };
  },
};
