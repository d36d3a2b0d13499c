import { type ModelRoute, routeSettings } from "@zhoutian/core";
import { streamExchange } from "@zhoutian/core/adapter";
import { ChatReader } from "./chat/reader.ts";
import { chatBody, type OpenAIChatOptions, VENDORS, vendorOf } from "./chat/request.ts";
import { connect, eventsOf } from "./client.ts";
import { ResponsesReader } from "./responses/reader.ts";
import { type OpenAIResponsesOptions, responsesBody } from "./responses/request.ts";

export type { OpenAIChatOptions, OpenAIResponsesOptions };

/** A route over Chat Completions, to OpenAI or a compatible server. */
export function openaiChat(options: OpenAIChatOptions): ModelRoute {
  const { client, endpoint } = connect(options, { vendor: VENDORS, reasoningEffort: null });
  const vendor = options.vendor ?? vendorOf(options.model, endpoint.baseURL);
  return {
    provider: options.provider ?? "openai",
    model: options.model,
    ...routeSettings(options),
    stream: (request, { signal }) =>
      streamExchange(request, signal, {
        target: endpoint,
        usageSource: options.usageSource,
        reader: new ChatReader(request.maxOutputTokens),
        open: (request, signal) =>
          eventsOf(client.chat.completions.create(chatBody(request, options, vendor), { signal })),
      }),
  };
}

/** A route over the Responses protocol. Nothing is stored at the provider. */
export function openaiResponses(options: OpenAIResponsesOptions): ModelRoute {
  const { client, endpoint } = connect(options, { reasoning: null, providerTools: null });
  return {
    provider: options.provider ?? "openai",
    model: options.model,
    ...routeSettings(options),
    stream: (request, { signal }) =>
      streamExchange(request, signal, {
        target: endpoint,
        usageSource: options.usageSource,
        reader: new ResponsesReader(),
        open: (request, signal) => eventsOf(client.responses.create(responsesBody(request, options), { signal })),
      }),
  };
}
export { type OpenAIEmbeddingOptions, openaiEmbedding } from "./embedding.ts";
