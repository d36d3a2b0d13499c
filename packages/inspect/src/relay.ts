import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { StatelyInspectionEvent } from "@statelyai/inspect";
import { type WebSocket, WebSocketServer } from "ws";
import { type Bridge, createBridge, type StoredRun } from "./bridge.ts";
import { page, pagePolicy } from "./page.ts";

export interface InspectorOptions {
  /** On 127.0.0.1. Default: a free one. */
  readonly port?: number;
  /** Reads a stored Run, when a peer sends its id to have it replayed. */
  readonly load?: (runId: string) => Promise<StoredRun>;
}

export interface InspectorRelay extends Bridge {
  /** The page to open, with the token in its fragment. */
  readonly url: string;
  /** Where a WebSocket peer gets the events as JSON. It holds the token. */
  readonly socketUrl: string;
  close(): Promise<void>;
}

/** A peer that comes late gets the latest actors, each with its last snapshot. */
const REMEMBERED_ACTORS = 500;
/** A peer that has stopped reading is dropped, so that it cannot fill the worker's memory. */
const MAX_BUFFERED_BYTES = 32 * 1024 * 1024;

const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** A loopback relay for the Stately inspector. Only a peer with its token hears anything. */
export async function startInspector({ port = 0, load }: InspectorOptions = {}): Promise<InspectorRelay> {
  const token = randomBytes(24).toString("base64url");
  const server = createServer((_, response) => {
    const nonce = randomBytes(16).toString("hex");
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": pagePolicy(nonce),
      "referrer-policy": "no-referrer",
    });
    response.end(page(nonce));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const peers = new WebSocketServer({
    server,
    maxPayload: 1024,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      digestOf(new URLSearchParams(req.url?.split("?")[1]).get("token") ?? "") === digestOf(token),
  });

  const actors = new Map<string, string[]>();
  function publish(event: StatelyInspectionEvent): void {
    const message = JSON.stringify(event);
    if (event.type === "@xstate.actor") actors.set(event.sessionId, [message]);
    if (event.type === "@xstate.snapshot") actors.get(event.sessionId)?.splice(1, 1, message);
    if (actors.size > REMEMBERED_ACTORS) actors.delete(actors.keys().next().value as string);
    for (const peer of peers.clients) {
      if (peer.bufferedAmount > MAX_BUFFERED_BYTES) peer.terminate();
      else peer.send(message);
    }
  }
  const bridge = createBridge(publish);

  async function replayFor(peer: WebSocket, runId: string): Promise<void> {
    try {
      if (!load) throw new Error("This relay cannot read stored Runs; give startInspector a `load` function.");
      bridge.replay(await load(runId));
    } catch (error) {
      peer.send(JSON.stringify({ type: "replay.failed", message: (error as Error).message }));
    }
  }
  peers.on("connection", (peer) => {
    peer.on("error", () => peer.terminate());
    peer.on("message", (runId) => replayFor(peer, String(runId)));
    for (const message of [...actors.values()].flat()) peer.send(message);
  });

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    ...bridge,
    url: `http://${host}/#token=${token}`,
    socketUrl: `ws://${host}/?token=${token}`,
    async close() {
      for (const peer of peers.clients) peer.terminate();
      peers.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
