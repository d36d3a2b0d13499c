import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { expect, test } from "vitest";
import { pages, root } from "./pages.ts";

function tokensIn(markdown, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

const wordsOf = (token) => token.tokens?.map(wordsOf).join("") ?? token.text;

function anchorsIn(file) {
  const slugger = new GithubSlugger();
  return tokensIn(readFileSync(file, "utf8"), "heading").map((heading) => slugger.slug(wordsOf(heading)));
}

function resolves(page, href) {
  const [path, anchor] = href.split("#").map(decodeURIComponent);
  const file = path ? join(root, page, "..", path) : join(root, page);
  return existsSync(file) && (!anchor || !file.endsWith(".md") || anchorsIn(file).includes(anchor));
}

test("every relative link and anchor leads somewhere", () => {
  const links = pages.flatMap(({ path, text }) => tokensIn(text, "link", "image").map(({ href }) => [path, href]));
  const relative = links.filter(([, href]) => !URL.canParse(href));
  expect(relative.length).toBeGreaterThan(0);
  expect(relative.filter(([path, href]) => !resolves(path, href)).map((link) => link.join(": "))).toEqual([]);
});
