import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  type Approval,
  type Completion,
  Conflict,
  ConversationId,
  type FilePart,
  Forbidden,
  type Identity,
  MessageId,
  NotFound,
  type OpenWait,
  type PathMessage,
  type Run,
} from "@zhoutian/core";
import { saidKey } from "@zhoutian/runtime/extension";
import { isTagged } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { invalid } from "../requests/read.ts";
import type { Caller } from "../routes/route.ts";
import { isInput } from "./path.ts";

/** The one message of a posted history that is believed: the user's newest. `id` is the client's. */
export interface Input {
  readonly id: string;
  readonly text: string;
  readonly files: ReadonlyArray<FilePart>;
}

export interface Decision {
  readonly approvalId: string;
  readonly approved: boolean;
  readonly note?: string;
  /** The arguments that the client shows, if it says. */
  readonly input?: unknown;
}

/** What the page gives for a tool that the user answers. Only the runtime's check of it counts. */
export interface ToolAnswer {
  readonly toolCallId: string;
  completion(question: OpenWait): Completion;
}

/** What holds up a Turn until this caller answers it, oldest first. */
export interface Asks {
  readonly approvals: ReadonlyArray<Approval>;
  readonly questions: ReadonlyArray<OpenWait>;
}

/** Where in a Run a reply begins: at an input, after Waits that the client has answered, or else at its start. */
export interface Opening {
  readonly runId: string;
  readonly conversationId: string;
  readonly inputId?: string;
  /** The reply began before this request. */
  readonly rejoins?: boolean;
  readonly answered?: ReadonlyArray<Pick<OpenWait, "id" | "toolCallId">>;
  /** The approvals among them that had been decided otherwise already. */
  readonly overruled?: ReadonlyArray<Approval>;
}

const FIRST_PAGE = 8;
const LARGEST_PAGE = 1000;

const mayDecide = ({ role }: Identity, { approver }: Approval): boolean => role === "operator" || approver === "user";

const isUsers = ({ role }: PathMessage): boolean => role === "user";

const isConversationId: (id: string) => boolean = Schema.is(ConversationId);
const isMessageId: (id: string) => boolean = Schema.is(MessageId);

/** A front end's chat, by its own name for it or by a Conversation's id, as one caller's Conversation. */
export class Thread {
  readonly #caller: Caller;
  readonly #agent: string;
  readonly #name: string;
  /** This is unset until the thread's first input. */
  #conversationId: string | undefined;

  private constructor(caller: Caller, agent: string, name: string, conversationId: string | undefined) {
    this.#caller = caller;
    this.#agent = agent;
    this.#name = name;
    this.#conversationId = conversationId;
  }

  static async open(caller: Caller, agent: string, name: string): Promise<Thread> {
    const { runtime } = caller;
    await runtime.agents.get(agent);
    const conversationId = isConversationId(name)
      ? (await runtime.conversations.get(name)).id
      : (await runtime.sent({ thread: name }))?.conversationId;
    return new Thread(caller, agent, name, conversationId);
  }

  get conversationId(): string | undefined {
    return this.#conversationId;
  }

  async path({ fileData = false } = {}): Promise<PathMessage[]> {
    return this.#conversationId ? this.#caller.runtime.conversations.messages(this.#conversationId, { fileData }) : [];
  }

  /** The end of the path, from a Message that `isStart` accepts or earlier. It is all of the path if there is none. */
  async tail(isStart: (message: PathMessage) => boolean): Promise<PathMessage[]> {
    const id = this.#conversationId;
    let tail: PathMessage[] = [];
    for (let limit = FIRST_PAGE; id; limit = Math.min(limit * 4, LARGEST_PAGE)) {
      const page = await this.#caller.runtime.conversations.messages(id, {
        limit,
        cursor: tail[0]?.id,
        fileData: false,
      });
      tail = [...page, ...tail];
      if (page.length < limit || page.some(isStart)) break;
    }
    return tail;
  }

  async lastInput(): Promise<PathMessage | undefined> {
    return (await this.tail(isUsers)).findLast(isUsers);
  }

  async #questions(): Promise<OpenWait[]> {
    const conversationId = this.#conversationId;
    if (!conversationId) return [];
    return this.#caller.runtime.waits.list({ conversationId, kind: "question", order: "oldest", limit: 1000 });
  }

  /** A background approval is not among them: the chat goes on without it. */
  async asks(): Promise<Asks> {
    const { runtime, identity } = this.#caller;
    const conversationId = this.#conversationId;
    const pending = conversationId ? await runtime.approvals.list({ conversationId, limit: 1000 }) : [];
    const approvals = pending.filter((approval) => !approval.background && mayDecide(identity, approval)).reverse();
    return { approvals, questions: await this.#questions() };
  }

  #keyOf({ id }: Input): string {
    return createHash("sha256")
      .update(JSON.stringify([this.#name, id]))
      .digest("base64url");
  }

  /** The version on the current path of an input that was stored before. */
  async #stored(input: Input): Promise<PathMessage | undefined> {
    const { runtime } = this.#caller;
    const id = isMessageId(input.id)
      ? input.id
      : (await runtime.sent({ idempotencyKey: this.#keyOf(input) }))?.messageId;
    if (id === undefined) return undefined;
    const isVersion = ({ role, versions }: PathMessage): boolean => role === "user" && versions.includes(id);
    return (await this.tail(isVersion)).find(isVersion);
  }

  /** A page may still hold the words that a guard has replaced. */
  async #says({ id, text: kept, guard }: PathMessage, text: string): Promise<boolean> {
    if (kept === text || !guard) return kept === text;
    return (await this.#caller.runtime.sent({ idempotencyKey: saidKey(id, text) })) !== null;
  }

  /**
   * Input that was stored before gets its reply again, or with `again` a new one; with other text it is an edit.
   * If its Turn failed, it goes on from there, so that no write is made twice.
   * Anything new first ends an answer that nobody reads, or an approval that the caller chose not to answer.
   */
  async submit(input: Input, again = false): Promise<Opening> {
    const { runtime, identity } = this.#caller;
    const stored = await this.#stored(input);
    const { text, files } = input;
    const isSame = stored !== undefined && (await this.#says(stored, text));
    const retried = isSame && (await this.retry(stored));
    if (retried) return retried;
    if (isSame && !again) return this.#openingOf(stored);
    const id = this.#conversationId;
    // A new message can wait in line for the old Run to end, but a branch needs an idle Conversation.
    if (id && (await runtime.conversations.makeWay(id, { by: identity.name })) && stored) {
      const { activeRunId } = await runtime.conversations.get(id);
      if (activeRunId) await runtime.wait(activeRunId);
    }
    if (isSame) return runtime.conversations.regenerate(stored.id);

    const { runId, conversationId, messageId } = await runtime.send({
      agent: this.#agent,
      by: identity.name,
      text,
      files,
      ...(this.#conversationId ? { conversationId: this.#conversationId } : { thread: this.#name }),
      ...(stored ? { edit: stored.id } : { idempotencyKey: this.#keyOf(input) }),
    });
    this.#conversationId = conversationId;
    return { runId, conversationId, inputId: messageId };
  }

  /** The Conversation's newest Run, if this is its newest input. */
  async #newestRunFor({ id, conversationId }: PathMessage): Promise<Run | undefined> {
    if ((await this.lastInput())?.id !== id) return undefined;
    // An event that waits for its time has a Run already.
    const newest = await this.#caller.runtime.runs.list({ conversationId, limit: 101 });
    return newest.find(({ dueAt, startedAt }) => dueAt === null || startedAt !== null);
  }

  /** Goes on from where the Turn of this input failed, if it did and is the newest. */
  async retry(input: PathMessage | undefined): Promise<Opening | undefined> {
    const { runtime, identity } = this.#caller;
    const run = input && (await this.#newestRunFor(input));
    if (run?.status !== "failed") return undefined;
    // The failed Run may be on another branch than the current one.
    return runtime
      .retry(run.id, { by: identity.name })
      .catch((error) => (isTagged(error, "Conflict") ? undefined : Promise.reject(error)));
  }

  /** A regenerated or retried answer is in a Run that never took the input. */
  async #openingOf(input: PathMessage): Promise<Opening> {
    const { conversationId, id } = input;
    const { activeRunId } = await this.#caller.runtime.conversations.get(conversationId);
    const path = await this.tail((message) => message.id === id);
    const newest = await this.#newestRunFor(input);
    if (newest?.retryOf && (newest.id === activeRunId || newest.id === path.at(-1)?.runId)) {
      return { runId: newest.id, conversationId, rejoins: true };
    }
    const next = path.find(({ parentId, status }) => parentId === id && status !== "queued");
    const runId = input.status === "queued" ? input.runId : (next?.runId ?? activeRunId ?? input.runId);
    return { runId, conversationId, inputId: runId === input.runId ? id : undefined, rejoins: true };
  }

  /** The reply to the newest input, while a Run is under way. */
  async active(): Promise<Opening | undefined> {
    const id = this.#conversationId;
    const runId = id && (await this.#caller.runtime.conversations.get(id)).activeRunId;
    if (!runId) return undefined;
    const input = (await this.tail(isUsers)).findLast(isInput);
    if (input && input.role !== "user" && input.runId === runId)
      return { runId, conversationId: id, inputId: input.id, rejoins: true };
    return input && this.#openingOf(input);
  }

  async #check({ approvalId, input }: Decision): Promise<Approval> {
    const { runtime, identity } = this.#caller;
    const approval = await runtime.approvals.get(approvalId);
    if (approval.conversationId !== this.#conversationId)
      throw new NotFound({ message: `This thread has no approval ${approvalId}; nothing was decided.` });
    if (!mayDecide(identity, approval)) throw new Forbidden({ message: "Only an operator may decide this approval." });
    if (input !== undefined && !isDeepStrictEqual(input, approval.input))
      throw invalid("input", `approval ${approvalId} is for other arguments, which cannot be changed`);
    return approval;
  }

  /** A page posts its old results with the new, so only those for this thread's open questions are taken. */
  async #answer(answers: ReadonlyArray<ToolAnswer>): Promise<OpenWait[]> {
    const { runtime, identity } = this.#caller;
    const answered: OpenWait[] = [];
    for (const question of answers.length > 0 ? await this.#questions() : []) {
      const answer = answers.findLast(({ toolCallId }) => toolCallId === question.toolCallId);
      if (!answer) continue;
      await runtime.toolCalls.complete(question.toolCallId, { ...answer.completion(question), by: identity.name });
      answered.push(question);
    }
    return answered;
  }

  /** Says why none of these answers was taken, if one is for a call of this thread. */
  async refuseLate(answers: ReadonlyArray<ToolAnswer>): Promise<void> {
    const id = answers.at(-1)?.toolCallId;
    const asksIt = ({ parts }: PathMessage): boolean =>
      parts.some((part) => part.type === "tool_call" && part.id === id);
    if (id === undefined || !(await this.tail(asksIt)).some(asksIt)) return;
    const message = `Call ${id} waits for no answer: it has one, has expired, or is the server's. Reload the history.`;
    throw new Conflict({ code: "not_waiting", message });
  }

  /** Nothing is decided unless every decision is of an approval of this thread that the caller may decide. */
  async decide(decisions: ReadonlyArray<Decision>, answers: ReadonlyArray<ToolAnswer>): Promise<Opening | undefined> {
    const { runtime, identity } = this.#caller;
    const approvals: Approval[] = [];
    for (const decision of decisions) approvals.push(await this.#check(decision));
    const answered = [...approvals, ...(await this.#answer(answers))];
    const overruled: Approval[] = [];
    for (const { approvalId, approved, note } of decisions) {
      const { status, ...decided } = await runtime.approvals[approved ? "approve" : "deny"](approvalId, {
        by: identity.name,
        note,
      }).catch((error) => (isTagged(error, "Conflict") ? runtime.approvals.get(approvalId) : Promise.reject(error)));
      if ((status === "approved") !== approved) overruled.push({ ...decided, status });
    }
    const last = answered.at(-1);
    if (!last) return undefined;
    const { rootRunId: runId, conversationId } = await runtime.runs.get(last.runId);
    return { runId, conversationId, answered, overruled };
  }
}
