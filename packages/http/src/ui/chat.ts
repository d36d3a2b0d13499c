import { ApprovalId, ApproveRequest, ConversationId, type FilePart, Name, textOf } from "@zhoutian/core";
import * as Schema from "effect/Schema";
import { readHistory } from "../requests/history.ts";
import type { Slot } from "../requests/quotas.ts";
import { decoder, invalid } from "../requests/read.ts";
import { type Caller, type Route, route } from "../routes/route.ts";
import { frame, sseResponse } from "../streams/sse.ts";
import { filePart, outputOf, replyId, uiMessagesOf } from "./chat-history.ts";
import { fileOf } from "./files.ts";
import { type Beat, failureOf, reply } from "./reply.ts";
import { type Decision, type Opening, Thread, type ToolAnswer } from "./thread.ts";

// The AI SDK's UI message stream, version 1, as `useChat` reads it.

const optional = Schema.optionalKey;

const UiPart = Schema.Struct({
  type: Schema.String,
  text: optional(Schema.String),
  url: optional(Schema.String),
  mediaType: optional(Schema.String),
  filename: optional(Schema.String),
  state: optional(Schema.String),
  input: optional(Schema.Unknown),
  approval: optional(Schema.Unknown),
  toolCallId: optional(Schema.String),
  providerExecuted: optional(Schema.Boolean),
  output: optional(Schema.Json),
  errorText: optional(Schema.String),
});
type UiPart = typeof UiPart.Type;

const ChatRequest = Schema.Struct({
  id: Name,
  messages: Schema.Array(Schema.Struct({ id: Schema.String, role: Schema.String, parts: Schema.Array(UiPart) })),
  trigger: optional(Schema.Literals(["submit-message", "regenerate-message"])),
  messageId: optional(Schema.String),
});
type ChatRequest = typeof ChatRequest.Type;

const answerOf = decoder(
  Schema.Struct({ id: ApprovalId, approved: Schema.Boolean, reason: ApproveRequest.fields.note }),
  "approval",
  true,
);

function decisionOf({ state, approval, input }: UiPart): Decision | [] {
  if (state !== "approval-responded") return [];
  const { id, approved, reason } = answerOf(approval);
  return { approvalId: id, approved, note: reason, input };
}

/** What `addToolOutput` has set. A browser's tool that returns nothing gives null. */
function toolAnswerOf({ state, toolCallId, providerExecuted, output = null, errorText }: UiPart): ToolAnswer | [] {
  if (toolCallId === undefined || providerExecuted) return [];
  if (state === "output-error") return { toolCallId, completion: () => ({ error: errorText || "It failed." }) };
  return state === "output-available" ? { toolCallId, completion: () => ({ result: output }) } : [];
}

/** Any other URL would have this server fetch whatever a client names. */
function attachmentOf({ type, url = "", mediaType, filename }: UiPart): FilePart | [] {
  if (type !== "file") return [];
  const [head, inUrl = ""] = /^data:([^,]{0,400});\s*base64,/i.exec(url) ?? [];
  if (!head) throw invalid("messages.parts.url", "a file must be a base64 data URL");
  return fileOf([inUrl, mediaType ?? ""], url.slice(head.length), filename);
}

async function openingOf(thread: Thread, { messages, messageId, trigger }: ChatRequest): Promise<Opening> {
  const again = trigger === "regenerate-message";
  const {
    id = "",
    role,
    parts = [],
  } = (!again && messages.find(({ id }) => id === messageId)) || messages.at(-1) || {};
  if (role === "user") return thread.submit({ id, text: textOf(parts), files: parts.flatMap(attachmentOf) }, again);
  const answers = parts.flatMap(toolAnswerOf);
  const resumed = await thread.decide(parts.flatMap(decisionOf).slice(-100), answers);
  if (resumed) return resumed;
  await thread.refuseLate(answers);
  throw invalid("messages", "the last must be the user's, or answer an approval or a tool that the user answers");
}

/** The page runs or answers a call only if it is not `providerExecuted`. */
const callChunk = (toolCallId: string, toolName: string, input: unknown, providerExecuted = true): object => ({
  type: "tool-input-available",
  toolCallId,
  toolName,
  input,
  providerExecuted,
});

/** A result that the server has is `providerExecuted`, so that the page does not post it again. */
function resultChunk(toolCallId: string, denied: boolean, errorText: string | undefined, output: unknown): object {
  if (denied) return { type: "tool-output-denied", toolCallId };
  if (errorText !== undefined) return { type: "tool-output-error", toolCallId, errorText, providerExecuted: true };
  return { type: "tool-output-available", toolCallId, output, providerExecuted: true };
}

const DROPPED = { zhoutian: { dropped: true } };
const DROPPED_NOTE = "… [This attempt broke off. Ignore it.]\n\n";

function chunksOf(beat: Beat): object[] {
  switch (beat.type) {
    case "step":
      return [{ type: "start-step" }];
    case "input.checked":
      return [];
    case "text.start":
      return [{ type: "text-start", id: beat.id }];
    case "text":
      return [{ type: "text-delta", id: beat.id, delta: beat.text }];
    case "text.end":
      if (beat.droppedAt === undefined) return [{ type: "text-end", id: beat.id }];
      // This protocol cannot take text back. The mark lets `withoutDropped` remove it, and the words warn other pages.
      return [
        { type: "text-delta", id: beat.id, delta: DROPPED_NOTE, providerMetadata: DROPPED },
        { type: "text-end", id: beat.id },
      ];
    case "call":
      return [callChunk(beat.call.id, beat.call.name, beat.call.input)];
    case "result": {
      const { toolCallId, isError, text, pending } = beat.result;
      const chunk = resultChunk(toolCallId, beat.denied, isError ? text : undefined, outputOf(beat.result));
      return [{ ...chunk, preliminary: pending }];
    }
    case "file":
      return [filePart(beat.file)];
    case "child.result": {
      const { toolCallId, denied, status } = beat;
      return [resultChunk(toolCallId, denied, status === "succeeded" ? undefined : status, { status })];
    }
    case "notice":
      return [{ type: `data-${beat.name}`, data: beat.value, transient: true }];
    case "ask":
      return [
        ...beat.unseen.map(({ toolCallId, tool, input }) => callChunk(toolCallId, tool, input)),
        ...beat.approvals.map(({ id, toolCallId }) => ({ type: "tool-approval-request", approvalId: id, toolCallId })),
        ...beat.questions.map(({ toolCallId, tool, input }) => callChunk(toolCallId, tool, input, false)),
        { type: "finish", finishReason: "tool-calls" },
      ];
    case "end": {
      const { id: runId, status, reason, usage } = beat.run;
      const metadata = { type: "message-metadata", messageMetadata: { runId, status, reason, usage } };
      const errorText = failureOf(beat.run);
      if (errorText !== undefined) return [metadata, { type: "error", errorText }];
      return [metadata, status === "cancelled" ? { type: "abort", reason } : { type: "finish", finishReason: "stop" }];
    }
  }
}

const DONE = "data: [DONE]\n\n";

function respond(caller: Caller, slot: Slot, thread: Thread, opening: Opening): Response {
  const { runId, conversationId, answered } = opening;
  async function* frames(): AsyncGenerator<string> {
    // After an approval there is no id, so that the client goes on with the message that it has.
    const inputId = answered ? undefined : (opening.inputId ?? (await thread.lastInput())?.id);
    yield frame({ type: "start", messageId: inputId && replyId(inputId), messageMetadata: { runId, conversationId } });
    let inStep = false;
    for await (const beat of reply(caller, thread, opening, slot.signal)) {
      if (inStep && (beat.type === "step" || beat.type === "end")) yield frame({ type: "finish-step" });
      inStep ||= beat.type === "step";
      for (const chunk of chunksOf(beat)) yield frame(chunk);
    }
    yield DONE;
  }
  return sseResponse(caller, slot, {
    frames: frames(),
    lastWords: ({ detail }) => frame({ type: "error", errorText: detail }) + DONE,
    headers: { "x-vercel-ai-ui-message-stream": "v1" },
  });
}

const chat = Schema.Struct({ agent: Name, chatId: Name });

export const chatRoutes: ReadonlyArray<Route> = [
  route(
    "POST /v1/agents/:agent/chat",
    {
      name: "chat.send",
      input: true,
      summary: "AI SDK: send, edit or regenerate the newest user message, or answer approvals and questions",
      params: Schema.Struct({ agent: Name }),
      body: ChatRequest,
      loose: true,
      read: readHistory,
      events: Schema.Json,
    },
    async (caller, { params, body }) => {
      const slot = caller.hold();
      const thread = await Thread.open(caller, params.agent, body.id);
      return respond(caller, slot, thread, await openingOf(thread, body));
    },
  ),
  route(
    "GET /v1/agents/:agent/chat/:chatId",
    {
      name: "chat.get",
      summary: "AI SDK: get the id of a chat's Conversation; null before its first message",
      params: chat,
      reply: Schema.Struct({ conversationId: Schema.NullOr(ConversationId) }),
    },
    async (caller, { params }) => ({
      conversationId: (await Thread.open(caller, params.agent, params.chatId)).conversationId ?? null,
    }),
  ),
  route(
    "GET /v1/agents/:agent/chat/:chatId/stream",
    {
      name: "chat.resume",
      summary: "AI SDK: replay and follow the reply that is under way; 204 if there is none",
      params: chat,
      events: Schema.Json,
    },
    async (caller, { params }) => {
      const thread = await Thread.open(caller, params.agent, params.chatId);
      const opening = await thread.active();
      return opening ? respond(caller, caller.hold(), thread, opening) : new Response(null, { status: 204 });
    },
  ),
  route(
    "GET /v1/agents/:agent/chat/:chatId/messages",
    {
      name: "chat.messages",
      summary: "AI SDK: get the stored history as UI messages",
      params: chat,
      reply: Schema.Array(Schema.Unknown),
    },
    async (caller, { params }) => {
      const thread = await Thread.open(caller, params.agent, params.chatId);
      return uiMessagesOf(await thread.path({ fileData: true }), await thread.asks(), caller.settings.basePath);
    },
  ),
];
