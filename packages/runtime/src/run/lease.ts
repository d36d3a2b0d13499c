import type { ZhoutianError } from "@zhoutian/core";
import type { ConversationRow, MessageRow, ReceiptRow, RunRow, SendKeyRow, Verdict } from "@zhoutian/store";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Queue from "effect/Queue";
import type { Outcome } from "./outcome.ts";

/** What a send stores with the first Run of a new Conversation. */
export interface Beginning {
  readonly conversation: ConversationRow;
  readonly message: MessageRow;
  readonly sendKey: SendKeyRow | null;
}

/** A Run that is not stored yet. Its first decision is committed with it, which saves a commit and a claim. */
export interface Birth extends Beginning {
  readonly stored: Deferred.Deferred<Verdict, ZhoutianError>;
}

/** A worker's hold on one Run, and the way in for all that happens to it meanwhile. */
export class Lease {
  readonly claimed: RunRow;
  readonly outcomes: Queue.Queue<Outcome> = Effect.runSync(Queue.unbounded<Outcome>());
  /** On the monotonic clock: when the claim or the last renewal was sent. */
  confirmedAt: number;
  /** The worker is closing: writes finish, and everything else is handed on. */
  draining = false;
  /** The Run is being cancelled or is out of time, so its writes are to be aborted. */
  stopping = false;
  /** As last committed. */
  recoveries: number;
  /** Set for a Run that is born here, until its first commit. */
  birth: Birth | undefined;
  readonly #offered = new Map<ReceiptRow, Deferred.Deferred<boolean>>();
  #takesReceipts = true;

  constructor(claimed: RunRow, confirmedAt: number, birth?: Birth) {
    this.claimed = claimed;
    this.confirmedAt = confirmedAt;
    this.recoveries = claimed.recoveries;
    this.birth = birth;
  }

  drain(): void {
    this.draining = true;
    this.post({ type: "tick" });
  }

  post(outcome: Outcome): void {
    Queue.offerUnsafe(this.outcomes, outcome);
  }

  /** Tells the sender of a new Run whether it was stored. False if nobody was waiting to hear. */
  endBirth(exit: Exit.Exit<Verdict, ZhoutianError>): boolean {
    const { birth } = this;
    this.birth = undefined;
    return birth !== undefined && Deferred.doneUnsafe(birth.stored, exit);
  }

  /** Asks the Run to store a receipt with its next commit, and says whether it did. If not, the caller must. */
  offerReceipt(receipt: ReceiptRow): Effect.Effect<boolean> {
    return Effect.suspend(() => {
      if (!this.#takesReceipts) return Effect.succeed(false);
      const stored = Deferred.makeUnsafe<boolean>();
      this.#offered.set(receipt, stored);
      this.post({ type: "receipt", receipt });
      return Deferred.await(stored);
    });
  }

  answerReceipt(receipt: ReceiptRow, stored: boolean): void {
    const offered = this.#offered.get(receipt);
    this.#offered.delete(receipt);
    if (offered) Deferred.doneUnsafe(offered, Exit.succeed(stored));
  }

  /** True while its write still leaves this receipt to the Run. */
  isOffered(receipt: ReceiptRow): boolean {
    return this.#offered.has(receipt);
  }

  /** No commit of this hold can be relied on any more, so every write stores its own receipt. */
  refuseReceipts(): void {
    this.#takesReceipts = false;
    for (const receipt of this.#offered.keys()) this.answerReceipt(receipt, false);
  }
}
