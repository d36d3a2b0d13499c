import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";

/** A result as the text that the model reads. */
export function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map(describe);
  if (structuredContent !== undefined && !repeats(structuredContent, content)) {
    parts.push(JSON.stringify(structuredContent));
  }
  return parts.join("\n");
}

function describe(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return JSON.stringify({ type: block.type, mimeType: block.mimeType, ...omitted(block.data) });
    case "resource": {
      const { resource } = block;
      const body = "text" in resource ? { text: resource.text } : omitted(resource.blob);
      return JSON.stringify({ type: block.type, uri: resource.uri, mimeType: resource.mimeType, ...body });
    }
    case "resource_link": {
      const { type, uri, name, description, mimeType } = block;
      return JSON.stringify({ type, uri, name, description, mimeType });
    }
  }
}

/** Base64 would fill the context and tell the model nothing. */
const omitted = (base64: string) => ({ bytes: Buffer.byteLength(base64, "base64"), note: "binary data, not shown" });

/** Most servers send one thing twice: the structure as JSON text, or the content wrapped in a single field. */
function repeats(structured: unknown, content: ContentBlock[]): boolean {
  const texts = content.flatMap((block) => (block.type === "text" ? [block.text] : []));
  if (texts.some((text) => /^\s*(?:\{|\[\s*[[{"\]\d])/.test(text))) return true;
  const [only, ...others] = Object.values(structured ?? {});
  if (others.length > 0) return false;
  if (Array.isArray(only)) return content.length > 0 && only[0]?.type === content[0]?.type;
  return typeof only !== "object" && texts.includes(String(only));
}
