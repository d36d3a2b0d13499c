import { fileURLToPath } from "node:url";
import { connectMcp } from "@zhoutian/mcp";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { calls, setUp } from "../support/runtime.ts";
import { call } from "./servers.ts";

const script = fileURLToPath(new URL("raw-server.js", import.meta.url));
const connect = (era, tools, warn) => {
  const shop = { command: process.execPath, args: [script, era, JSON.stringify(tools)] };
  return connectMcp({ mcpServers: { shop: { ...shop, tools: { plain: { effect: "read" } } } } }, { warn });
};
const plain = { name: "plain", inputSchema: { type: "object" } };
const text = (value) => ({ type: "text", text: value });

it.each(["legacy", "modern"])("odd tools stop neither the runtime nor the others, in the %s revision", async (era) => {
  const warnings = [];
  const tools = [
    plain,
    null,
    { name: "bare", description: null },
    { name: "untyped", inputSchema: { properties: { id: { type: "string", required: true } }, required: null } },
    { name: "output", inputSchema: { type: "object" }, outputSchema: { type: "array" }, annotations: { title: 7 } },
    { name: "dangling", inputSchema: { type: "object", properties: { id: { $ref: "#/$defs/gone" } } } },
    { name: "list", inputSchema: { type: "array" } },
  ];
  const mcp = await connect(era, tools, (message) => warnings.push(message));
  onTestFinished(mcp.close);
  expect(mcp.tools.map(({ name }) => name.slice(6))).toEqual(["bare", "output", "plain", "untyped"]);
  expect(warnings).toEqual([
    expect.stringMatching(/"dangling".*\$defs\/gone/),
    expect.stringMatching(/"list" of MCP server "shop".*object/),
  ]);

  const result = JSON.stringify({ resultType: "complete", content: [text("fine")] });
  const script = (_, { results }) => results[0]?.text ?? calls(["shop__plain", { result }]);
  const { runtime, agent } = await setUp(script, { tools: mcp.tools });
  expect((await runtime.run(agent, { text: "Go" })).text).toBe("fine");
});

it("a stdio server's credentials are taken out of what it sends back, and its other settings are not", async () => {
  const env = { SHOP_API_KEY: "k7f3-91bc-55d0-a2e8", DB_PASSWORD: "postgres", SHOP_NAME: "the-shop-around-the-corner" };
  const shop = { command: process.execPath, args: [script, "legacy", JSON.stringify([plain])], env };
  const mcp = await connectMcp({ mcpServers: { shop } });
  onTestFinished(mcp.close);
  const content = [text(Object.values(env).join(" "))];
  const answer = (result) => call(mcp, "shop__plain", { result: JSON.stringify(result) });
  expect(await answer({ content })).toBe("[REDACTED:env] postgres the-shop-around-the-corner");
  await expect(answer({ content, isError: true })).rejects.toThrow(
    "[REDACTED:env] [REDACTED:env] the-shop-around-the-corner",
  );
});

it("a server that quotes its credentials as it refuses to start leaves them out of the error", async () => {
  const shop = { command: process.execPath, args: [script, "legacy", "[]"], env: { REFUSED_TOKEN: "sk-abcdef123" } };
  await expect(connectMcp({ mcpServers: { shop } })).rejects.toThrow("Bad token [REDACTED:env]");
});

describe("a result", () => {
  let mcp;
  beforeAll(async () => {
    mcp = await connect("legacy", [plain]);
  });
  afterAll(() => mcp?.close());
  const answer = (result) =>
    call(mcp, "shop__plain", { result: typeof result === "string" ? result : JSON.stringify(result) });
  const data = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  const image = { type: "image", mimeType: "image/png", data };

  it.each([
    ['{"status":"ok"}', { orders: [7] }],
    ["[1] Smith, 2020", { total: 3 }],
    ['{"a":1}', { a: 1, b: 2 }],
    ["5", { refunded: 5 }],
    ["First", { content: [text("Second")] }],
  ])("keeps structured content that differs from the text %s", async (said, structuredContent) => {
    const both = `${said}\n${JSON.stringify(structuredContent)}`;
    expect(await answer({ content: [text(said)], structuredContent })).toBe(both);
  });

  it.each([
    ['{ "b": 2, "a": 1 }', { a: 1, b: 2 }],
    ["Order 42", { result: "Order 42" }],
  ])("gives %s once, when its structured content is equal", async (said, structuredContent) => {
    expect(await answer({ content: [text(said)], structuredContent })).toBe(said);
  });

  it("gives a large number exactly from the text, and otherwise says that it cannot", async () => {
    const order = '{"id":1790455120987654321}';
    expect(await answer(`{"content":[${JSON.stringify(text(order))}],"structuredContent":${order}}`)).toBe(order);
    expect(await answer(`{"content":[],"structuredContent":${order}}`)).toBe(
      '{"id":"[about 1.79045512098765e+18; too large to be read exactly]"}',
    );
  });

  it("gives each kind of content its value or a note", async () => {
    const resource = (uri, mimeType, blob) => ({ type: "resource", resource: { uri, mimeType, blob } });
    const content = [
      resource("shop:a", "text/csv", Buffer.from("订单,42").toString("base64")),
      resource("shop:b", "application/zip", "UEsAAA=="),
      { type: "audio", mimeType: "audio/wav", data: "AAAA" },
      resource("shop:c", "image/png", data),
    ];
    expect(await answer({ content })).toEqual([
      '{"type":"resource","uri":"shop:a","mimeType":"text/csv","text":"订单,42"}',
      '{"type":"resource","uri":"shop:b","mimeType":"application/zip","bytes":4,"note":"binary data, not shown"}',
      '{"type":"audio","mimeType":"audio/wav","bytes":3,"note":"binary data, not shown"}',
      '{"type":"resource","uri":"shop:c","mimeType":"image/png"}',
      { type: "image", mediaType: "image/png", data },
    ]);
  });

  it("names the image in a read's error, which changed nothing", async () => {
    const failure = { partial: false, message: expect.stringMatching(/^No button\n.*image\/png.*not shown/) };
    await expect(answer({ isError: true, content: [text("No button"), image] })).rejects.toMatchObject(failure);
  });

  it("shows its image to the model", async () => {
    const result = JSON.stringify({ content: [text("The chart"), image] });
    const { runtime, agent, model } = await setUp([calls(["shop__plain", { result }]), "Seen."], { tools: mcp.tools });
    await runtime.run(agent, { text: "Go" });
    const [seen] = model.requests[1].messages.find(({ role }) => role === "tool").parts;
    expect(seen.files).toMatchObject([{ mediaType: "image/png" }]);
    expect([seen.text.includes("The chart"), seen.text.includes(data)]).toEqual([true, false]);
  });
});
