import type { WorkerOptions } from "@zhoutian/runtime";
import type { Command } from "commander";
import { portNumber, withServiceFlags } from "../serve/flags.ts";
import type { LogFlags } from "../serve/telemetry.ts";
import { type RuntimeFlags, runtimeCommand, wholeNumber } from "../setup/flags.ts";
import { print } from "../terminal/output.ts";
import { stopRequested } from "../terminal/signals.ts";

export function worker(program: Command): void {
  withServiceFlags(runtimeCommand(program, "worker", "claim and carry out Runs until SIGTERM or SIGINT, then drain"))
    .option("--port <number>", "serve /healthz, /readyz and /metrics here (default: nowhere)", portNumber)
    .option("--lease-ms <ms>", "how long a silent worker keeps its Runs (default: 15000)", wholeNumber)
    .option("--concurrency <count>", "how many Runs it holds at once (default: 200)", wholeNumber)
    .action(async (flags: RuntimeFlags & WorkerOptions & LogFlags & { host: string; port?: number }) => {
      const stopped = stopRequested();
      const { withWatched } = await import("../serve/telemetry.ts");
      const { serveProbes } = await import("../serve/server.ts");
      const { leaseMs, concurrency, port } = flags;
      const options = { ...(leaseMs !== undefined && { leaseMs }), ...(concurrency !== undefined && { concurrency }) };
      await withWatched(flags, { worker: options }, async (watched) => {
        const { runtime, isDemo } = watched;
        const probes = port === undefined ? undefined : await serveProbes(watched, { ...flags, port });
        if (probes) print(`Health and metrics are at ${probes.url}.`);
        const agents = (await runtime.agents.list()).map(({ name }) => name).join(", ");
        print(`The worker is ready for ${agents}${isDemo ? ", with the offline demo model" : ""}.`);
        await stopped;
        print("Draining: writes in flight finish, and Runs are handed on.");
        await probes?.close();
      });
      print("The worker has stopped.");
    });
}
