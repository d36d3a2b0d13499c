import { type Run, type RunEvent, startsTextAnew } from "@zhoutian/core";

interface Place {
  /** The number of the last stored event seen. */
  seq: number;
  /** How much has been seen of the text of the model call that is open at that event. */
  chars: number;
  /** The time of the last progress seen since that event. */
  progressAt?: number;
}

const PLACE = /^(?:([0-9a-f]{12}):)?(\d{1,9})(?:\.(\d{1,9}))?(?:~(\d{1,15}))?$/;

/** The random end of a UUIDv7, which is enough to tell a tree's Runs apart. */
const keyOf = (runId: string): string => runId.slice(-12);

/**
 * All that a client has seen of a tree. As text it is the SSE event id, so any server can go on from it:
 * `12.340,5f1c09ab77de:4` is event 12 of the Run and 340 characters after it, and event 4 of a descendant.
 * A piece may end in `~` and the time of the last progress seen.
 */
export class Position {
  readonly #runId: string;
  readonly #places = new Map<string, Place>();

  constructor(runId: string) {
    this.#runId = runId;
    this.#placeIn(runId);
  }

  /** Nothing if the text is no position that these Runs have reached. */
  static parse(text: string, runId: string, runs: ReadonlyArray<Run>): Position | undefined {
    const position = new Position(runId);
    const byKey = new Map(runs.map((run) => [keyOf(run.id), run]));
    for (const piece of text.split(",")) {
      const [, key = keyOf(runId), seq, chars = 0, progressAt = 0] = PLACE.exec(piece) ?? [];
      const run = byKey.get(key);
      if (!run || seq === undefined || Number(seq) > run.lastSeq) return undefined;
      position.#places.set(run.id, { seq: Number(seq), chars: Number(chars), progressAt: Number(progressAt) });
    }
    return position;
  }

  #placeIn(runId: string): Place {
    const place = this.#places.get(runId) ?? { seq: 0, chars: 0 };
    this.#places.set(runId, place);
    return place;
  }

  get seqs(): Record<string, number> {
    return Object.fromEntries([...this.#places].map(([runId, { seq }]) => [runId, seq]));
  }

  /** Moves past an event, and gives the part of it that is new: on a resume, an open call's text starts again. */
  pass(event: RunEvent): RunEvent | undefined {
    const place = this.#placeIn(event.runId);
    if (event.type === "tool.progress") {
      if (event.at <= (place.progressAt ?? 0)) return undefined;
      place.progressAt = event.at;
      return event;
    }
    if (event.type !== "text.delta") {
      place.seq = event.seq;
      place.progressAt = 0;
      if (startsTextAnew(event)) place.chars = 0;
      return event;
    }
    const offset = Math.max(place.chars, event.offset);
    const text = event.text.slice(offset - event.offset);
    place.chars = offset + text.length;
    return text ? { ...event, offset, text } : undefined;
  }

  toString(): string {
    const pieces = [...this.#places].map(
      ([runId, { seq, chars, progressAt }]) =>
        `${runId === this.#runId ? "" : `${keyOf(runId)}:`}${seq}${chars ? `.${chars}` : ""}${progressAt ? `~${progressAt}` : ""}`,
    );
    return pieces.join();
  }
}
