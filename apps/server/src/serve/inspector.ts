import { startInspector } from "@zhoutian/inspect";
import type { Runtime, RuntimeOptions } from "@zhoutian/runtime";
import { print } from "../terminal/output.ts";

interface OpenInspector {
  adjust(options: RuntimeOptions): RuntimeOptions;
  /** Prints its link. */
  announce(runtime: Runtime): void;
  close(): Promise<void>;
}

/** The relay must exist before the runtime that reports to it, and replays from that runtime afterwards. */
export async function openInspector(): Promise<OpenInspector> {
  let source: Runtime;
  const { inspect, url, close } = await startInspector({ load: (runId) => source.trace(runId) });
  return {
    adjust: (options) => ({ ...options, inspect }),
    announce(runtime) {
      source = runtime;
      print(`\nOpen the inspector: ${url}`, "bold");
      print("Its page comes from stately.ai, and is given states, ids and counters but no message.", "dim");
    },
    close,
  };
}
