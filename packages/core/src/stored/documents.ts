// The JSON that the tables' opaque columns hold.

import type { AssistantPart, ModelMessage, ModelRequest } from "../ports/model.ts";
import type { Tool } from "../ports/tool.ts";
import type { AssignRequest } from "../records/assignment.ts";
import type {
  Download,
  Json,
  JsonObject,
  JsonSchema,
  MessageFile,
  ToolCallPart,
  ToolResultPart,
} from "../records/content.ts";
import type { MessageGuard } from "../records/guards.ts";
import type { Handoff, Run } from "../records/run.ts";
import type { UsageTotal } from "../records/usage.ts";
import type { RunBudget } from "../rules/budget.ts";
import type { TraceLink } from "../rules/traceparent.ts";

/** What a replay answers again, and how. */
export interface ReplaySpec {
  /** The original, and whose it was. */
  readonly of: string;
  readonly conversationId: string;
  readonly user: string | null;
  readonly isChild: boolean;
  /** The agent that answers. The Run's own `agent` is the original's. */
  readonly agent: string;
  readonly model?: string;
  readonly persona?: string;
  readonly freshBrief?: boolean;
  /** Only the process that started it has that agent. */
  readonly pinned: boolean;
  /** It scores this replay of the original. */
  readonly judges?: string;
}

/** Fixed when a Run is created. */
export interface RunSpec {
  readonly agentDigest: string;
  readonly budget: RunBudget;
  readonly grants: ReadonlyArray<string>;
  /** What the sender asked for, when that differs from the agent's own budget and grants. */
  readonly narrowed?: string;
  /** Artifacts that its parent shared with it. */
  readonly artifactIds?: ReadonlyArray<string>;
  /** Of all its input, and its children's. Input with another context gets a Run of its own. */
  readonly context?: JsonObject;
  /** On a child: the coordinator whose handoff guards check its answer, and how often they have sent the task back. */
  readonly verifier?: string;
  readonly sentBack?: number;
  /** No later input joins this Run. */
  readonly single?: boolean;
  readonly replay?: ReplaySpec;
  /** Code chooses its steps. */
  readonly workflow?: true;
  /** It is a workflow's child, whose whole answer goes to that code. */
  readonly ofWorkflow?: true;
  /** A child that goes on from one of a Run that was retried. */
  readonly resumed?: true;
}

/** What a part holds of a file, whose bytes are in the `files` table. */
export interface StoredFile extends Omit<MessageFile, "data"> {
  /** On the high side. A file from release 0.1 has none: it was stored as it came, and nothing has read it. */
  readonly tokens?: number;
  /** Of a text file: its tokens on the low side, and its text, without the middle if it is long. */
  readonly leastTokens?: number;
  readonly excerpt?: string;
}

export type StoredResult = Omit<ToolResultPart, "files"> & { readonly files?: ReadonlyArray<StoredFile> };

/** A request before its files are loaded. */
export type PlannedRequest = ModelRequest<StoredFile>;
export type PlannedMessage = ModelMessage<StoredFile>;

export type Assigning = AssignRequest;

/** What a tool asked of its Conversation. It travels with the result, and no Message keeps it. */
export interface CallEffects {
  readonly assign?: Assigning;
  /** An event goes by the id of its Run. */
  readonly schedule?: ReadonlyArray<{ readonly id: string; readonly text: string; readonly at: number }>;
  readonly cancel?: ReadonlyArray<string>;
}

export type Observation = { readonly effects?: CallEffects } & Pick<
  MessageBody,
  "value" | "resumeId" | "unknownAttempt"
> &
  Pick<StoredResult, "source" | "text" | "artifactId" | "files" | "downloads" | "partial" | "cause">;

/** What a Run has come to so far. Bounded by its limit on children. */
export interface RunDetail {
  readonly error?: string;
  readonly answerIds?: ReadonlyArray<string>;
  /** The latest Turn that an event began. A compaction may take the event itself off the path. */
  readonly eventTurnId?: string;
  /** The answer is JSON. */
  readonly structured?: boolean;
  /** That JSON, where it differs from the answer's text. */
  readonly output?: Run["output"];
  readonly childUsage?: UsageTotal;
  readonly verifications?: Run["verifications"];
  /** What a child put forward for its handoff. */
  readonly cited?: Pick<Handoff, "evidenceIds" | "artifactIds" | "unfinished">;
  /** A child's answer, as an observation. */
  readonly conclusion?: Observation;
  /** A child's writes whose outcome it never learned. */
  readonly doubts?: ReadonlyArray<string>;
  /** Evidence and artifacts that its children handed to it. */
  readonly receivedIds?: ReadonlyArray<string>;
  readonly handoff?: Handoff;
  /** On a child: what its tools made for the end user, which goes up with its handoff. */
  readonly downloads?: ReadonlyArray<Download>;
  /** The requests that sent its newest inputs. */
  readonly links?: ReadonlyArray<TraceLink>;
  /** The limit that kept it from taking its next input. */
  readonly declinedFor?: NonNullable<Run["reason"]>;
  readonly pausedBy?: "operator" | "user";
  /** When its latest backoff ends, or the quota that stopped it lifts. */
  readonly retryAt?: number;
  /** The failed Run that this one goes on from, who asked for that, and the input that is still to be answered. */
  readonly retry?: { readonly of: string; readonly by: string | null; readonly inputId: string };
  /** The name of whoever paused it. */
  readonly pauser?: string;
  readonly cancelledBy?: string;
  /** A guard's open ModelCall, so that whoever takes the Run over can close it. */
  readonly guardCall?: {
    readonly row: { readonly id: string };
    readonly maxOutputTokens: number;
    readonly cappedBy?: NonNullable<Run["reason"]>;
  };
  /** What a handoff guard asked of this child when it refused its answer. */
  readonly feedback?: string;
  /** For each of a replay's calls, the original's call whose result it got. */
  readonly matched?: Readonly<Record<string, string>>;
  /** On a workflow that has ended: the end of the side branch that holds its steps. */
  readonly lastStepId?: string;
  /** The Turn in which a tool handed the Conversation over. It may finish though a person has it. */
  readonly handingTurnId?: string;
  /** The time that its event was sent for, or that of the tick of this schedule. */
  readonly dueAt?: number;
  readonly schedule?: string;
}

/** A stored tool call has the runtime's id; `providerId` is the one that the model gave it. */
export type StoredCall = ToolCallPart & {
  readonly providerId?: string;
  /** In a workflow: which of the code's steps it is, from 0, and the message that a child of a retry goes on from. */
  readonly step?: number;
  readonly resumes?: string;
  /** What that version of the tool's schema made of the input. `input` is absent when it changed nothing. */
  readonly parsed?: { readonly toolDigest: string; readonly input?: Json };
};

export type StoredPart = (AssistantPart & Pick<StoredCall, "providerId" | "parsed">) | StoredFile | StoredResult;

/** A part of a stored message that a model is not shown. */
export interface Omission {
  readonly id: string;
  /**
   * The file numbered `at`, the text after `at` characters, the provider's own data, or everything. An
   * `old_file` is one that newer files leave no room for.
   */
  readonly omit: "file" | "old_file" | "tail" | "native" | "content";
  readonly at?: number;
}

/** What an agent's requests take from its code. It is stored once, under its digest. */
export interface Definition {
  readonly name: string;
  readonly instructions: string;
  /** All that it has. What a Run is offered follows from its grants. */
  readonly tools: ReadonlyArray<DefinedTool>;
  readonly output?: { readonly jsonSchema: JsonSchema };
  /** What its extension renders recalled text with, and the names of its own context providers. */
  readonly memory?: object;
  readonly providers: ReadonlyArray<string>;
}

export interface DefinedTool {
  readonly tool: Pick<Tool, "name" | "description" | "requires"> & {
    readonly input: { readonly jsonSchema: JsonSchema };
  };
  readonly builtin?: string;
}

/** A guard's question, in the pieces that lie around the text that it checked. `text` is null if it did not quote that. */
export interface QuestionFrame {
  readonly system: ReadonlyArray<string>;
  readonly text: ReadonlyArray<string> | null;
  readonly output?: JsonSchema;
}

/** What shaped one request, apart from its Definition, its Turn and its path. */
export interface Recipe {
  /** Its route had no vision. */
  readonly blind?: true;
  /** What it left out on trial. */
  readonly trial?: ReadonlyArray<Omission>;
  /** The start of layer 4's digest. */
  readonly memory?: string;
  /** The digest under which its notice of hidden writes is stored. */
  readonly writes?: string;
  /** On a guard's call: its QuestionFrame, and the input or ModelCall whose text, or its start, fills that. */
  readonly question?: {
    readonly digest: string;
    readonly of?: string;
    readonly length: number;
    readonly isStart?: true;
  };
  /** Where the path ended, and the sizes that the cut was chosen by. Null is no limit. */
  readonly compaction?: {
    readonly headId: string | null;
    readonly window: number | null;
    readonly contextTokens: number | null;
    readonly promptTokens: number;
    readonly from: "whole" | "text" | "excerpt";
  };
}

/** What a summary carries word for word, beside what the model wrote. */
export interface Kept {
  readonly skills: ReadonlyArray<{ readonly call: string; readonly text?: string }>;
  readonly writes: ReadonlyArray<string>;
  /** Results that no model has read whole. */
  readonly partial: ReadonlyArray<string>;
}

export interface MessageBody {
  /** It is a note in place of a body that was too long to load, and is never stored. It must stay the first field. */
  readonly standIn?: true;
  readonly parts: ReadonlyArray<StoredPart>;
  /** On a model's response: the route and prefix that produced it, and the input tokens reported for that prefix. */
  readonly origin?: {
    readonly route: string;
    readonly prefix: string;
    readonly stable: string;
    readonly tokens?: number;
    /** What had to be left out before the route answered. Its later requests leave that out too. */
    readonly omitted?: ReadonlyArray<Omission>;
  };
  /** On a summary. */
  readonly kept?: Kept;
  /** On a summary or a child's task: the sources of what its writer had read. */
  readonly observed?: ReadonlyArray<string>;
  /** The operator who sent this input into an end user's Conversation, or the person who wrote this answer. */
  readonly by?: string;
  /** On an input: the time zone that its Conversation had when it was sent. On a summary: its Turn's. */
  readonly timeZone?: string;
  /** On an input: its context, which outlasts its Run's record for a `regenerate`. */
  readonly context?: JsonObject;
  /** On an input: the request that sent it. */
  readonly link?: TraceLink;
  readonly guard?: MessageGuard;
  /** What an input says, until its guards have seen it. Only then may a stored body change. `agent` is whose they are. */
  readonly unchecked?: { readonly text: string; readonly files: ReadonlyArray<StoredFile>; readonly agent?: string };
  /** Queued input that joins at the next step. */
  readonly steer?: boolean;
  /** Text of an attempt that was made again. It is kept beside the path. */
  readonly dropped?: boolean;
  /** The provider paused here, and the next message continues it. */
  readonly paused?: boolean;
  /** Starts the tree of a child or a background Run, which is no branch of the Conversation. */
  readonly aside?: boolean;
  /** On a task of a background Run: the agent whose Turn it is. */
  readonly agent?: string;
  /** On a workflow's first steps: what `step.now` and `step.random` start from. */
  readonly began?: { readonly at: number; readonly seed: string };
  /** On a result for a workflow's code: the whole value. No model or caller is shown it. */
  readonly value?: Json;
  /** On the result of a workflow's child that failed after it had acted: its last message. */
  readonly resumeId?: string;
  /** On the result of a workflow's write: the attempt whose outcome was unknown when the Run ended. */
  readonly unknownAttempt?: number;
  /** On a handoff. */
  readonly childId?: string;
}
