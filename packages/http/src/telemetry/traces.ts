import { messageOf } from "@zhoutian/core";
import type { LogEntry, Runtime } from "@zhoutian/runtime";
import * as Effect from "effect/Effect";
import { FetchHttpClient } from "effect/http";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { OtlpExporter, OtlpResource, OtlpSerialization } from "effect/observability";
import { spansOf } from "./spans.ts";

export interface TraceOptions {
  /** An OTLP/HTTP traces endpoint, such as `http://localhost:4318/v1/traces`. */
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Default `http/protobuf`. */
  readonly protocol?: "http/protobuf" | "http/json";
  /** Default: OTEL_SERVICE_NAME, or else `zhoutian`. */
  readonly serviceName?: string;
  /** Told when spans are lost. Default: stderr. */
  readonly log?: (entry: LogEntry) => void;
}

export interface TraceExport {
  /** Sends what is left. Call it after the runtime's own `close`. */
  close(): Promise<void>;
}

/** Exports a span for each Run, model call and tool call that this process's worker ends. No Run waits for it. */
export async function exportTraces(runtime: Pick<Runtime, "observe">, options: TraceOptions): Promise<TraceExport> {
  const { url, headers, protocol, serviceName = process.env.OTEL_SERVICE_NAME || "zhoutian" } = options;
  const { log = ({ message }) => console.error(`zhoutian: ${message}`) } = options;
  const exporting = Effect.gen(function* () {
    const resource = yield* OtlpResource.fromConfig({ serviceName });
    const serialization = yield* OtlpSerialization.OtlpSerialization;
    const { push } = yield* OtlpExporter.make({
      label: "Zhoutian",
      url,
      headers,
      exportInterval: 1000,
      maxBatchSize: 1000,
      maxQueueSize: 20_000,
      shutdownTimeout: 3000,
      onDrop: (count) => log({ level: "warn", message: `${count} spans could not be exported; check the collector.` }),
      body: (spans) => [
        serialization.traces({ resourceSpans: [{ resource, scopeSpans: [{ scope: { name: "zhoutian" }, spans }] }] }),
        Effect.void,
      ],
    });
    yield* Effect.acquireRelease(
      Effect.sync(() => runtime.observe((committed) => spansOf(committed).forEach(push))),
      Effect.sync,
    );
  });
  const logger = Logger.make(({ message }) => log({ level: "warn", message: messageOf([message].flat()[0]) }));
  const managed = Layer.effectDiscard(exporting).pipe(
    Layer.provide([
      protocol === "http/json" ? OtlpSerialization.layerJson : OtlpSerialization.layerProtobuf,
      OtlpExporter.layerFlusher,
      FetchHttpClient.layer,
      Logger.layer([logger]),
    ]),
    ManagedRuntime.make,
  );
  await managed.runPromise(Effect.void);
  return { close: () => managed.dispose() };
}
