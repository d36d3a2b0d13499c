import type { EmbeddingRoute } from "@zhoutian/core";
import type { EndpointOptions } from "@zhoutian/core/adapter";
import { connect } from "./client.ts";

export interface OpenAIEmbeddingOptions
  extends Pick<EndpointOptions, "model" | "apiKey" | "baseURL" | "headers" | "body"> {
  /** Shortens the vectors, for a model that can. */
  readonly dimensions?: number;
}

/** An embedding route to OpenAI or a compatible server, for memory's search by meaning. */
export function openaiEmbedding(options: OpenAIEmbeddingOptions): EmbeddingRoute {
  const { client } = connect(options, { dimensions: null });
  const { model, dimensions } = options;
  return {
    model: dimensions ? `${model}:${dimensions}` : model,
    async embed(texts, { signal }) {
      // The SDK would ask for base64, which not every compatible server gives.
      const body = { ...options.body, model, dimensions, input: [...texts], encoding_format: "float" as const };
      const { data } = await client.embeddings.create(body, { signal });
      return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    },
  };
}
