import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import type { Respond } from "./listen.ts";

const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Nothing loads from another origin, and no inline script runs, whatever a model's text holds. */
const policy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");

const SAFE = { "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" };

/** The studio's page at `/`, and its files. They hold no data, so they need no token. */
export function withStudio(rest: Respond): Respond {
  const index = new URL(import.meta.resolve("@zhoutian/studio/index.html"));
  const page = readFileSync(index, "utf8");
  // Only a listed name is ever read, so no path leads out of the folder.
  const assets = new Set(readdirSync(new URL("assets", index)).map((name) => `/assets/${name}`));

  return async (request) => {
    const { pathname } = new URL(request.url);
    if (request.method !== "GET" && request.method !== "HEAD") return rest(request);
    if (assets.has(pathname)) {
      const headers = {
        ...SAFE,
        "content-type": TYPES[extname(pathname)] ?? "application/octet-stream",
        "cache-control": "public, max-age=31536000, immutable",
      };
      return new Response(await readFile(new URL(`.${pathname}`, index)), { headers });
    }
    if (pathname !== "/") return rest(request);
    const nonce = randomBytes(16).toString("hex");
    const headers = {
      ...SAFE,
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-store",
      "content-security-policy": policy(nonce),
    };
    return new Response(page.replaceAll("CSP_NONCE", nonce), { headers });
  };
}
