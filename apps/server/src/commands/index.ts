import type { Command } from "commander";
import { demo } from "./demo.ts";
import { runs } from "./runs.ts";
import { worker } from "./worker.ts";

/**
 * In the order of `--help`. All these files load on every start, so each imports the runtime, and anything else that
 * is slow to load, inside its action. An action fails by throwing an Error of one sentence; the process ends with it.
 */
export const COMMANDS: ReadonlyArray<(program: Command) => void> = [runs, worker, demo];
