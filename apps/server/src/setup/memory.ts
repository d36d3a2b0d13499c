import type { MemoryApi } from "@zhoutian/memory";
import type { Command } from "commander";
import { printJson } from "../terminal/output.ts";
import { type RuntimeFlags, withPaging } from "./flags.ts";

export interface OwnerFlags extends RuntimeFlags {
  readonly tenant?: string;
  readonly agent?: string;
  readonly user?: string;
}

export interface PageFlags extends OwnerFlags {
  readonly limit: number;
  readonly cursor?: string;
}

export const withOwner = (command: Command): Command =>
  command
    .option("--tenant <name>", "the tenant")
    .option("--agent <name>", "the agent")
    .option("--user <name>", "the end user");

export const withPage = (command: Command): Command => withPaging(withOwner(command));

export const ownerOf = ({ tenant, agent, user }: OwnerFlags) => ({ tenant, agent, user });

export const pageOf = (flags: PageFlags) => ({ ...ownerOf(flags), limit: flags.limit, cursor: flags.cursor });

export const loadMemoryOf = async () => (await import("@zhoutian/memory")).memoryOf;

/** Asks memory one thing, with no worker, and prints the result in words or as JSON. */
export async function askMemory<A>(
  flags: RuntimeFlags,
  ask: (memory: MemoryApi) => Promise<A>,
  show: (result: A) => void,
): Promise<void> {
  const { withRuntime } = await import("./open.ts");
  const memoryOf = await loadMemoryOf();
  const result = await withRuntime(flags, { worker: false }, ({ runtime }) => ask(memoryOf(runtime)));
  if (flags.json) printJson(result);
  else show(result);
}
