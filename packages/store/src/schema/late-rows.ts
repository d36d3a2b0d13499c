// A late receipt may name a file or an artifact, so a new column of these tables must come last and be nullable.
import { artifactPages, files } from "@zhoutian/core/stored";
import { type Packing, packingOf } from "./packing.ts";
import { defineLasting } from "./plpgsql.ts";
import { insert, type TableName } from "./statements.ts";

export const FILE = packingOf(files);
export const ARTIFACT_PAGE = packingOf(artifactPages);

function adding<Row>(s: string, name: string, parameter: string, table: TableName, packing: Packing<Row>): string {
  const whileItExists = `where exists (select from ${s}.conversations where id = fresh.conversation_id for key share)`;
  return defineLasting(
    `${s}.${name}(${parameter} text) returns void`,
    `
begin
  ${insert(s, table, packing, parameter, whileItExists)} on conflict do nothing;
end`,
  );
}

export const addFiles = (s: string): string => adding(s, "add_files", "new_files", "files", FILE);

export const addArtifactPages = (s: string): string =>
  adding(s, "add_artifact_pages", "new_pages", "artifactPages", ARTIFACT_PAGE);
