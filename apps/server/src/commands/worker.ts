import type { WorkerOptions } from "@zhoutian/runtime";
import type { Command } from "commander";
import { type RuntimeFlags, runtimeCommand, wholeNumber } from "../setup/flags.ts";
import { print } from "../terminal/output.ts";
import { stopRequested } from "../terminal/signals.ts";

export function worker(program: Command): void {
  runtimeCommand(program, "worker", "claim and carry out Runs until SIGTERM or SIGINT, then drain")
    .option("--lease-ms <ms>", "how long a silent worker keeps its Runs (default: 15000)", wholeNumber)
    .option("--concurrency <count>", "how many Runs it holds at once (default: 200)", wholeNumber)
    .action(async (flags: RuntimeFlags & WorkerOptions) => {
      const stopped = stopRequested();
      const { withRuntime } = await import("../setup/open.ts");
      const { leaseMs, concurrency } = flags;
      const options = { ...(leaseMs !== undefined && { leaseMs }), ...(concurrency !== undefined && { concurrency }) };
      await withRuntime(flags, { worker: options }, async ({ runtime, isDemo }) => {
        const agents = (await runtime.agents.list()).map(({ name }) => name).join(", ");
        print(`The worker is ready for ${agents}${isDemo ? ", with the offline demo model" : ""}.`);
        await stopped;
        print("Draining: writes in flight finish, and Runs are handed on.");
      });
      print("The worker has stopped.");
    });
}
