import { notFound, type PathMessage } from "@zhoutian/core";
import { conversationMessages, type MessageRow, type Store } from "@zhoutian/store";
import { messageView } from "./views.ts";

/** A Conversation's own messages as a tree: no child Run's, and no text of an attempt that was made again. */
export class MessageTree {
  readonly queued: ReadonlyArray<MessageRow>;
  readonly #byId = new Map<string, MessageRow>();
  readonly #children = new Map<string | null, MessageRow[]>();

  static async of(store: Store, conversationId: string): Promise<MessageTree> {
    return new MessageTree(await conversationMessages(store, conversationId));
  }

  private constructor(oldestFirst: ReadonlyArray<MessageRow>) {
    const own = oldestFirst.filter(({ body }) => !body.aside && !body.dropped);
    this.queued = own.filter(({ status, role }) => status === "queued" && role === "user");
    for (const message of own) {
      if (message.status === "queued") continue;
      this.#children.set(message.parentId, [...this.#childrenOf(message.parentId), message]);
    }
    const reached = this.#childrenOf(null).slice();
    for (const message of reached) {
      this.#byId.set(message.id, message);
      reached.push(...this.#childrenOf(message.id));
    }
  }

  #childrenOf(id: string | null): MessageRow[] {
    return this.#children.get(id) ?? [];
  }

  get(id: string): MessageRow {
    const message = this.#byId.get(id);
    if (!message) throw notFound("Message", `${id} in this Conversation`);
    return message;
  }

  /** From the first message to this one. */
  pathTo(id: string | null): MessageRow[] {
    const path: MessageRow[] = [];
    for (let at = this.#byId.get(id ?? ""); at; at = this.#byId.get(at.parentId ?? "")) path.push(at);
    return path.reverse();
  }

  /** The end of the newest branch through this message. A path may end nowhere else: a call would lack its result. */
  leafBelow(id: string): MessageRow {
    let leaf = this.get(id);
    for (let next = this.#childrenOf(id).at(-1); next; next = this.#childrenOf(next.id).at(-1)) leaf = next;
    return leaf;
  }

  view(message: MessageRow): PathMessage {
    const versions = message.status === "queued" ? [message] : this.#childrenOf(message.parentId);
    return { ...messageView(message), versions: versions.map(({ id }) => id) };
  }
}
