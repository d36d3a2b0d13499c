import { InvalidConfig } from "../errors.ts";

/** A misspelt `approval` or `baseURL` must not pass as its default. `owner` is such as `tool "refund"`. */
export function requireKnownOptions(options: object, known: ReadonlyArray<string>, owner: string): void {
  const [unknown] = Object.entries(options).find(([name, value]) => value !== undefined && !known.includes(name)) ?? [];
  if (unknown === undefined) return;
  throw new InvalidConfig({ message: `There is no option "${unknown}" for ${owner}; it takes: ${known.join(", ")}.` });
}
