import type { Runtime } from "@zhoutian/runtime";
import type { ListFlags } from "../setup/flags.ts";
import { print, printJson, printTable } from "./output.ts";

interface Listing<A> {
  find(runtime: Runtime): Promise<A[]>;
  readonly none: string;
  readonly heading: ReadonlyArray<string>;
  row(item: A): ReadonlyArray<string>;
}

export function offerNextPage(page: ReadonlyArray<{ readonly id: string }>, limit: number): void {
  if (page.length === limit) print(`For older ones, add --cursor ${page.at(-1)?.id}`, "dim");
}

/** Reads one page, with no worker, and prints it as a table or as JSON. */
export async function printList<A extends { readonly id: string }>(
  flags: ListFlags,
  listing: Listing<A>,
): Promise<void> {
  const { withRuntime } = await import("../setup/open.ts");
  const found = await withRuntime(flags, { worker: false }, ({ runtime }) => listing.find(runtime));
  if (flags.json) return printJson(found);
  if (found.length === 0) return print(listing.none);
  printTable([listing.heading, ...found.map(listing.row)]);
  offerNextPage(found, flags.limit);
}
