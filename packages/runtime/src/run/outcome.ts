import type { Reason } from "@zhoutian/core";
import type { Mail, Observation, ReceiptRow } from "@zhoutian/store";
import type { Recalled } from "../context/recall.ts";
import type { Response } from "../model/attempt.ts";
import type { Verdict } from "../tools/judge.ts";

/**
 * Something that happened to a held Run. Outcomes are data, so that a decision which its inbox has overtaken can be
 * made again. One that no longer applies, such as a late response, is ignored.
 */
export type Outcome =
  /** Whatever the snapshot has under way belonged to an earlier holder. */
  | { readonly type: "claimed" }
  | { readonly type: "mail"; readonly mail: Mail }
  | { readonly type: "tick" | "grace.over" | "fenced" }
  | { readonly type: "stop"; readonly reason: Reason; readonly error: string }
  | {
      readonly type: "recalled";
      readonly turnId: string;
      readonly references: ReadonlyArray<string>;
      readonly recalled: Recalled;
    }
  | { readonly type: "response"; readonly modelCallId: string; readonly response: Response }
  | { readonly type: "receipt"; readonly receipt: ReceiptRow }
  | { readonly type: "call"; readonly id: string; readonly round: number; readonly news: CallNews };

export type CallNews =
  | { readonly type: "judged"; readonly verdict: Verdict }
  /** From a read. A write reports through a receipt. */
  | { readonly type: "observed"; readonly result: Observation; readonly isError: boolean }
  | { readonly type: "lost"; readonly doubt: string }
  | { readonly type: "reconciled"; readonly finding: "too_early" | "unknown" };
