import {
  type Endpoint,
  type EndpointOptions,
  type Maker,
  type OwnOptions,
  resolveEndpoint,
} from "@zhoutian/core/adapter";
import OpenAI, { type APIError } from "openai";
import { _iterSSEMessages } from "openai/core/streaming";

const MAKER: Maker = {
  baseURL: "https://api.openai.com/v1",
  keyVariable: "OPENAI_API_KEY",
  urlVariable: "OPENAI_BASE_URL",
  headersVariable: "OPENAI_CUSTOM_HEADERS",
};

class Client extends OpenAI {
  /** The SDK keeps only a body's `error` field, which Gemini's arrays and vLLM's flat errors lack. */
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return super.makeStatusError(status, { error: body ?? text }, text, headers);
  }
}

export function connect(options: EndpointOptions, own: OwnOptions): { client: OpenAI; endpoint: Endpoint } {
  const endpoint = resolveEndpoint(options, MAKER, process.env, own);
  const client = new Client({
    baseURL: endpoint.baseURL,
    // The SDK insists on a key, even for a server that needs none.
    apiKey: endpoint.apiKey ?? "none",
    adminAPIKey: null,
    ...(endpoint.usesEnvironment ? {} : { organization: null, project: null }),
    defaultHeaders: endpoint.headers,
    maxRetries: 0,
    // The SDK's logs can hold reasoning.
    logLevel: "off",
  });
  return { client, endpoint };
}

/** Each event's data, undecoded. The SDK's own iterator hides `[DONE]` and drops the usage on an error chunk. */
export async function eventsOf(pending: {
  asResponse(): Promise<Response>;
}): Promise<{ headers: Headers; events: AsyncIterable<string> }> {
  const response = await pending.asResponse();
  async function* events(): AsyncGenerator<string> {
    for await (const { data } of _iterSSEMessages(response, new AbortController())) if (data.trim()) yield data;
  }
  return { headers: response.headers, events: events() };
}
