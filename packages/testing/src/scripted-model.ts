import {
  type AssistantPart,
  ModelError,
  type ModelMessage,
  type ModelRequest,
  type ModelRoute,
  type RouteOptions,
  routeSettings,
} from "@zhoutian/core";
import { toolCallOf } from "@zhoutian/core/adapter";
import { Generation, playerOf, type Script, tokensOf } from "./script.ts";

export interface ScriptedModelOptions extends RouteOptions {
  readonly provider?: string;
  readonly model?: string;
}

export interface ScriptedModel extends ModelRoute {
  /** Every request seen, in order. */
  readonly requests: ModelRequest[];
}

function checkPairs(messages: ReadonlyArray<ModelMessage>): void {
  let asked: string[] = [];
  for (const message of [...messages, undefined]) {
    const answered = message?.role === "tool" ? message.parts.map(({ id }) => id) : [];
    if (asked.length !== answered.length || asked.some((id, index) => id !== answered[index])) {
      const problem = `tool calls [${asked.join(", ")}] are followed by results for [${answered.join(", ")}]`;
      throw new ModelError({ kind: "permanent", status: 400, message: `The history is invalid: ${problem}.` });
    }
    const parts = message?.role === "assistant" ? message.parts : [];
    asked = parts.flatMap((part) => (part.type === "tool_call" ? [part.id] : []));
  }
}

function charactersOf({ system, tools, messages }: ModelRequest): number {
  let characters = system.length + (tools.length > 0 ? JSON.stringify(tools).length : 0);
  for (const { parts } of messages) {
    for (const part of parts) {
      if ("text" in part) characters += part.text.length;
      else if (part.type === "tool_call") characters += part.name.length + JSON.stringify(part.input).length;
    }
  }
  return characters;
}

/** A route that plays a script. It leaves the abort signal to the script, which can so stand for a model that hangs. */
export function scriptedModel(script: Script, options: ScriptedModelOptions = {}): ScriptedModel {
  const nextReply = playerOf(script);
  const requests: ModelRequest[] = [];
  return {
    provider: options.provider ?? "scripted",
    model: options.model ?? "scripted",
    ...routeSettings(options),
    requests,
    async *stream(request, { signal }) {
      const call = requests.push(request) - 1;
      checkPairs(request.messages);
      const reply = await nextReply(request, { signal, call });
      if (reply instanceof Error) throw reply;
      yield { type: "opened", requestId: `scripted_${call}` };

      const generation = new Generation(typeof reply === "string" ? { text: reply } : reply, request.maxOutputTokens);
      const parts: AssistantPart[] = [];
      if (generation.reasoning !== undefined) {
        yield { type: "activity" };
        parts.push({ type: "reasoning", signed: { reasoning: generation.reasoning } });
      }
      let whole = "";
      for await (const text of generation.text()) {
        whole += text;
        yield { type: "text", text };
      }
      if (whole) parts.push({ type: "text", text: whole });
      for (const { id, name, json } of generation.toolCalls(`call_${call}`)) parts.push(toolCallOf(id, name, json));

      const uncachedInputTokens = tokensOf(charactersOf(request));
      const usage = generation.usage({ uncachedInputTokens, cacheWriteTokens: 0, cacheReadTokens: 0 });
      if (usage) yield { type: "usage", usage };
      yield { type: "finished", parts, stopReason: generation.stopReason, rawStopReason: generation.stopReason };
    },
  };
}
