import { relative } from "node:path";
import type { RuntimeFlags } from "../setup/flags.ts";

/** So that a shell reads it as one word. */
export const quoted = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** How the user reached this process. */
function program(): string {
  const { npm_lifecycle_event: script, npm_lifecycle_script: line = "" } = process.env;
  const path = process.argv[1] ?? "";
  if (script === "start" && /zhoutian(\.js)?$/.test(line)) return "npm start --";
  if (script === "npx" || path.includes("node_modules")) return "npx zhoutian";
  return path.endsWith(".js") ? `node ${quoted(relative(".", path))}` : "zhoutian";
}

/** Output ends up in logs. The driver reads PGPASSWORD in its place. */
function withoutPassword(database: string): string {
  const url = URL.canParse(database) ? new URL(database) : undefined;
  if (!url || !(url.password || url.searchParams.has("password"))) return database;
  url.password = "";
  url.searchParams.delete("password");
  return url.href;
}

export const hidesPassword = ({ database }: RuntimeFlags): boolean =>
  database !== undefined && withoutPassword(database) !== database;

/** A command to copy, which reaches the same agents, database and model as this one. */
export function commandLine({ config, database, model, baseUrl }: RuntimeFlags, ...words: string[]): string {
  const carried = { config, database: database && withoutPassword(database), model, "base-url": baseUrl };
  const flags = Object.entries(carried).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  return [program(), ...[...words, ...flags].map(quoted)].join(" ");
}
