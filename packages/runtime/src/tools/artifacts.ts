import {
  ArtifactId,
  type ArtifactPage,
  defineTool,
  LimitExceeded,
  notFound,
  ToolError,
  type ZhoutianError,
} from "@zhoutian/core";
import { type ArtifactPageRow, findArtifactPage, insertArtifactPages } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { queryPersistently } from "../host/query.ts";
import type { HeldRun } from "../run/held-run.ts";

export const MAX_ARTIFACT_CHARS = 64_000_000;
const PAGE_CHARS = 16_000;
/** Small statements, so that a large artifact holds neither the event loop nor a connection for long. */
const PAGES_PER_STATEMENT = 16;

/** At most `chars` of a text, without splitting a surrogate pair. */
export function headOf(text: string, chars: number, from = 0): string {
  const splitsPair = (text.codePointAt(from + chars - 1) ?? 0) > 0xffff && chars > 1;
  return text.slice(from, from + chars - (splitsPair ? 1 : 0));
}

export const storeArtifact = Effect.fnUntraced(function* (
  { host, ledger: { run } }: HeldRun,
  name: string,
  text: string,
): Effect.fn.Return<{ id: string; pages: number }, ZhoutianError> {
  if (text.length > MAX_ARTIFACT_CHARS * 1.1) {
    return yield* new LimitExceeded({
      limit: "artifact",
      message: `An artifact holds at most ${MAX_ARTIFACT_CHARS} characters; split it.`,
    });
  }
  const texts = [headOf(text, PAGE_CHARS)];
  for (let at = texts[0]?.length ?? 0; at < text.length; at += texts.at(-1)?.length ?? 0)
    texts.push(headOf(text, PAGE_CHARS, at));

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

/** A Run reads what it made, what its parent or its children gave it, and, as a root, what earlier roots made. */
export const readArtifact = Effect.fnUntraced(function* (
  { host, ledger: { run } }: HeldRun,
  id: string,
  page = 1,
): Effect.fn.Return<ArtifactPage, ZhoutianError> {
  const wellFormed = Schema.is(ArtifactId)(id) && Number.isInteger(page) && page > 0 && page < 2 ** 31;
  const row = wellFormed ? yield* queryPersistently(() => findArtifactPage(host.store, {}, id, page)) : undefined;
  const given = run.spec.artifactIds?.includes(id) || run.detail.receivedIds?.includes(id);
  const mayRead =
    row?.conversationId === run.conversationId &&
    (row.runId === run.id || given || (row.ofRoot && run.kind === "root"));
  return row && mayRead ? artifactView(row) : yield* notFound(`page ${page} of an artifact`, id);
});

export const readArtifactTool = defineTool({
  name: "read_artifact",
  description: "Read one page of an artifact, such as the rest of a result that was too long to show.",
  input: {
    type: "object",
    properties: { id: { type: "string" }, page: { type: "integer", minimum: 1 } },
    required: ["id"],
  },
  effect: "read",
  source: "artifact",
  execute: ({ id, page }, { artifacts }) =>
    artifacts.read(id as string, page as number | undefined).then(
      (found) => `[Page ${found.page} of ${found.pages}]\n${found.text}`,
      (error) => Promise.reject(new ToolError(error.message)),
    ),
});
