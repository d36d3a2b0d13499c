import { type AssistantPart, type ModelEvent, type StopReason, textOf } from "@zhoutian/core";
import {
  completeReason,
  cutToolCall,
  type ResponseReader,
  streamedFailure,
  tagged,
  toolCallOf,
} from "@zhoutian/core/adapter";
import type OpenAI from "openai";
import { usageEvent } from "../content.ts";
import { PROTOCOL, type ProviderItem, type TextDetails } from "./request.ts";

type Response = OpenAI.Responses.Response;

interface Output {
  readonly item: OpenAI.Responses.ResponseOutputItem;
  /** The text or arguments that came as deltas. */
  streamed: string;
  readonly done: boolean;
}

const INCOMPLETE = new Map<string | undefined, StopReason>([
  ["max_output_tokens", "length"],
  ["content_filter", "refusal"],
]);

const isCut = ({ item, done }: Output): boolean =>
  !done || ("status" in item && (item.status === "incomplete" || item.status === "in_progress"));

const isRefusal = ({ item }: Output): boolean =>
  item.type === "message" && item.content?.some(({ type }) => type === "refusal");

/** With `store: false`, reasoning can go back only if the item itself carries it. */
const isReplayable = ({ item, done }: Output): boolean =>
  done && item.type === "reasoning" && Boolean(item.encrypted_content || item.content?.length);

function partsOf(output: Output, reasoning: Output | undefined): AssistantPart[] {
  const { item, streamed, done } = output;
  const signed = reasoning && isReplayable(reasoning) && { signed: tagged(PROTOCOL, { id: item.id }) };
  if (item.type === "reasoning")
    return isReplayable(output) ? [{ type: "reasoning", signed: tagged(PROTOCOL, item) }] : [];
  if (item.type === "function_call") {
    const call = (isCut(output) ? cutToolCall : toolCallOf)(item.call_id, item.name, item.arguments || streamed);
    return [{ ...call, ...signed }];
  }
  if (item.type !== "message") {
    const data: ProviderItem = { item, followsReasoning: reasoning !== undefined };
    return done ? [{ type: "provider", native: tagged(PROTOCOL, data) }] : [];
  }
  if (!done || !item.content?.length) return streamed ? [{ type: "text", text: streamed, ...signed }] : [];
  return item.content.flatMap((content): AssistantPart[] => {
    if (content.type === "refusal")
      return [{ type: "provider", native: tagged(PROTOCOL, { refusal: content.refusal }) }];
    const details: TextDetails = {
      ...(item.phase && { phase: item.phase }),
      ...(content.annotations?.length > 0 && { annotations: content.annotations }),
    };
    const native = Object.keys(details).length > 0 && { native: tagged(PROTOCOL, details) };
    return content.text ? [{ type: "text", text: content.text, ...native, ...signed }] : [];
  });
}

export class ResponsesReader implements ResponseReader<string> {
  /** By `output_index`: gateways may change an item's id between events. */
  readonly #outputs = new Map<number, Output>();
  #reasoningText = "";
  #text = "";
  #error: unknown;

  hidden(): unknown {
    return [this.#reasoningText, [...this.#outputs.values()].filter(({ item }) => item.type === "reasoning")];
  }

  *read(data: string): Generator<ModelEvent> {
    if (data.startsWith("[DONE]")) return;
    const event: OpenAI.Responses.ResponseStreamEvent = JSON.parse(data);
    switch (event.type) {
      case "response.output_item.added":
      case "response.output_item.done": {
        const streamed = this.#outputs.get(event.output_index)?.streamed ?? "";
        this.#outputs.set(event.output_index, { item: event.item, streamed, done: event.type.endsWith("done") });
        return yield { type: "activity" };
      }
      case "response.output_text.delta":
      case "response.function_call_arguments.delta": {
        const output = this.#outputs.get(event.output_index);
        if (output) output.streamed += event.delta;
        if (event.type !== "response.output_text.delta" || !event.delta) return yield { type: "activity" };
        this.#text += event.delta;
        return yield { type: "text", text: event.delta };
      }
      case "response.reasoning_text.delta":
      case "response.reasoning_summary_text.delta":
        this.#reasoningText += event.delta;
        return yield { type: "activity" };
      case "response.completed":
      case "response.incomplete":
      case "response.failed":
        return yield* this.#finish(event.type.slice("response.".length), event.response);
      case "response.created":
      case "response.in_progress":
        return;
      default:
        // `response.failed` may still follow an error, with the usage.
        if (event.type === "error" || "error" in event) this.#error = event;
        else yield { type: "activity" };
    }
  }

  end(): Iterable<ModelEvent> {
    if (this.#error) throw streamedFailure(this.#error);
    return [];
  }

  *#finish(status: string, { usage, error, output, incomplete_details }: Response): Generator<ModelEvent> {
    const details: { cached_tokens?: number; cache_write_tokens?: number } | undefined = usage?.input_tokens_details;
    yield* usageEvent({
      input: usage?.input_tokens,
      cacheRead: details?.cached_tokens,
      cacheWrite: details?.cache_write_tokens,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.reasoning_tokens,
    });
    if (status === "failed" || this.#error) throw streamedFailure(this.#error ?? error ?? "the response failed");

    for (const [index, item] of (output ?? []).entries()) {
      if (!this.#outputs.get(index)?.done) this.#outputs.set(index, { item, streamed: "", done: true });
    }
    const outputs = [...this.#outputs].sort(([a], [b]) => a - b).map(([, entry]) => entry);
    let reasoning: Output | undefined;
    const parts = outputs.flatMap((entry) => {
      if (entry.item.type === "reasoning") reasoning = entry;
      return partsOf(entry, reasoning);
    });
    const text = textOf(parts);
    if (text !== this.#text && text.startsWith(this.#text)) yield { type: "text", text: text.slice(this.#text.length) };

    let stopReason = completeReason(parts, false);
    if (outputs.some((entry) => entry.item.type === "function_call" && isCut(entry))) stopReason = "length";
    if (outputs.some(isRefusal)) stopReason = "refusal";
    if (status === "incomplete") stopReason = INCOMPLETE.get(incomplete_details?.reason) ?? "unknown";
    yield { type: "finished", parts, stopReason, rawStopReason: status };
  }
}
