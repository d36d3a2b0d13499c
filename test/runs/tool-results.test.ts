import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { ToolError } from "@zhoutian/runtime";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { describe, expect, test, vi } from "vitest";
import { calls, gate, setUp, tool } from "../support/runtime.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const png = Buffer.from(PIXEL, "base64");
const image = { type: "image", mediaType: "image/png", data: PIXEL };
const JWT = `eyJ${"a".repeat(20)}.eyJ${"b".repeat(20)}.${"c".repeat(30)}`;
const unasked = { effect: "write", approval: false };

/** Calls one tool for each function, all in one step, and gives what the model was shown. */
async function resultsOf(executes, options = {}, runtimeOptions = {}) {
  const tools = executes.map((execute, i) => tool(`t${i}`, execute, options));
  const script = [calls(...tools.map(({ name }) => name)), "ok"];
  const { runtime, agent, model } = await setUp(script, { tools, onUnknownOutcome: "continue" }, runtimeOptions);
  expect((await runtime.run(agent, { text: "Go" })).text).toBe("ok");
  return model.requests[1].messages.at(-1).parts;
}

async function expectTexts(rows, options) {
  const results = await resultsOf(
    rows.map(([execute]) => execute),
    options,
  );
  expect(results.map(({ text }) => text)).toEqual(rows.map(([, text]) => text));
}

describe.each([{ effect: "read" }, unasked])("what a $effect returns", (options) => {
  test("keeps fields that have the names of an object's own machinery", () => {
    const texts = ['{"__proto__":{"admin":true}}', '{"then":1,"pipe":"|","toJSON":null,"constructor":{}}'];
    return expectTexts(
      texts.map((text) => [() => JSON.parse(text), text]),
      options,
    );
  });

  test("is shown as its toJSON says, also when a Proxy supplies that", () => {
    const masking = { get: (fields, key) => (key === "toJSON" ? () => ({ pin: "masked" }) : fields[key]) };
    return expectTexts([[() => new Proxy({ pin: "1234" }, masking), '{"pin":"masked"}']], options);
  });

  test("is run to its end", () =>
    expectTexts(
      [
        [
          async function* () {
            yield "working";
            yield { sent: 1 };
          },
          '{"sent":1}',
        ],
        [
          function* () {
            yield "working";
            return "returned";
          },
          "returned",
        ],
        [
          async () =>
            (async function* () {
              yield "inner";
            })(),
          "inner",
        ],
        [async () => Effect.succeed("effect"), "effect"],
        [() => Stream.make(1, 2), "[1,2]"],
        [() => Readable.from([Buffer.from("周天").subarray(0, 2), Buffer.from("周天").subarray(2)]), "周天"],
        [() => new Blob(["web"]).stream(), "web"],
        [() => new Set([1, 2]).values(), "[1,2]"],
        [
          async function* () {
            yield 1;
            throw new ToolError("No stock");
          },
          expect.stringContaining("No stock"),
        ],
        [
          function* () {
            yield* Effect.void;
          },
          expect.stringContaining('{"error"'),
        ],
      ],
      options,
    ));

  test("reaches the model as images, at any depth", async () => {
    const [one, many] = await resultsOf(
      [
        () => png,
        () => ({
          a: [new Blob([png])],
          b: { ...image, mediaType: "image/jpeg", caption: "港" },
          c: Array(9).fill(png),
        }),
      ],
      options,
    );
    expect(one).toMatchObject({ text: "[IMAGE 1: image/png, 1×1]", files: [image] });
    expect(many.files).toEqual(Array(10).fill(image));
    expect(JSON.parse(many.text).b).toEqual({ caption: "港", data: "[IMAGE 2: image/png, 1×1]" });
    expect(JSON.parse(many.text).c[8]).toContain("too many images");
  });
});

test("a value that JSON would spoil is given, or named as missing", () => {
  class Money {
    cents = 5;
  }
  class Sealed {
    #secret = 1;
    reveal() {
      return this.#secret;
    }
  }
  const loop = { name: "a" };
  loop.self = loop;
  const shared = { n: 1 };
  const hash = createHash("sha256").digest();
  const huge = Buffer.concat([png, Buffer.alloc(4_000_000)]);
  const note = (words) => expect.stringMatching(new RegExp(`\\[NOT SHOWN: .*${words}`));
  const rows = [
    [new Map([["Heron", new Set([2n ** 64n])]]), '{"Heron":["18446744073709551616"]}'],
    [new Map([[1, "a"]]), '[[1,"a"]]'],
    [
      Object.assign(new RangeError("No room", { cause: "full" }), { code: 7 }),
      '{"name":"RangeError","message":"No room","code":7,"cause":"full"}',
    ],
    [
      new Response("gone", { status: 410, headers: { "content-type": "text/plain;charset=UTF-8" } }),
      '{"status":410,"ok":false,"contentType":"text/plain;charset=UTF-8","body":"gone"}',
    ],
    [new Response(null, { status: 204 }), '{"status":204,"ok":true,"body":""}'],
    [[new Date(0), new Date(Number.NaN)], '["1970-01-01T00:00:00.000Z","Invalid Date"]'],
    [[Number.NaN, -Infinity, undefined, Symbol("s")], '["NaN","-Infinity",null,"Symbol(s)"]'],
    [[new URL("https://a.example/"), /a/i, new URLSearchParams("a=1")], '["https://a.example/","/a/i",[["a","1"]]]'],
    [[new Float32Array([0.5]), new Money(), shared, shared, {}], '[[0.5],{"cents":5},{"n":1},{"n":1},{}]'],
    [Buffer.from("你好\n"), '"你好\\n"'],
    [hash, expect.stringContaining(hash.toString("hex"))],
    [Buffer.alloc(200_000, 0xff), note("200000 bytes")],
    [huge, note("the limit is")],
    [{ ...image, data: "AAAA" }, note("labelled image/png")],
    [new Sealed(), note("Sealed")],
    [loop, note("contains it")],
    [() => 1, note("a function")],
    [Readable.from(["a"]), note("a stream")],
    [
      {
        get broken() {
          throw new Error("Closed");
        },
      },
      note("Closed"),
    ],
  ];
  return expectTexts([
    ...rows.map(([value, text]) => [() => ({ value }), typeof text === "string" ? `{"value":${text}}` : text]),
    [() => ({ late: Promise.reject(new Error("Unheard")) }), note("not awaited")],
  ]);
});

test("a generator that never ends is stopped at its timeout", async () => {
  const closed = gate();
  function* spin() {
    try {
      for (;;) yield 1;
    } finally {
      closed.open();
    }
  }
  const [result] = await resultsOf([spin], { timeoutMs: 20 });
  expect(result.text).toContain("did not finish");
  await closed;
});

test("a generator may reconcile, and its image outlives the worker", async () => {
  async function* reconcile() {
    yield "looking";
    yield { status: "done", result: { scan: png } };
  }
  const scan = tool("scan", () => Promise.reject(new Error("Reset")), { ...unasked, reconcile });
  const { runtime, agent, model, start } = await setUp([calls("scan"), "ok", "again"], { tools: [scan] });
  const { conversationId } = await runtime.run(agent, { text: "Scan" });
  await runtime.close();
  await (await start()).run(agent, { text: "And?", conversationId });
  expect(model.requests[2].messages.find(({ role }) => role === "tool").parts[0].files).toEqual([image]);
});

test("a filter that replaces a result takes its images too", async () => {
  const contentSafety = [({ source, text }) => (source === "tool:t0" ? "Blocked" : `${text}!`)];
  const results = await resultsOf([() => png, () => png], {}, { contentSafety });
  expect(results.map(({ files }) => files)).toEqual([undefined, [image]]);
});

test("only links to a tool's signedLinks hosts pass redaction", async () => {
  const passing = `https://eu.files.example.com/a.pdf?token=${JWT}`;
  const others = [
    JWT,
    `https://files.example.com.other.example/?token=${JWT}`,
    `https://eu.files.example.com/a,${JWT}`,
  ];
  const [{ text }] = await resultsOf([() => [passing, ...others]], { signedLinks: ["*.files.example.com"] });
  expect(JSON.parse(text)).toEqual([passing, ...others.map((other) => other.replace(JWT, "[REDACTED:jwt]"))]);
});

test.each([
  ["a secret", `key = ${JWT}`],
  ["the end of a long text", "word ".repeat(100)],
  ["bytes", { file: Buffer.alloc(100, 0xff) }],
  ["an image", png],
])("a write cannot put the mark for %s in its place", async (_, stored) => {
  const save = vi.fn();
  const search = vi.fn();
  const tools = [tool("read", () => stored), tool("save", save, { effect: "write" }), tool("search", search)];
  const script = (_, { results: [read, saved] }) =>
    saved?.text ?? (read ? calls(["save", { lines: [read.text] }], ["search", { for: read.text }]) : calls("read"));
  const { runtime, agent } = await setUp(script, { tools }, { maxResultChars: 200 });
  expect((await runtime.run(agent, { text: "Edit" })).text).toContain("would replace the real value");
  expect([save.mock.calls.length, search.mock.calls.length]).toEqual([0, 1]);
});
