import { readFile } from "node:fs/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InvalidConfig, messageOf } from "@zhoutian/core";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

/** Reads JSON as editors save it: with a BOM, comments or trailing commas. */
export async function readConfigFile(path: string): Promise<unknown> {
  const text = await readFile(path)
    .then((bytes) => new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes))
    .catch((error: unknown) => {
      const cause = error instanceof TypeError ? "it is not UTF-8 text, so save it as UTF-8" : messageOf(error);
      throw new InvalidConfig({ message: `The MCP config ${path} cannot be read: ${cause}.` });
    });
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split(/\r\n?|\n/).length;
  const code = printParseErrorCode(first.error);
  const advice = code === "InvalidEscapeCharacter" ? " Write each \\ of a Windows path as \\\\." : "";
  throw new InvalidConfig({ message: `The MCP config ${path} is not valid JSON: ${code} on line ${line}.${advice}` });
}
