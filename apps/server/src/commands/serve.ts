import { type Command, Option } from "commander";
import { portNumber, repeated, withServiceFlags } from "../serve/flags.ts";
import type { ServerFlags } from "../serve/server.ts";
import type { LogFlags } from "../serve/telemetry.ts";
import { type RuntimeFlags, runtimeCommand } from "../setup/flags.ts";
import { print } from "../terminal/output.ts";
import { stopRequested } from "../terminal/signals.ts";

export function serve(program: Command): void {
  const command = runtimeCommand(
    program,
    "serve",
    "serve the studio and the HTTP API, with a worker (the default command)",
  )
    .addOption(new Option("--port <number>", "0 picks a free one").env("PORT").argParser(portNumber).default(4000))
    .option("--no-worker", "leave the Runs to `zhoutian worker` processes")
    .addOption(new Option("--inspect", "show the live actors in the Stately inspector").conflicts("worker"))
    .option("--allow-origin <origin>", "another origin whose pages may call it; may be repeated", repeated);
  withServiceFlags(command).action(
    async (flags: RuntimeFlags & LogFlags & ServerFlags & { worker: boolean; inspect?: true }) => {
      const stopped = stopRequested();
      const { withWatched } = await import("../serve/telemetry.ts");
      const { serveApi } = await import("../serve/server.ts");
      const { welcome } = await import("../serve/welcome.ts");
      const inspector = flags.inspect && (await (await import("../serve/inspector.ts")).openInspector());
      await withWatched(flags, { worker: flags.worker && {}, adjust: inspector?.adjust }, async (watched) => {
        const serving = await serveApi(watched, flags);
        await welcome(watched, serving);
        inspector?.announce(watched.runtime);
        await stopped;
        print("Draining: streams resume elsewhere, writes in flight finish, and Runs are handed on.");
        await serving.close();
      }).finally(inspector?.close);
      print("The server has stopped.");
    },
  );
}
