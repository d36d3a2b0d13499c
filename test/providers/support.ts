import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { anthropic } from "@zhoutian/anthropic";
import { openaiChat, openaiResponses } from "@zhoutian/openai";
import { startProvider } from "@zhoutian/testing";
import { onTestFinished } from "vitest";

export const KEY = "dummy-key-0123456789";
export const adapters = { anthropic, "openai-chat": openaiChat, "openai-responses": openaiResponses };
export const protocols = Object.keys(adapters);

export const routeTo = (protocol, url, options = {}) =>
  adapters[protocol]({ model: "test-model", apiKey: KEY, baseURL: url, ...options });

export async function serve(script, options = {}) {
  const provider = await startProvider(script, { apiKey: KEY, ...options });
  onTestFinished(() => provider.close());
  return provider;
}

export async function connect(protocol, script, options = {}) {
  const provider = await serve(script);
  return { provider, route: routeTo(protocol, provider.url, options) };
}

export const user = (text) => ({ role: "user", parts: [{ type: "text", text }] });
export const assistant = (parts) => ({ role: "assistant", parts });
export const resultsFor = (parts, text = "ok", isError = false) => ({
  role: "tool",
  parts: parts
    .filter(({ type }) => type === "tool_call")
    .map(({ id, name }) => ({ type: "tool_result", id, name, toolCallId: "tool_1", source: "tool:t", text, isError })),
});

/** As the runtime leaves parts after a failover or a compaction. */
export const stripped = (parts) => parts.filter(({ type }) => type !== "reasoning").map(({ signed, ...part }) => part);

export const lookup = { name: "lookup", description: "Find an order", inputSchema: { type: "object", properties: {} } };

export const requestOf = (fields = {}) => ({
  tools: [lookup],
  system: "Be brief.",
  messages: [user("Hello")],
  cacheAfter: [],
  maxOutputTokens: 4096,
  ...fields,
});

/** One request, read to its end or its error. */
export async function ask(route, fields = {}) {
  const seen = { events: [], text: "", usage: null };
  try {
    for await (const event of route.stream(requestOf(fields), { signal: new AbortController().signal })) {
      seen.events.push(event);
      if (event.type === "text") seen.text += event.text;
      else Object.assign(seen, event);
    }
    return seen;
  } catch (error) {
    return { ...seen, error };
  }
}

export const sse = (...events) =>
  events.map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`).join("");

const folder = fileURLToPath(new URL("../../../shared/recordings/", import.meta.url));
export const hasRecordings = existsSync(folder);
export const recording = (protocol, name) => readFileSync(`${folder}${protocol}/${name}`);
export const recordings = (hasRecordings ? protocols : []).flatMap((protocol) =>
  Object.entries(JSON.parse(recording(protocol, "expected.json").toString())).map(([name, expected]) => ({
    protocol,
    name,
    expected: { ...expected, ...expected.correction },
  })),
);

export const usageFrom = ({ uncachedInput, cacheWrite, cacheRead, output, reasoning }) => ({
  source: "provider",
  uncachedInputTokens: uncachedInput,
  cacheWriteTokens: cacheWrite,
  cacheReadTokens: cacheRead,
  outputTokens: output,
  reasoningTokens: reasoning,
});
