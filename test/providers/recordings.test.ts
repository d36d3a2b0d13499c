import { textOf } from "@zhoutian/core";
import { describe, expect, test } from "vitest";
import {
  ask,
  assistant,
  connect,
  hasRecordings,
  recording,
  recordings,
  resultsFor,
  stripped,
  usageFrom,
  user,
} from "./support.ts";

const STOP_REASONS = {
  max_tokens: "length",
  length: "length",
  incomplete: "length",
  pause_turn: "pause",
  refusal: "refusal",
};
const TYPES = {
  text: { anthropic: "text", "openai-responses": "message" },
  tool_call: { anthropic: "tool_use", "openai-responses": "function_call" },
};

function wireType(part, protocol) {
  const data = (part.type === "reasoning" ? part.signed : part.native)?.data;
  return TYPES[part.type]?.[protocol] ?? (data.item ?? data).type;
}

function check(seen, protocol, expected) {
  expect(seen.text).toBe(expected.text);
  expect(seen.usage).toEqual(expected.usage && usageFrom(expected.usage));
  if (expected.stopReason === "failed") {
    expect(seen.error).toMatchObject({ kind: "permanent", status: undefined });
    expect(seen.error.message).toContain(expected.sdkError.slice(0, 60));
    return;
  }
  expect(seen.error).toBeUndefined();
  expect(textOf(seen.parts)).toBe(expected.text);
  expect(seen.rawStopReason).toBe(expected.stopReason);
  const complete = expected.toolCalls.length > 0 ? "tool_calls" : "end";
  expect(seen.stopReason).toBe(expected.refusal ? "refusal" : (STOP_REASONS[expected.stopReason] ?? complete));
  expect(
    seen.parts
      .filter(({ type }) => type === "tool_call")
      .map(({ id, name, input, malformed }) => [id, name, malformed ?? input]),
  ).toEqual(expected.toolCalls.map(({ id, name, input, rawArguments }) => [id, name, rawArguments ?? input]));
  const types = expected.blockTypes ?? expected.itemTypes;
  if (types) expect(seen.parts.map((part) => wireType(part, protocol))).toEqual(types);
  if (expected.refusal) expect(seen.parts[0].native.data).toEqual({ refusal: expected.refusal });
  if (expected.thinkingBlocks) {
    const blocks = seen.parts.filter(({ type }) => type === "reasoning").map(({ signed }) => signed.data);
    expect(blocks).toEqual(expected.thinkingBlocks);
  }
}

describe.skipIf(!hasRecordings)("recorded streams", () => {
  test.each(recordings)("$protocol/$name gives its expected values", async ({ protocol, name, expected }) => {
    const { route } = await connect(protocol, [{ sse: recording(protocol, name) }]);
    check(await ask(route), protocol, expected);
  });

  test.each(recordings)("$protocol/$name gives them a byte at a time", async ({ protocol, name, expected }) => {
    const { route } = await connect(protocol, [{ sse: recording(protocol, name), chunkBytes: 1 }]);
    check(await ask(route), protocol, expected);
  });

  const withCalls = recordings.filter(({ expected }) => expected.toolCalls.length > 0);
  test.each(withCalls)("$protocol/$name cut before its ending is a transient failure", async ({ protocol, name }) => {
    const whole = recording(protocol, name).toString();
    const ending = whole.search(/"finish_reason": ?"|event: (message_stop|response\.(completed|incomplete))/);
    const cuts = [0.25, 0.5, 0.75, 0.9, 1].map((share) => ({ sse: whole.slice(0, Math.floor(ending * share)) }));
    const { route } = await connect(protocol, cuts);
    for (const _ of cuts) {
      const { error } = await ask(route);
      expect([error.kind, error.status]).toEqual(["transient", undefined]);
    }
  });

  const finished = recordings.filter(({ expected }) => expected.stopReason !== "failed");
  test.each(finished)("$protocol/$name goes back as a valid history, signed or not", async ({ protocol, name }) => {
    const { route, provider } = await connect(protocol, [{ sse: recording(protocol, name) }, "one", "two"]);
    const { parts } = await ask(route);
    for (const replayed of [parts, stripped(parts)]) {
      await ask(route, { messages: [user("Hello"), assistant(replayed), resultsFor(parts), user("More")] });
    }
    expect(provider.rejections).toEqual([]);
    expect(provider.requests.map(({ status }) => status)).toEqual([200, 200, 200]);
  });

  test("a paused response is continued with every block as it came", async () => {
    const { route, provider } = await connect("anthropic", [{ sse: recording("anthropic", "pause-turn.sse") }, "Done"]);
    const { parts } = await ask(route);
    expect(await ask(route, { messages: [user("Hello"), assistant(parts)] })).toMatchObject({ stopReason: "end" });
    const { expected } = recordings.find(({ name }) => name === "pause-turn.sse");
    const { content } = provider.requests[1].body.messages[1];
    expect(content.map(({ type }) => type)).toEqual(expected.blockTypes);
    expect(content[0]).toEqual(expected.thinkingBlocks[0]);
    expect(content.at(-1).input.query).toEqual(expect.any(String));
  });

  test("citations go back intact", async () => {
    const bytes = recording("anthropic", "web-search-citations.sse");
    const { route, provider } = await connect("anthropic", [{ sse: bytes }, "ok"]);
    await ask(route, { messages: [user("Hello"), assistant((await ask(route)).parts), user("More")] });
    const sent = provider.requests[1].body.messages[1].content.flatMap(({ citations }) => citations ?? []);
    const received = bytes.toString().match(/^data: .*"citations_delta".*/gm);
    expect(sent).toEqual(received.map((line) => JSON.parse(line.slice(6)).delta.citation));
  });

  test("a Responses search is dropped with the reasoning that it needs", async () => {
    const script = [{ sse: recording("openai-responses", "web-search-cached.sse") }, "one", "two"];
    const { route, provider } = await connect("openai-responses", script);
    const { parts } = await ask(route);
    for (const replayed of [parts, stripped(parts)]) {
      await ask(route, { messages: [user("Hello"), assistant(replayed), user("More")] });
    }
    const [signed, unsigned] = provider.requests.slice(1).map(({ body }) => body.input.slice(1, -1));
    expect(signed.map(({ type }) => type)).toEqual(["reasoning", "web_search_call", "reasoning", "message"]);
    expect(unsigned.map(({ type, id }) => [type, id])).toEqual([["message", undefined]]);
  });
});
