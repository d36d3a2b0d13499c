import { ArtifactId, type ArtifactPage, LimitExceeded, notFound, ToolCallId, type ZhoutianError } from "@zhoutian/core";
import type { ArtifactPageRow, RunRow } from "@zhoutian/core/stored";
import {
  findArtifactPage,
  findRun,
  findToolCall,
  insertArtifactPages,
  messagesById,
  type Store,
} from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { HeldRun, OfRun } from "../../held.ts";
import { queryPersistently } from "../../query.ts";
import { forerunnersOf } from "../forerunners.ts";
import { screenOrWithhold } from "./content-safety.ts";

export const MAX_ARTIFACT_CHARS = 64_000_000;
/** Starts the name of an artifact that holds the whole of a result. The source follows. */
export const RESULT_OF = "result of ";
const PAGE_CHARS = 16_000;
/** Small statements, so that a large artifact holds neither the event loop nor a connection for long. */
const PAGES_PER_STATEMENT = 16;

/** At most `chars` of a text, without splitting a surrogate pair. */
export function headOf(text: string, chars: number, from = 0): string {
  const splitsPair = (text.codePointAt(from + chars - 1) ?? 0) > 0xffff && chars > 1;
  return text.slice(from, from + chars - (splitsPair ? 1 : 0));
}

function pagesOf(text: string): string[] {
  const texts = [headOf(text, PAGE_CHARS)];
  for (let at = texts[0]?.length ?? 0; at < text.length; at += texts.at(-1)?.length ?? 0)
    texts.push(headOf(text, PAGE_CHARS, at));
  return texts;
}

export const storeArtifact = Effect.fnUntraced(function* (
  { host, state: { run } }: OfRun,
  name: string,
  text: string,
): Effect.fn.Return<{ id: string; pages: number }, ZhoutianError> {
  if (text.length > MAX_ARTIFACT_CHARS * 1.1) {
    return yield* new LimitExceeded({
      limit: "artifact",
      message: `An artifact holds at most ${MAX_ARTIFACT_CHARS} characters; split it.`,
    });
  }
  const texts = pagesOf(text);
  const id = host.newId("art");
  const shared = {
    id,
    name: name.slice(0, 256),
    pages: texts.length,
    conversationId: run.conversationId,
    runId: run.id,
    ofRoot: run.kind === "root",
  };
  const rows = texts.map((page, i) => ({ ...shared, page: i + 1, text: page }));
  for (let i = 0; i < rows.length; i += PAGES_PER_STATEMENT) {
    yield* queryPersistently(() => insertArtifactPages(host.store, rows.slice(i, i + PAGES_PER_STATEMENT)));
  }
  return { id, pages: rows.length };
});

export const artifactView = ({ id, runId, name, page, pages, text }: ArtifactPageRow): ArtifactPage => ({
  id,
  runId,
  name,
  page,
  pages,
  text,
});

const belongsTo = ({ id, runId, ofRoot }: ArtifactPageRow, run: RunRow): boolean =>
  runId === run.id ||
  (ofRoot && run.kind === "root") ||
  [run.spec.artifactIds, run.detail.receivedIds].some((given) => given?.includes(id));

/** A stored result reads as an artifact under its call's id, so that what left the context stays within reach. */
async function findResultPage(
  store: Store,
  conversationId: string,
  id: string,
  page: number,
): Promise<ArtifactPageRow | undefined> {
  const call = await findToolCall(store, conversationId, id);
  const message = call?.resultId ? (await messagesById(store, [call.resultId])).get(call.resultId) : undefined;
  const result = message?.body.parts[0];
  if (!message || result?.type !== "tool_result") return undefined;
  const { runId } = message;
  const texts = pagesOf(result.text);
  const text = texts[page - 1];
  if (text === undefined) return undefined;
  const ofRoot = (await findRun(store, {}, runId))?.kind === "root";
  return { id, name: RESULT_OF + result.source, page, pages: texts.length, text, conversationId, runId, ofRoot };
}

/** A Run reads what it made, what its parent or its children gave it, and, as a root, what earlier roots made. */
export const findReadable = Effect.fnUntraced(function* (
  held: HeldRun,
  id: string,
  page = 1,
  alsoResults = false,
): Effect.fn.Return<ArtifactPageRow | undefined, ZhoutianError> {
  const { run } = held.state;
  const isResult = alsoResults && Schema.is(ToolCallId)(id);
  if (!(isResult || Schema.is(ArtifactId)(id)) || !Number.isInteger(page) || page < 1 || page >= 2 ** 31)
    return undefined;
  const row = yield* queryPersistently(() =>
    isResult
      ? findResultPage(held.host.store, run.conversationId, id, page)
      : findArtifactPage(held.host.store, {}, id, page),
  );
  if (row?.conversationId !== run.conversationId) return undefined;
  return belongsTo(row, run) || (yield* forerunnersOf(held)).some((earlier) => belongsTo(row, earlier))
    ? row
    : undefined;
});

export const readArtifact = Effect.fnUntraced(function* (
  held: HeldRun,
  id: string,
  page = 1,
): Effect.fn.Return<ArtifactPage, ZhoutianError> {
  const row = yield* findReadable(held, id, page, true);
  if (!row) return yield* notFound(`page ${page} of an artifact`, id);
  if (!row.name.startsWith(RESULT_OF)) return artifactView(row);
  // Under the result's own source, or paging would get around a filter that is meant for one tool.
  const text = yield* screenOrWithhold(held.host, held.state.run, row.name.slice(RESULT_OF.length), row.text);
  return artifactView({ ...row, text });
});
