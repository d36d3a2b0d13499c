import { Console } from "node:console";
import { styleText } from "node:util";

// Everything that the command prints goes through here, since much of it was written by a model or a tool.

/** Control characters but tab and newline, and the marks that reorder text. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const harmless = (text: string): string =>
  text
    .replaceAll("\r", "")
    .replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

type Style = "dim" | "bold" | "yellow";

let midLine = false;

// A reader that leaves, as `head` does, must not kill a process that is in the middle of a write.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Streamed text, with no line end. */
export function write(text: string): void {
  if (text === "") return;
  process.stdout.write(harmless(text));
  midLine = !text.endsWith("\n");
}

export function endLine(): void {
  if (midLine) write("\n");
}

/** A line of its own. */
export function print(text = "", style?: Style): void {
  endLine();
  process.stdout.write(`${style ? styleText(style, harmless(text)) : harmless(text)}\n`);
}

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

/** Keeps what a config or a tool logs out of a JSON document. */
export function reserveStdout(): void {
  Object.assign(console, new Console(process.stderr));
}

export const oneLine = (text: string): string => text.trim().replace(/\s*\n\s*/g, " ");

/** One line on stderr. */
export function complain(sentence: string): void {
  endLine();
  process.stderr.write(`zhoutian: ${harmless(oneLine(sentence))}\n`);
}

/** Columns padded to one width, under a heading row. */
export function printTable(rows: ReadonlyArray<ReadonlyArray<string>>): void {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  for (const [index, row] of rows.entries()) {
    const line = row.map((cell, column) => oneLine(cell).padEnd(widths[column] ?? 0)).join("  ");
    print(line.trimEnd(), index === 0 ? "dim" : undefined);
  }
}

/** Ends the process once pipes have taken all that was written. */
export async function exit(): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit();
}
