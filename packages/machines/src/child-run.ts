import { addSpend, type Spend, type Verification } from "@zhoutian/core";
import { assign, sendParent, setup } from "xstate";

export interface ChildRunInput {
  readonly childId: string;
  readonly agent: string;
  /** The call that started it. Unless it runs in the background, its handoff is that call's result. */
  readonly toolCallId: string;
  readonly background: boolean;
  /** Set aside from the parent's budget until the handoff. */
  readonly share: Spend;
}

export interface ChildRunContext extends ChildRunInput {
  readonly slots: number;
  /** Its last message, from which it goes on if it is sent back. */
  readonly headId: string | null;
}

export type ChildRunEvent =
  | { type: "admit"; slots: number }
  | { type: "handoff"; spent: Spend; headId: string | null }
  | { type: "present" | "accept" | "send_back" | "close" };

export interface ChildRunOutput {
  readonly childId: string;
  readonly verification: Verification;
}

/** A parent's view of one child, which is a Run of its own. `live` is left once, so its share comes back once. */
export const childRunMachine = setup({
  types: {
    context: {} as ChildRunContext,
    events: {} as ChildRunEvent,
    input: {} as ChildRunInput,
    output: {} as ChildRunOutput,
  },
  actions: {
    returnShare: sendParent(({ context: { childId, share, slots } }, spent: Spend) => ({
      type: "child.returned",
      childId,
      share,
      slots,
      spent: addSpend(spent, { children: 1 }),
    })),
  },
}).createMachine({
  id: "childRun",
  context: ({ input }) => ({ ...input, slots: 0, headId: null }),
  output: ({ context, event }) => ({ childId: context.childId, verification: event.output as Verification }),
  initial: "live",
  states: {
    live: {
      initial: "queued",
      states: {
        queued: { on: { admit: { target: "running", actions: assign({ slots: ({ event }) => event.slots }) } } },
        running: {},
      },
      on: {
        handoff: {
          target: "handed_off",
          actions: [
            assign({ headId: ({ event }) => event.headId }),
            { type: "returnShare", params: ({ event }) => event.spent },
          ],
        },
      },
    },
    handed_off: { on: { present: "verifying", close: "unverified" } },
    /** The coordinator has the handoff before it. Answering without sending it back accepts it. */
    verifying: { on: { accept: "accepted", send_back: "sent_back", close: "unverified" } },
    accepted: { type: "final", output: "accepted" },
    sent_back: { type: "final", output: "sent_back" },
    unverified: { type: "final", output: "unverified" },
  },
});
