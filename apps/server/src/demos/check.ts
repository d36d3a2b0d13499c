import { print } from "../terminal/output.ts";

/** Shows a claim, or ends the demo if it does not hold. */
export function check(holds: unknown, claim: string): asserts holds {
  if (!holds) throw new Error(`The demo failed, since this is not so: ${claim}`);
  print(`  ✓ ${claim}`);
}
