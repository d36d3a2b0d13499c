import type { LanguageModelV3 } from "@ai-sdk/provider";
import { InvalidConfig, type ModelRoute, routeSettings } from "@zhoutian/core";
import { checkAdapterOptions, streamExchange, type Target } from "@zhoutian/core/adapter";
import { failureOf, StreamReader } from "./reader.ts";
import { type AiSdkOptions, callOptions, SETTINGS } from "./request.ts";

export type { AiSdkOptions };

/** A route to any AI SDK 6 language model. It calls the model directly, below the SDK's retries and tool loop. */
export function aiSdk(model: LanguageModelV3, options: AiSdkOptions = {}): ModelRoute {
  if (model?.specificationVersion !== "v3") {
    const message = 'aiSdk needs a language model from an AI SDK 6 provider, such as google("…") or gateway("…").';
    throw new InvalidConfig({ message });
  }
  checkAdapterOptions(options, { ...SETTINGS, providerTools: null });
  const protocol = `ai-sdk:${model.provider}`;
  const target: Target = {
    name: `${model.modelId} of ${model.provider}`,
    keyAdvice: "give the AI SDK provider a valid apiKey",
    secrets: Object.values(options.headers ?? {}).filter((value) => value.length >= 4),
  };
  return {
    provider: model.provider,
    model: model.modelId,
    ...routeSettings(options),
    stream: (request, { signal }) =>
      streamExchange(request, signal, {
        target,
        usageSource: options.usageSource,
        reader: new StreamReader(protocol, target),
        async open(request, abortSignal) {
          try {
            const { stream, response } = await model.doStream({
              ...callOptions(request, protocol, options),
              abortSignal,
            });
            return { headers: new Headers(response?.headers), events: stream };
          } catch (thrown) {
            throw failureOf(thrown, target);
          }
        },
      }),
  };
}
