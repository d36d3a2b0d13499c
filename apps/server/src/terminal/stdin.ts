/** More than the longest message can take in any encoding that is read. */
const MAX_BYTES = 4_000_000;

/** The argument itself or, for `-`, stdin as UTF-8 or, with a BOM, UTF-16. */
export async function textOrStdin(argument: string): Promise<string> {
  if (argument !== "-") return argument;
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_BYTES) throw new Error(`The message on stdin passes the limit of ${MAX_BYTES} bytes; shorten it.`);
    chunks.push(chunk);
  }
  const all = Buffer.concat(chunks);
  try {
    return new TextDecoder(getBOMEncoding(all) ?? "utf-8", { fatal: true }).decode(all);
  } catch {
    throw new Error("The message on stdin is not UTF-8 or UTF-16 text; save it as UTF-8.");
  }
}
