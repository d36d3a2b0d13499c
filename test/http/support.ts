import { once } from "node:events";
import { serve } from "@hono/node-server";
import { createClient } from "@zhoutian/client";
import { createHandler } from "@zhoutian/http";
import { onTestFinished } from "vitest";
import { calls, setUp, tool } from "../support/runtime.ts";

export const PEOPLE = {
  ops: { tenant: "acme", operator: "ops" },
  ann: { tenant: "acme", user: "ann" },
  bob: { tenant: "acme", user: "bob" },
  rival: { tenant: "rival", operator: "ops" },
  namesake: { tenant: "rival", user: "ann" },
};

/** A token is the name of one of the people. */
export const authenticate = (request) => PEOPLE[request.headers.get("authorization")?.replace("Bearer ", "")] ?? null;

/** Serves a function on loopback until the test ends. */
export async function listen(fetch) {
  const server = serve({ fetch, port: 0, hostname: "127.0.0.1", overrideGlobalObjects: false });
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

export async function apiOf(runtime, options = {}) {
  const errors = [];
  const handler = createHandler({ runtime, authenticate, onError: (error) => errors.push(error), ...options });
  const { server, url } = await listen(handler);
  onTestFinished(handler.close);
  return {
    url,
    server,
    handler,
    errors,
    as: (token, more = {}) => createClient({ url, token, ...more }),
    /** `line` is such as "GET /v1/runs". A plain object as `body` is sent as JSON. */
    call(token, line, body = undefined, headers = {}) {
      const [method, path] = line.split(" ");
      return fetch(url + path, {
        method,
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: body?.constructor === Object ? JSON.stringify(body) : body,
        duplex: "half",
      });
    },
  };
}

/** One agent, "a", behind one server. */
export async function served(script, agentOptions = {}, handlerOptions = {}) {
  const place = await setUp(script, agentOptions);
  return { ...place, ...(await apiOf(place.runtime, handlerOptions)) };
}

/** An agent that asks to refund order 42, and the refunds that were made. */
export function refunding({ approval = true, ...agentOptions } = {}) {
  const refunds = [];
  const refund = tool("refund", (input) => refunds.push(input) && "refunded", { effect: "write", approval });
  const script = (_, { results }) =>
    results.length === 0
      ? { text: ["Let me ", "see. "], ...calls(["refund", { order: 42 }]) }
      : { text: results[0].isError ? ["Not ", "done."] : ["All ", "done."] };
  return { refunds, script, agent: { tools: [refund], ...agentOptions } };
}

/** A response's server-sent events, each as `{ id, data }`. */
export async function* framesOf(response) {
  let rest = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (rest + chunk).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const data = /^data: (\{.*)$/m.exec(block)?.[1];
      if (data) yield { id: /^id: (.*)$/m.exec(block)?.[1], data: JSON.parse(data) };
    }
  }
}

/** What a listener shows of a Run: its deltas joined, without those of dropped attempts. */
export function shownText(events, runId) {
  const dropped = events.filter(({ type }) => type === "text.dropped").map(({ modelCallId }) => modelCallId);
  const deltas = events.filter((event) => event.type === "text.delta" && event.runId === runId);
  return deltas.flatMap(({ modelCallId, text }) => (dropped.includes(modelCallId) ? [] : text)).join("");
}

export const attributesOf = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** An OTLP receiver for JSON, on loopback. */
export async function collector() {
  const spans = [];
  const { url } = await listen(async (request) => {
    for (const { resource, scopeSpans } of (await request.json()).resourceSpans) {
      const service = attributesOf(resource)["service.name"];
      spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, service }))));
    }
    return Response.json({});
  });
  return { url, spans };
}
