// An MCP server with no SDK, which would refuse to send odd things: node raw-server.js <modern|legacy> <tools as JSON>
// Every tool answers with its argument `result`, which is JSON as text.
import { createInterface } from "node:readline";

const [era, tools] = process.argv.slice(2);
const hello = { capabilities: { tools: {} }, serverInfo: { name: "raw", version: "1" } };
const complete = era === "modern" && { resultType: "complete", ttlMs: 0, cacheScope: "private" };
const answers = {
  ...(era === "modern"
    ? { "server/discover": { ...hello, ...complete, supportedVersions: ["2026-07-28"] } }
    : { initialize: { ...hello, protocolVersion: "2025-11-25" }, ping: {} }),
  "tools/list": { ...complete, tools: JSON.parse(tools), nextCursor: null },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = method === "tools/call" ? params.arguments.result : JSON.stringify(answers[method]);
  const message = process.env.REFUSED_TOKEN ? `Bad token ${process.env.REFUSED_TOKEN}` : "No such method";
  const refuses = !result || (process.env.REFUSED_TOKEN && method === "tools/list");
  const body = refuses ? `"error":{"code":-32601,"message":"${message}"}` : `"result":${result}`;
  if (id !== undefined) console.log(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},${body}}`);
}
