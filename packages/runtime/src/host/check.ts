import { compileAgents } from "../agents/catalog.ts";
import { type RuntimeOptions, settingsOf } from "./options.ts";

/** Throws what `createRuntime` would for these options, without touching a database. Gives the agents' names. */
export async function checkOptions(options: RuntimeOptions): Promise<string[]> {
  const { agents, models } = settingsOf(options);
  return [...(await compileAgents(agents, models)).keys()];
}
