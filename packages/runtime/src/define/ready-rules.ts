// Ready-made Policy rules. They ask for approval by the data that a tool uses, by whether it can be undone, or by what
// the model has read.
import { InvalidConfig, isGrant, isGranted, type PolicyDecision, type PolicyRequest } from "@zhoutian/core";
import * as Schema from "effect/Schema";
import { decodeConfig } from "./decode.ts";

/** It reads neither input nor context, so it fits a runtime, any agent and any tool. */
export type ReadyRule = (request: Pick<PolicyRequest, "tool" | "situation">) => PolicyDecision | undefined;

export interface AskOptions {
  /** `user` lets the end user approve. Default `operator`. */
  readonly approver?: "operator" | "user";
}

export interface UntrustedOptions extends AskOptions {
  /** Sources that hold nothing that an outsider wrote, such as `tool:lookup`. A last `*` stands for any ending. */
  readonly trusted?: ReadonlyArray<string>;
}

const Ask = Schema.Struct({ approver: Schema.optionalKey(Schema.Literals(["operator", "user"])) });
const Untrusted = Schema.Struct({ ...Ask.fields, trusted: Schema.optionalKey(Schema.Array(Schema.NonEmptyString)) });

/** What the runtime, an operator or the agent's author wrote. */
const OWN_SOURCES = ["runtime", "operator", "skill"];

/** Asks before any call of a tool that `requires` one of these, such as `data:payments`, or with `data:*` any data. */
export function askForData(names: string | ReadonlyArray<string>, options: AskOptions = {}): ReadyRule {
  const { approver } = decodeConfig(Ask, options, "the options of askForData()");
  const grants = [names].flat().map((name) => (/^\w+:/.test(name) ? name : `data:${name}`));
  if (!names?.length || !grants.every((grant) => isGrant(grant) && grant.startsWith("data:"))) {
    throw new InvalidConfig({ message: 'askForData() needs one or more data grants, such as "data:payments".' });
  }
  return ({ tool }) => {
    // A tool that requires `data:*` may touch what is named here.
    const used = tool.requires.filter((need) => isGranted(grants, need) || need === "data:*");
    if (used.length === 0) return undefined;
    return { level: "ask", reason: `it uses ${used.join(", ")}`, rule: "askForData", approver };
  };
}

/** Asks before a call whose `consequence` is `irreversible`, as a write's is unless its tool says otherwise. */
export function askIfIrreversible(options: AskOptions = {}): ReadyRule {
  const { approver } = decodeConfig(Ask, options, "the options of askIfIrreversible()");
  return ({ tool }) =>
    tool.consequence === "irreversible"
      ? { level: "ask", reason: "it cannot be undone", rule: "askIfIrreversible", approver }
      : undefined;
}

/** Asks before a write once the model has read a result or an attachment from any source that is not `trusted`. */
export function askAfterUntrusted(options: UntrustedOptions = {}): ReadyRule {
  const { approver, trusted = [] } = decodeConfig(Untrusted, options, "the options of askAfterUntrusted()");
  const patterns = [...OWN_SOURCES, ...trusted];
  const isTrusted = (source: string): boolean =>
    patterns.some((each) => (each.endsWith("*") ? source.startsWith(each.slice(0, -1)) : source === each));
  return ({ tool, situation }) => {
    const untrusted = tool.effect === "write" ? situation.observed.filter((source) => !isTrusted(source)) : [];
    if (untrusted.length === 0) return undefined;
    const reason = `it is a write after untrusted content from ${untrusted.join(", ")}`;
    return { level: "ask", reason, rule: "askAfterUntrusted", approver };
  };
}
