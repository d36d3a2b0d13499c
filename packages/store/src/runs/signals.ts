import { uuidOf } from "../schema/columns.ts";
import { packRows } from "../schema/packing.ts";
import {
  type InboxRow,
  inbox,
  type MessageRow,
  messages,
  type ReceiptRow,
  receipts,
  type Signal,
  type Tables,
} from "../schema/tables.ts";
import { call, type Store } from "../store.ts";

/** A Run's unread signals and its queued messages, read at one instant. */
export interface Mail {
  readonly signals: ReadonlyArray<InboxRow>;
  readonly queued: ReadonlyArray<MessageRow>;
}

export interface StoredMail {
  readonly signals: Tables["inbox"][];
  readonly queued: Tables["messages"][];
}

export const decodeMail = (mail: StoredMail): Mail => ({
  signals: mail.signals.map(inbox.decode),
  queued: mail.queued.map(messages.decode),
});

export const effectOf = ({ type }: Signal): "stop" | "admit" | null =>
  type === "cancel" ? "stop" : type === "admit" ? "admit" : null;

export async function sendSignal(store: Store, runIds: ReadonlyArray<string>, signal: Signal): Promise<void> {
  if (runIds.length > 0) await call(store, "signal", runIds.map(uuidOf), JSON.stringify(signal), effectOf(signal));
}

export const readMail = async (store: Store, runId: string): Promise<Mail> =>
  decodeMail(await call(store, "read_inbox", uuidOf(runId)));

const packReceipt = receipts.packer();

/** Needs no lease, so that a late receipt is never lost. Returns null if the attempt had its answer already. */
export async function addReceipt(store: Store, receipt: ReceiptRow): Promise<Mail | null> {
  const args = [packRows(packReceipt, [receipt]), JSON.stringify({ type: "receipt", receipt } satisfies Signal)];
  const mail = await call<StoredMail | null>(store, "add_receipt", ...args);
  return mail && decodeMail(mail);
}
