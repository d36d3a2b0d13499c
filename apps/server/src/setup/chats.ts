import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type ImportedMessage, ImportRequest, messageOf, TimeZone } from "@zhoutian/core";
import { decodeInput } from "@zhoutian/runtime/extension";
import * as DateTime from "effect/DateTime";
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
import { decodeText } from "./text.ts";

export type ChatDefaults = Partial<Omit<ImportRequest, "messages" | "thread">>;

export interface Chat {
  /** Where it starts in the file. */
  readonly line: number;
  readonly request: ImportRequest & { readonly messages: ImportedMessage[] };
}

const MESSAGES_PER_REQUEST = 5000;
const ISO_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/;

/** A time without an offset is on the end user's clock. What is no time is left for the schema to refuse. */
function timeOf(at: unknown, zone: unknown): unknown {
  const written = typeof at === "string" && ISO_TIME.exec(at);
  if (!written) return at;
  const timeZone = Schema.is(TimeZone)(zone) ? zone : "UTC";
  return DateTime.toEpochMillis(
    DateTime.makeZonedUnsafe(written[0].replace(" ", "T"), { timeZone, adjustForTimeZone: !written[1] }),
  );
}

/** A line is a whole chat with its `messages`, or one message of a thread. */
function requestOf(line: string, defaults: ChatDefaults, agents: ReadonlyArray<string>): ImportRequest {
  const given: unknown = JSON.parse(line);
  if (!Predicate.isObject(given)) throw new Error("Each line must be one JSON object.");
  const { role, text, at, ...owner } = given;
  const isWhole = "messages" in given;
  const chat: Record<string, unknown> = {
    ...defaults,
    ...(isWhole ? given : { ...owner, messages: [{ role, text, at }] }),
  };
  if (!agents.includes(chat.agent as string))
    throw new Error(`Name its "agent", or give --agent: one of ${agents.join(", ")}.`);
  if (!isWhole) chat.thread ??= `import:${chat.agent}`;
  if (Array.isArray(chat.messages)) {
    chat.messages = chat.messages.map((message) => ({ ...message, at: timeOf(message?.at, chat.timeZone) }));
  }
  return Effect.runSync(decodeInput(ImportRequest, chat, "line"));
}

/** Checks every line before anything is stored, and gathers each thread's messages in their order. */
export async function readChats(
  file: string,
  defaults: ChatDefaults,
  agents: ReadonlyArray<string>,
  encoding?: string,
): Promise<Chat[]> {
  const text = decodeText(await buffer(file === "-" ? process.stdin : createReadStream(file)), encoding);
  if (text === undefined)
    throw new Error(`${file} is not ${encoding ?? "UTF-8 or UTF-16"} text; name its --encoding, such as gbk.`);
  if (text.trimStart().startsWith("["))
    throw new Error(`${file} is a JSON array; put each item on a line of its own, as jq -c '.[]' does.`);
  const chats: Chat[] = [];
  const open = new Map<string, Chat>();
  for (const [i, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    try {
      const { messages, ...owner } = requestOf(line, defaults, agents);
      const key = JSON.stringify([owner.tenant, owner.agent, owner.user, owner.thread ?? i]);
      for (const message of messages) {
        let chat = open.get(key);
        // Messages with the same time go in one request, since a later request could skip one as already imported.
        const isFull =
          owner.thread &&
          chat?.request.messages[MESSAGES_PER_REQUEST - 1] &&
          chat.request.messages.at(-1)?.at !== message.at;
        if (!chat || isFull) {
          chat = { line: i + 1, request: { ...owner, messages: [] } };
          chats.push(chat);
          open.set(key, chat);
        }
        chat.request.messages.push(message);
      }
    } catch (error) {
      const problem =
        error instanceof SyntaxError
          ? `It is not JSON (${error.message}).`
          : messageOf(error).replace("messages.0.", line.includes('"messages"') ? "$&" : "");
      throw new Error(`Line ${i + 1}: ${problem} Nothing was imported.`);
    }
  }
  return chats;
}
