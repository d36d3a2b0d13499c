import type * as Effect from "effect/Effect";
import { InvalidConfig } from "../errors.ts";
import type { ArtifactPage } from "../records/content.ts";
import { isGrant } from "../rules/grants.ts";
import type { Awaitable } from "./awaitable.ts";
import { type ContextOf, describeContext } from "./input-context.ts";
import { requireKnownOptions } from "./known-options.ts";
import type { Consequence, PolicyRule } from "./policy.ts";
import {
  type DescribedSchema,
  describeSchema,
  describeValue,
  type Infer,
  type InferGiven,
  type InputSchema,
} from "./schema/input-schema.ts";
import type { ToolFiles } from "./tool-files.ts";

/**
 * Throw this when a tool definitely failed and, unless it is `partial`, changed nothing. The model and the end user see
 * its message, and no other error's.
 */
export class ToolError extends Error {
  readonly _tag = "ToolError";
  override readonly name = "ToolError";
  /** The write failed, but some of it may have happened. The model is told so, and a repeat goes to a person. */
  readonly partial: boolean;

  constructor(message?: string, options?: { readonly cause?: unknown; readonly partial?: boolean }) {
    super(message, options);
    this.partial = options?.partial ?? false;
  }
}

/** By tag, so that it holds across two copies of this package. */
export const isToolError = (thrown: unknown): thrown is ToolError =>
  thrown instanceof Error && "_tag" in thrown && thrown._tag === "ToolError";

export interface DeferOptions {
  /** Default: the agent's `approvalExpiryMs`. */
  readonly expiresInMs?: number;
  /** The model is told that the call is pending, and the chat goes on. */
  readonly background?: boolean;
}

export interface ApprovalOptions {
  /** Default `operator`. `user` lets the end user decide too. */
  readonly by?: "operator" | "user";
  /** The model is told that the call is pending, and the chat goes on. */
  readonly background?: boolean;
  /** The fields of the input that the approver may change. */
  readonly editable?: ReadonlyArray<string>;
  /** Default true. With false, a call asks only when a Policy rule says so, and the rule names the approver. */
  readonly always?: boolean;
}

export interface ToolContext<Context = unknown> {
  /** Of the input that this call serves, on any worker and after any wait. */
  readonly context: ContextOf<Context>;
  readonly toolCallId: string;
  /** Leaves the call open when `execute` returns, until `toolCalls.complete` gives its result. */
  defer(options?: DeferOptions): void;
  /** A signed link that completes this call and no other. It needs the runtime's `callbacks` option. */
  callbackUrl(): string;
  /** Aborted by a timeout, a deadline or a cancel. */
  readonly signal: AbortSignal;
  /** The same for every attempt at this call, on every worker. Pass it to whatever receives the write. */
  readonly idempotencyKey: string;
  readonly attempt: number;
  readonly tenant: string;
  readonly user: string | null;
  readonly runId: string;
  readonly conversationId: string;
  /** Reaches only hosts that the Run has a `network:` grant for, and stops with `signal`. */
  readonly fetch: typeof fetch;
  /** Tells listeners, the end user too, how the call is going. The model does not see it. It never throws or waits. */
  progress(data: unknown): void;
  readonly files: ToolFiles;
  /** Hands the Conversation over, in the Commit that stores a successful result. This Turn still gives its answer. */
  assign(to: ({ readonly person: true } | { readonly agent: string }) & { readonly note?: string }): void;
  /** This Conversation's events whose time has not come. A change is stored with a successful result, or not at all. */
  readonly events: {
    /** Gives the event's id. Without `at`, it is taken after this Run. */
    schedule(event: { readonly text: string; readonly at?: number }): Promise<string>;
    /** Soonest first. `byTool` is false for one that an operator or server code sent. */
    list(): Promise<{ readonly id: string; readonly text: string; readonly at: number; readonly byTool: boolean }[]>;
    /** Says whether there was such an event. */
    cancel(id: string): Promise<boolean>;
  };
  readonly artifacts: {
    /** Stores text and returns its id. */
    create(name: string, text: string): Promise<string>;
    /** Reads what this Run made or was given. */
    read(id: string, page?: number): Promise<ArtifactPage>;
  };
}

export type Reconciliation =
  { readonly status: "done"; readonly result: unknown } | { readonly status: "not_done" | "unknown" };

type Reconciling = Awaitable<Reconciliation> | AsyncGenerator<unknown> | Generator<unknown>;

export interface ToolDefinition<S extends InputSchema = InputSchema, Context = unknown, Returned = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: S;
  /** A read is repeated after a crash. A write never is, unless it is proved not to have happened. */
  readonly effect: "read" | "write";
  /** Who must approve each call: `true` is an operator, `"user"` also the end user. Default: `true` for a write. */
  readonly approval?: boolean | "user" | ApprovalOptions;
  /** Rules for this tool alone, which get its input as `execute` does. */
  readonly policy?: PolicyRule<Context, Infer<S>> | ReadonlyArray<PolicyRule<Context, Infer<S>>>;
  /** What `toolCalls.complete` accepts for a deferred call. Default: any JSON. */
  readonly result?: InputSchema;
  /** Change it when the tool's meaning changes: approvals given to another version are asked for again. */
  readonly version?: string;
  /** Default 60,000. */
  readonly timeoutMs?: number;
  /** Grants that it needs besides `tool:<name>`, such as `network:api.example.com` or `data:orders`. */
  readonly requires?: ReadonlyArray<string>;
  /** For Policy rules. Default: `none` for a read, `irreversible` for a write. */
  readonly consequence?: Consequence;
  /** Names the origin of its results to the model. Default `tool:<name>`. */
  readonly source?: string;
  /** Identical writes are normal for it, as for "next page". Otherwise a Turn's third goes to a person. */
  readonly repeatable?: boolean;
  /** Hosts, such as `files.example.com` or `*.example.com`, whose signed links in its results are not redacted. */
  readonly signedLinks?: ReadonlyArray<string>;
  /**
   * A string result reaches the model as it is; anything else as JSON. A generator's last value is its result. At any
   * depth, an image's bytes, a Blob of them or `{ type: "image", mediaType, data }` in base64 is shown as an image.
   */
  execute(input: Infer<S>, context: ToolContext<Context>): Returned;
  /** Asks the receiver whether the write with this key happened. */
  reconcile?(idempotencyKey: string, context: ToolContext<Context> & { readonly input: Infer<S> }): Reconciling;
  /** Says whether a thrown error proves that the write changed nothing. */
  classifyError?(error: unknown): "failed" | "unknown";
}

/** A question to the end user, or code that runs in their browser. `toolCalls.complete` gives its result. */
export interface UserToolDefinition<S extends InputSchema = InputSchema>
  extends Pick<ToolDefinition<S>, "name" | "description" | "input" | "version" | "requires" | "source"> {
  readonly answeredBy: "user";
  readonly result: InputSchema;
  readonly effect?: "read";
}

type Defaulted = "version" | "timeoutMs" | "requires" | "consequence" | "source" | "repeatable" | "signedLinks";

/** What a workflow's code gets of a call: what completes it, if the tool has a `result`, or what `execute` returns. */
export type ToolValue<Returned, Result = never> = [Result] extends [never]
  ? Returned extends Effect.Effect<infer A, unknown, unknown>
    ? A
    : Awaited<Returned> extends AsyncIterable<unknown> | Iterator<unknown> | Response | Blob
      ? unknown
      : Awaited<Returned>
  : Infer<Result>;

/** `Context` is what it needs of its agent's context. */
export interface Tool<Context = unknown, Input = unknown, Output = unknown>
  extends Required<Pick<ToolDefinition, "name" | "description" | "effect" | Defaulted>>,
    Pick<ToolDefinition, "classifyError"> {
  readonly input: DescribedSchema;
  readonly approval: boolean | "user";
  /** These two are of its approvals. */
  readonly background: boolean;
  readonly editable: ReadonlyArray<string>;
  readonly result?: DescribedSchema;
  readonly answeredBy?: "user";
  /** Only types, for `step.tool`. */
  readonly "~types"?: { readonly input: Input; readonly output: Output };
  readonly policy?: ReadonlyArray<PolicyRule<unknown, unknown>>;
  readonly context?: DescribedSchema;
  /** Only a type, which keeps the tool off an agent whose context lacks what it reads. */
  readonly "~context"?: (context: Context) => void;
  execute(input: unknown, context: ToolContext): Awaitable<unknown>;
  reconcile?(idempotencyKey: string, context: ToolContext & { readonly input: unknown }): Reconciling;
}

/** What every provider accepts as a tool's name. */
export const PORTABLE_NAME = /^[a-zA-Z0-9_-]{1,64}$/;

const OPTIONS: ReadonlyArray<keyof ToolDefinition | keyof UserToolDefinition | "context"> = [
  "name",
  "description",
  "input",
  "effect",
  "approval",
  "policy",
  "context",
  "result",
  "answeredBy",
  "version",
  "timeoutMs",
  "requires",
  "consequence",
  "source",
  "repeatable",
  "signedLinks",
  "execute",
  "reconcile",
  "classifyError",
];
const HOST = /^(\*\.)?[\w-]+(\.[\w-]+)*$/;
const CONSEQUENCES: ReadonlyArray<Consequence> = ["none", "reversible", "irreversible"];

/** The runtime opens a Wait in place of running such a tool. */
function unanswered(): never {
  throw new ToolError("Only the user can answer this tool.");
}

export function defineTool<S extends InputSchema, Result extends InputSchema = InputSchema>(
  definition: { readonly result: Result } & UserToolDefinition<S>,
): Tool<unknown, InferGiven<S>, Infer<Result>>;
/** `context` is the agent's context schema, or the part of it that the tool reads. */
export function defineTool<
  S extends InputSchema,
  C extends InputSchema,
  Returned = unknown,
  Result extends InputSchema = never,
>(
  definition: { readonly context: C; readonly result?: Result } & ToolDefinition<S, NoInfer<Infer<C>>, Returned>,
): Tool<Infer<C>, InferGiven<S>, ToolValue<Returned, NoInfer<Result>>>;
export function defineTool<
  S extends InputSchema,
  Context = unknown,
  Returned = unknown,
  Result extends InputSchema = never,
>(
  definition: { readonly result?: Result } & ToolDefinition<S, Context, Returned>,
): Tool<Context, InferGiven<S>, ToolValue<Returned, NoInfer<Result>>>;
export function defineTool<S extends InputSchema>(given: ToolDefinition<S> | UserToolDefinition<S>): Tool {
  const { answeredBy } = given as Partial<UserToolDefinition>;
  const definition = (answeredBy ? { effect: "read", execute: unanswered, ...given } : given) as ToolDefinition<S>;
  const { name, effect, timeoutMs = 60_000, requires = [], approval: asked = effect === "write", result } = definition;
  const options: ApprovalOptions = asked instanceof Object ? asked : {};
  const { by = "operator", background = false, editable = [], always = true } = options;
  const approval = asked instanceof Object ? always && (by === "operator" || by) : asked;
  const policy = [definition.policy ?? []].flat() as NonNullable<Tool["policy"]>;
  const { context } = given as { readonly context?: InputSchema };
  const check = (holds: boolean, rule: string): void => {
    if (!holds) throw new InvalidConfig({ message: `Tool ${JSON.stringify(name)} needs ${rule}.` });
  };
  const { source = `tool:${name}`, consequence = effect === "write" ? "irreversible" : "none" } = definition;
  const { repeatable = false, signedLinks = [] } = definition;
  requireKnownOptions(definition, OPTIONS, `tool ${JSON.stringify(name)}`);
  requireKnownOptions(
    options,
    ["by", "background", "editable", "always"],
    `the approval of tool ${JSON.stringify(name)}`,
  );
  check(typeof name === "string" && PORTABLE_NAME.test(name), "a name of 1 to 64 letters, digits, _ or -");
  check(typeof definition.description === "string", "a description, which tells the model when to use it");
  check(effect === "read" || effect === "write", 'effect: "read" or "write", to know whether it may be repeated');
  check(typeof definition.execute === "function", "an execute function");
  check(typeof approval === "boolean" || approval === "user", 'approval to be true, false or "user"');
  check(typeof background === "boolean", "approval.background to be true or false");
  check(always === true || always === false, "approval.always to be true or false");
  check(
    always || options.by === undefined,
    "no approval.by with always: false, since the rule that asks names the approver",
  );
  check(
    policy.every((rule) => typeof rule === "function"),
    "policy to be a function, or a list of them",
  );
  check(answeredBy === undefined || answeredBy === "user", 'answeredBy to be "user"');
  if (answeredBy) {
    check(result !== undefined, "a result schema, to check the user's answer");
    check(definition.execute === unanswered && effect === "read", "no execute and no write, since the user answers it");
  }
  check(CONSEQUENCES.includes(consequence), `consequence to be one of ${CONSEQUENCES.join(", ")}`);
  check(Number.isInteger(timeoutMs) && timeoutMs > 0, "timeoutMs to be a positive whole number");
  check(Array.isArray(requires) && requires.every(isGrant), 'requires to list grants such as "data:orders"');
  check(/^[\w:./-]+$/.test(source), "a source of letters, digits and : . / _ -");
  check(typeof repeatable === "boolean", "repeatable to be true or false");
  check(
    Array.isArray(signedLinks) && signedLinks.every((host) => HOST.test(host)),
    'signedLinks to list hosts such as "files.example.com" or "*.example.com"',
  );
  const input = describeSchema(definition.input, `The input of tool "${name}"`);
  const fields = Object.keys(input.jsonSchema.properties ?? {});
  check(
    Array.isArray(editable) && editable.every((field) => fields.includes(field)),
    `approval.editable to list fields of its input (${fields.join(", ")})`,
  );
  return {
    ...(definition as ToolDefinition),
    input,
    result: result && describeValue(result, `The result of tool "${name}"`),
    context: context && describeContext(context, `tool "${name}"`),
    policy,
    approval,
    background,
    editable,
    version: definition.version ?? "1",
    timeoutMs,
    requires,
    consequence,
    source,
    repeatable,
    signedLinks,
  };
}
