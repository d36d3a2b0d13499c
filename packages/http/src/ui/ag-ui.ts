import {
  type Approval,
  ApprovalId,
  ApproveRequest,
  type Json,
  type Message,
  Name,
  type OpenWait,
  type Run,
  ToolCallId,
  textOf,
} from "@zhoutian/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { readHistory } from "../requests/history.ts";
import { decoder, invalid } from "../requests/read.ts";
import { type Caller, type Route, route } from "../routes/route.ts";
import { frame, sseResponse } from "../streams/sse.ts";
import { snapshot } from "./ag-ui-history.ts";
import { fileOf } from "./files.ts";
import { shownText } from "./path.ts";
import { type Beat, failureOf, reply } from "./reply.ts";
import { type Decision, type Input, type Opening, Thread, type ToolAnswer } from "./thread.ts";

// AG-UI 1.0. An interrupt is an approval or a question, and has its id.

const optional = Schema.optionalKey;

const Answer = Schema.Struct({ approved: Schema.Boolean, reason: ApproveRequest.fields.note });
const answerOf = decoder(Answer, "resume.payload");
const responseSchema = Schema.toJsonSchemaDocument(Answer).schema;

const contentOf = decoder(
  Schema.Union([
    Schema.String,
    Schema.Array(
      Schema.Union([
        Schema.Struct({ type: Schema.Literal("text"), text: Schema.String }),
        Schema.Struct({
          type: Schema.Literals(["image", "document"]),
          // A URL would have this server fetch whatever a client names.
          source: Schema.Struct({ type: Schema.Literal("data"), value: Schema.String, mimeType: Schema.String }),
        }),
      ]),
    ),
  ]),
  "messages.content",
  true,
);

const RunAgentInput = Schema.Struct({
  threadId: Name,
  runId: Name,
  messages: Schema.Array(
    Schema.Struct({
      id: Schema.String,
      role: Schema.String,
      content: optional(Schema.Unknown),
      toolCallId: optional(Schema.String),
      error: optional(Schema.String),
    }),
  ),
  tools: optional(Schema.Array(Schema.Struct({ name: Schema.String }))),
  resume: optional(
    Schema.Array(
      Schema.Struct({
        interruptId: Schema.Union([ApprovalId, ToolCallId]),
        status: Schema.Literals(["resolved", "cancelled"]),
        payload: optional(Schema.Json),
      }),
    ).check(Schema.isMaxLength(100)),
  ),
});
type RunAgentInput = typeof RunAgentInput.Type;

function inputOf({ messages }: RunAgentInput): Input | undefined {
  const last = messages.at(-1);
  if (last?.role !== "user") return undefined;
  const content = contentOf(last.content);
  const parts = typeof content === "string" ? [{ type: "text", text: content } as const] : content;
  const files = parts.flatMap((part) =>
    part.type === "text" ? [] : fileOf([part.source.mimeType], part.source.value),
  );
  return { id: last.id, text: textOf(parts), files };
}

const isQuestion: (id: string) => boolean = Schema.is(ToolCallId);

const decisionsOf = ({ resume = [] }: RunAgentInput): Decision[] =>
  resume.flatMap(({ interruptId, status, payload }) => {
    if (isQuestion(interruptId)) return [];
    const { approved, reason } = status === "cancelled" ? { approved: false, reason: undefined } : answerOf(payload);
    return { approvalId: interruptId, approved, note: reason };
  });

const resumesOf = ({ resume = [] }: RunAgentInput): ToolAnswer[] =>
  resume.flatMap(({ interruptId: toolCallId, status, payload = null }) => {
    const completion = status === "cancelled" ? { error: "The user chose not to answer." } : { result: payload };
    return isQuestion(toolCallId) ? { toolCallId, completion: () => completion } : [];
  });

/** A tool message holds text. That is JSON, unless it is not or the tool's result is a string. */
function valueIn(content: unknown, { schema }: OpenWait): Json {
  if (typeof content !== "string") throw invalid("messages.content", "a tool's result must be text");
  const value: Json = Result.getOrElse(
    Result.try(() => JSON.parse(content)),
    () => content,
  );
  return schema?.type === "string" && typeof value !== "string" ? content : value;
}

const toolMessagesOf = ({ messages }: RunAgentInput): ToolAnswer[] =>
  messages.flatMap(({ role, toolCallId, content, error }) => {
    if (role !== "tool" || toolCallId === undefined) return [];
    return { toolCallId, completion: (question) => (error ? { error } : { result: valueIn(content, question) }) };
  });

const questionOf = ({ id, toolCallId, tool, input, schema, expiresAt }: OpenWait) => ({
  id,
  reason: "input_required",
  message: `${tool} needs your answer.`,
  toolCallId,
  responseSchema: schema ?? undefined,
  expiresAt: expiresAt === null ? undefined : new Date(expiresAt).toISOString(),
  metadata: { tool, input },
});

const interruptOf = ({ id, toolCallId, tool, input, reason, expiresAt }: Approval) => ({
  id,
  reason: "tool_call",
  message: `Approve ${tool}? It needs approval because ${reason}.`,
  toolCallId,
  responseSchema,
  expiresAt: new Date(expiresAt).toISOString(),
  metadata: { tool, input },
});

function ending(ids: object, run: Run): object {
  const { status, reason, output, usage } = run;
  const message = failureOf(run);
  if (message !== undefined) return { type: "RUN_ERROR", message, code: reason };
  const counts = { inputTokens: usage.inputTokens ?? undefined, outputTokens: usage.outputTokens ?? undefined };
  const outcome = { type: status === "cancelled" ? "cancelled" : "success" };
  return { type: "RUN_FINISHED", ...ids, outcome, result: output ?? undefined, usage: [counts] };
}

async function eventsOf(
  beat: Beat,
  thread: Thread,
  ids: object,
  runsInPage: (question: OpenWait) => boolean,
): Promise<object[]> {
  switch (beat.type) {
    case "text.start":
      return [{ type: "TEXT_MESSAGE_START", messageId: beat.id, role: "assistant" }];
    case "text":
      return [{ type: "TEXT_MESSAGE_CONTENT", messageId: beat.id, delta: beat.text }];
    case "text.end": {
      const { id: messageId, droppedAt } = beat;
      const end = { type: "TEXT_MESSAGE_END", messageId };
      if (droppedAt === undefined) return [end];
      // What a guard puts in its place is stored at that instant, and is yet to be streamed.
      const isEarlier = ({ createdAt, role, guard }: Message): boolean =>
        createdAt < droppedAt || (createdAt === droppedAt && !(guard && role === "assistant"));
      return [end, snapshot((await thread.path({ fileData: true })).filter(isEarlier))];
    }
    case "call": {
      const { id: toolCallId, name, input } = beat.call;
      return [
        { type: "TOOL_CALL_START", toolCallId, toolCallName: name, parentMessageId: beat.id },
        { type: "TOOL_CALL_ARGS", toolCallId, delta: JSON.stringify(input) },
        { type: "TOOL_CALL_END", toolCallId },
      ];
    }
    case "result": {
      const [{ toolCallId }, content] = [beat.result, shownText(beat.result)];
      return [{ type: "TOOL_CALL_RESULT", messageId: `${toolCallId}-result`, toolCallId, content, role: "tool" }];
    }
    case "file":
      return [{ type: "CUSTOM", name: "zhoutian.file", value: { toolCallId: beat.toolCallId, ...beat.file } }];
    case "notice":
      return [{ type: "CUSTOM", name: `zhoutian.${beat.name}`, value: beat.value }];
    case "ask": {
      const questions = beat.questions.filter((question) => !runsInPage(question));
      const interrupts = [...beat.approvals.map(interruptOf), ...questions.map(questionOf)];
      // A front-end tool is a call that a finished run has left without a result.
      const outcome = interrupts.length > 0 ? { type: "interrupt", interrupts } : { type: "success" };
      return [snapshot(await thread.path({ fileData: true })), { type: "RUN_FINISHED", ...ids, outcome }];
    }
    case "end":
      return [snapshot(await thread.path({ fileData: true })), ending(ids, beat.run)];
    default:
      return [];
  }
}

/** The stored history up to where a reply begins, which replaces whatever the client posted. */
function before(path: ReadonlyArray<Message>, { runId, inputId }: Opening): ReadonlyArray<Message> {
  if (inputId) return path.slice(0, path.findIndex(({ id }) => id === inputId) + 1);
  return path.filter((message) => message.runId !== runId);
}

async function runAgent(caller: Caller, agent: string, body: RunAgentInput): Promise<Response> {
  const [decisions, input] = [decisionsOf(body), inputOf(body)];
  const slot = caller.hold();
  const thread = await Thread.open(caller, agent, body.threadId);
  const resumes = resumesOf(body);
  const resumed = await thread.decide(decisions, [...toolMessagesOf(body), ...resumes]);
  if (!resumed && !input && resumes.length > 0) {
    await thread.refuseLate(resumes);
    throw invalid("resume.interruptId", "this thread has no such question");
  }
  // A client that runs again after a failure still holds the failed Turn's calls. One that only rejoins posts none.
  const goOn = async (): Promise<Opening | undefined> =>
    (await thread.active()) ?? (body.messages.length ? thread.retry(await thread.lastInput()) : undefined);
  const opening = input ? await thread.submit(input) : (resumed ?? (await goOn()));
  const ids = { threadId: body.threadId, runId: body.runId };

  // `tools` only names the server's tools that the page can run. A child's calls never reach the page, so its questions
  // are always interrupts.
  const runsInPage = ({ tool, runId }: OpenWait): boolean =>
    runId === opening?.runId && (body.tools ?? []).some(({ name }) => name === tool);

  async function* frames(): AsyncGenerator<string> {
    const metadata = opening && { runId: opening.runId, conversationId: opening.conversationId };
    yield frame({ type: "RUN_STARTED", ...ids, metadata });
    if (!opening)
      return yield frame(snapshot(await thread.path({ fileData: true }))) + frame({ type: "RUN_FINISHED", ...ids });
    const start = async () => before(await thread.path({ fileData: true }), opening);
    const history = opening.answered ? undefined : await start();
    // Until its guards have seen the input, the page keeps its own copy in place of a stand-in.
    let isOwed = opening.inputId !== undefined && history?.at(-1)?.guard?.verdict === "unchecked";
    if (history && !isOwed) yield frame(snapshot(history));
    for await (const beat of reply(caller, thread, opening, slot.signal)) {
      if (beat.type === "input.checked" && isOwed) {
        isOwed = false;
        yield frame(snapshot(await start()));
      }
      for (const event of await eventsOf(beat, thread, ids, runsInPage)) yield frame(event);
    }
  }
  return sseResponse(caller, slot, {
    frames: frames(),
    lastWords: ({ detail, tag }) => frame({ type: "RUN_ERROR", message: detail, code: tag }),
  });
}

export const agUiRoutes: ReadonlyArray<Route> = [
  route(
    "POST /v1/agents/:agent/ag-ui",
    {
      name: "agUi.run",
      input: true,
      summary:
        "AG-UI: send the newest user message, answer interrupts and front-end tools, or with neither, rejoin the thread",
      params: Schema.Struct({ agent: Name }),
      body: RunAgentInput,
      loose: true,
      read: readHistory,
      events: Schema.Json,
    },
    (caller, { params, body }) => runAgent(caller, params.agent, body),
  ),
];
