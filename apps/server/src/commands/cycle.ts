import type { BigCycle, CycleStatus } from "@zhoutian/core";
import type { Command } from "commander";
import { type ActFlags, actCommand, attributedCommand, jsonCommand } from "../setup/flags.ts";
import {
  askMemory,
  loadMemoryOf,
  type OwnerFlags,
  ownerOf,
  type PageFlags,
  pageOf,
  withOwner,
  withPage,
} from "../setup/memory.ts";
import { printList } from "../terminal/list.ts";
import { cycleStatus, printCandidate, printCycle, printLineage, printTriggers } from "../terminal/memory.ts";
import { print, printJson } from "../terminal/output.ts";
import { timeOf } from "../terminal/words.ts";

async function trigger(flags: ActFlags & OwnerFlags): Promise<void> {
  const { claimingOnly, withRuntime } = await import("../setup/open.ts");
  const memoryOf = await loadMemoryOf();
  const claimed: string[] = [];
  await withRuntime(flags, claimingOnly(flags, claimed), async ({ runtime }) => {
    const { cycles } = memoryOf(runtime);
    let cycle: BigCycle = await cycles.trigger({ ...ownerOf(flags), by: flags.by });
    if (flags.wait) {
      claimed.push((await runtime.runs.get(cycle.runId)).conversationId);
      cycle = await cycles.wait(cycle.id);
    }
    if (flags.json) printJson(cycle);
    else {
      printCycle(cycle);
      (await cycles.lineage(cycle.id)).candidates.forEach(printCandidate);
    }
    if (cycle.status === "failed") throw new Error(`The cycle ${cycleStatus(cycle)}, and changed nothing.`);
  });
}

export function cycle(program: Command): void {
  const group = program.command("cycle").description("list, trigger, explain and switch a character's BigCycles");
  withPage(jsonCommand(group, "list", "list cycles"))
    .option("--status <status>", "pending, running, completed or failed")
    .action((flags: PageFlags & { status?: CycleStatus }) =>
      printList(flags, {
        find: async (runtime) =>
          (await loadMemoryOf())(runtime).cycles.list({ ...pageOf(flags), status: flags.status }),
        none: "There are no cycles.",
        heading: ["CYCLE", "CREATED", "AGENT", "USER", "STATUS"],
        row: (each) => [each.id, timeOf(each.createdAt), each.agent, each.user, cycleStatus(each)],
      }),
    );
  withOwner(actCommand(group, "trigger", "start a cycle over one end user's Runs, and finish it")).action(trigger);
  jsonCommand(group, "explain <cycle>", "show its trigger, phases and candidates, and the Runs that it read").action(
    (id: string, flags: OwnerFlags) => askMemory(flags, ({ cycles }) => cycles.lineage(id), printLineage),
  );
  withOwner(jsonCommand(group, "outlook", "show where one end user's triggers stand")).action((flags: OwnerFlags) =>
    askMemory(
      flags,
      ({ cycles }) => cycles.outlook(ownerOf(flags)),
      (snapshot) => {
        print(snapshot.heldBy ? `No cycle is due: ${snapshot.heldBy}.` : "A cycle is due.");
        printTriggers(snapshot);
      },
    ),
  );
  for (const [word, on] of [
    ["on", true],
    ["off", false],
  ] as const) {
    withOwner(attributedCommand(group, word, `switch cycles ${word}, for a character or for one end user`)).action(
      (flags: ActFlags & OwnerFlags) =>
        askMemory(
          flags,
          ({ cycles }) => cycles.switch({ ...ownerOf(flags), on, by: flags.by }).then(() => ({ on })),
          () => print(`Cycles are switched ${word}${flags.user ? ` for ${flags.user}` : ""}.`),
        ),
    );
  }
}
