import { constants } from "node:os";

/** npm passes on a Ctrl-C that the terminal has already delivered. */
const ECHO_MS = 1000;

/** Resolves on the first SIGINT or SIGTERM. A later one ends the process at once. */
export function stopRequested(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const stop = (signal: NodeJS.Signals): void => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > ECHO_MS) process.exit(exitCodeOf(signal));
      resolve(signal);
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}

export const exitCodeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];
