import { Forbidden } from "@zhoutian/core";

/**
 * Refuses a page of another origin, which a browser would let write with its user's cookies.
 * Gives the CORS headers for one that is listed.
 */
export function checkOrigin({ headers, url }: Request, listed: ReadonlyArray<string>): Record<string, string> {
  const origin = headers.get("origin");
  if (origin !== null && listed.includes(origin)) {
    return { "access-control-allow-origin": origin, "access-control-expose-headers": "retry-after", vary: "origin" };
  }
  // Behind a proxy the URL may have another scheme or host than the browser saw, so its own word counts first.
  const site = headers.get("sec-fetch-site");
  const own = site ? site === "same-origin" : origin?.replace(/^https?:\/\//, "") === new URL(url).host;
  if (origin === null || own) return {};
  throw new Forbidden({ message: "Pages of this origin may not call the API; list it in the server's origins." });
}

export const preflight = ({ headers }: Request): Response =>
  new Response(null, {
    status: 204,
    headers: {
      "access-control-allow-methods": "GET, POST, DELETE",
      "access-control-allow-headers": headers.get("access-control-request-headers") ?? "",
      "access-control-max-age": "600",
    },
  });
