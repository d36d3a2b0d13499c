import { createAnthropic } from "@ai-sdk/anthropic";
import { aiSdk } from "@zhoutian/ai-sdk";
import { defineAgent } from "@zhoutian/runtime";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { world } from "../support/runtime.ts";
import { ask, KEY, protocols, routeTo, serve } from "./support.ts";

const viaAiSdk = (baseURL, options) => aiSdk(createAnthropic({ baseURL, apiKey: KEY })("claude-sonnet-4-5"), options);
const routeOf = (name, url, options) => (name === "ai-sdk" ? viaAiSdk(url, options) : routeTo(name, url, options));
const usage = { uncachedInputTokens: 7, cacheReadTokens: 90, cacheWriteTokens: 0, outputTokens: 5 };
const estimate = { source: "gateway_estimate", uncachedInputTokens: 97, cacheReadTokens: null, outputTokens: 5 };

/** The body that one request with these options has. */
async function bodyWith(name, options, fields = {}) {
  const provider = await serve(["{}"]);
  expect((await ask(routeOf(name, provider.url, options), fields)).error).toBeUndefined();
  return provider.requests[0].body;
}

describe.each([...protocols, "ai-sdk"])("%s", (name) => {
  test("labels the counts of a gateway that makes its own, and claims no prompt-cache hit from them", async () => {
    const provider = await serve([{ text: "a", usage }]);
    expect((await ask(routeOf(name, provider.url, { usageSource: "gateway_estimate" }))).usage).toMatchObject(estimate);
  });

  test("refuses a misspelt option, or a value that it does not know", () => {
    const make = (options) => () => routeOf(name, "http://127.0.0.1", options);
    expect(make({ baseUrl: "http://127.0.0.1" })).toThrow(/no option "baseUrl"/);
    expect(make({ usageSource: "gateway" })).toThrow(/usageSource must be one of/);
  });
});

test("a response from a gateway's cache is recorded as a hit, with its counts as an estimate", async () => {
  const provider = await serve(
    ["HIT", "MISS"].map((status) => ({ text: "a", usage, headers: { "helicone-cache": status } })),
  );
  const agent = defineAgent({ name: "a", model: "main", instructions: "" });
  const runtime = await (
    await world({ agents: [agent], models: { main: [routeTo("openai-chat", provider.url)] } })
  ).start();
  const attempt = async () => (await runtime.trace((await runtime.run(agent, { text: "Hi" })).id)).modelCalls[0];
  expect(await attempt()).toMatchObject({ gatewayCacheHit: true, usage: estimate });
  const missed = await attempt();
  expect(missed).toMatchObject({
    gatewayCacheHit: false,
    usage: { source: "provider", cacheReadTokens: 90 },
    requestId: expect.stringMatching(/^req_/),
    stopReason: "end",
    rawStopReason: "stop",
  });
  expect(missed.firstTokenAt).toBeGreaterThanOrEqual(missed.startedAt);
  expect(missed.endedAt).toBeGreaterThanOrEqual(missed.firstTokenAt);
});

const search = { type: "web_search_20250305", name: "web_search" };

test.each([
  ["anthropic", search, search],
  ["openai-responses", { type: "web_search" }, { type: "web_search" }],
  ["ai-sdk", { type: "provider", id: "anthropic.web_search_20250305", name: "web_search", args: {} }, search],
])("%s offers providerTools before the agent's own", async (name, given, sent) => {
  expect((await bodyWith(name, { providerTools: [given] })).tools).toMatchObject([sent, { name: "lookup" }]);
});

test.each([
  ["openai-chat", { reasoningEffort: "low" }, "reasoning_effort", "low"],
  ["openai-responses", { reasoning: { effort: "low" } }, "reasoning", { effort: "low" }],
  ["ai-sdk", { temperature: 0.5 }, "temperature", 0.5],
])("%s sends %j, and nothing without it", async (name, options, field, value) => {
  expect((await bodyWith(name, options))[field]).toEqual(value);
  expect(await bodyWith(name, {})).not.toHaveProperty(field);
});

describe("anthropic", () => {
  const document = { type: "document", mediaType: "application/pdf", data: "cGRm" };
  const messages = [{ role: "user", parts: [document] }];

  test.each([
    [undefined, { type: "ephemeral" }],
    ["1h", { type: "ephemeral", ttl: "1h" }],
    [false, undefined],
  ])("with cache %s marks tools, system and history alike", async (cache, mark) => {
    const { tools, system, messages } = await bodyWith("anthropic", { cache }, { cacheAfter: [0] });
    expect([tools[0], system[0], messages[0].content[0]].map((block) => block.cache_control)).toEqual([
      mark,
      mark,
      mark,
    ]);
  });

  test("turns citations on for documents only when asked", async () => {
    const sent = async (citations) => (await bodyWith("anthropic", { citations }, { messages })).messages[0].content[0];
    expect([(await sent(true)).citations, (await sent()).citations]).toEqual([{ enabled: true }, undefined]);
  });

  test("with citations asks the model for structured output, since the provider refuses to enforce both", async () => {
    const output = { type: "object", properties: { n: { type: "number" } } };
    const body = await bodyWith("anthropic", { citations: true }, { messages, output });
    expect(body).not.toHaveProperty("output_config");
    expect(body.system[0].text).toContain(JSON.stringify(output));
  });
});

test.each(protocols)("%s keeps the environment's headers from another company's host", async (protocol) => {
  onTestFinished(() => void vi.unstubAllEnvs().unstubAllGlobals());
  for (const maker of ["ANTHROPIC", "OPENAI"]) {
    vi.stubEnv(`${maker}_CUSTOM_HEADERS`, "X-Token: secret\nAuthorization: Bearer secret");
  }
  const fetch = vi.fn(async () => new Response("", { status: 500 }));
  vi.stubGlobal("fetch", fetch);
  for (const url of ["https://other.invalid", "http://127.0.0.1"]) await ask(routeTo(protocol, url));
  const [other, own] = fetch.mock.calls.map(([, { headers }]) => new Headers(headers));
  expect([other.get("x-token"), other.get("authorization")]).toEqual([null, `Bearer ${KEY}`]);
  expect(own.get("x-token")).toBe("secret");
});
