import { createHash } from "node:crypto";
import { PORTABLE_NAME } from "@zhoutian/core";

const digest = (...parts: string[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 10);

/**
 * `<server>__<tool>`, with a digest if that is not portable or could be read in two ways. It depends on nothing but
 * the pair, so adding a server or a tool renames no other, and stored approvals keep their meaning.
 */
export function toolName(server: string, tool: string): string {
  const plain = `${server}__${tool}`;
  if (PORTABLE_NAME.test(plain) && plain.indexOf("__") === server.length) return plain;
  const readable = `${server.slice(0, 20)}__${tool}`.replace(/[^\w-]/g, "_").slice(0, 53);
  return `${readable}_${digest(server, tool)}`;
}

/** The name itself where `foreign` finds nothing in it; otherwise a spelling that no other name shares. */
function spell(name: string, foreign: RegExp): string {
  const spelt = name.replace(foreign, "_").slice(0, 128);
  return name && spelt === name ? name : `${spelt}_${digest(name)}`;
}

export const grantOf = (server: string): string => `plugin:${spell(server, /[\s*]/g)}`;

export const sourceOf = (server: string, tool: string): string =>
  `mcp:${spell(server, /[^\w.-]/g)}/${spell(tool, /[^\w:./-]/g)}`;
