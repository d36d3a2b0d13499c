import { print } from "../terminal/output.ts";

/** A Run that hangs fails its demo after this long. */
export const PATIENCE_MS = 60_000;

/** Shows a claim, or ends the demo if it does not hold. */
export function check(holds: unknown, claim: string): asserts holds {
  if (!holds) throw new Error(`The demo failed, since this is not so: ${claim}`);
  print(`  ✓ ${claim}`);
}
