import { setImmediate } from "node:timers/promises";
import { isLookalike } from "./lookalikes.ts";

interface Finding {
  readonly rule: string;
  readonly start: number;
  readonly end: number;
}

const WINDOW_CHARS = 32_768;
/** A window also sees this much on each side, so that a secret on its edge is judged whole and in context. */
const BEHIND_CHARS = 1024;
const AHEAD_CHARS = 16_384;
const YIELD_AFTER_MS = 4;
/** Enough to hold the scheme and the longest user name before a password. */
const CONTEXT_CHARS = 280;

/**
 * For each of secretlint's rules, something that every match of it contains. Running the whole preset costs many
 * times more than looking for these, and most processes never need to load it. The preset's version is pinned:
 * check these against its patterns when raising it.
 */
export const HINTS: Readonly<Record<string, RegExp>> = {
  "1password": /ops_ey/,
  anthropic: /sk-ant-/,
  aws: /(?:A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}|(?:CCESS|ccess)_?(?:KEY|[kK]ey)/,
  databricks: /dapi[A-Fa-f0-9]/,
  docker: /dckr_pat_/,
  figma: /figd_/,
  github: /gh[pousr]_|github_pat_/,
  gitlab: /glpat-/,
  grafana: /glc_|glsa_/,
  groq: /gsk_/,
  "hashicorp-vault": /hv[sbr]\./,
  huggingface: /hf_[a-zA-Z]{34}/,
  linear: /lin_api_/,
  notion: /ntn_/,
  npm: /npm_|x-oauth-basic/,
  openai: /T3BlbkFJ/,
  privatekey: /PRIVATE KEY/,
  sendgrid: /SG\./,
  shopify: /shp(?:pa|ca|at|ss)_/,
  slack: /xox[bpaor]-|xapp-|\.[sS][lL][aA][cC][kK]\./,
  vercel: /vc[piark]_/,
};

/**
 * What the preset lacks. Group 1 is the secret, and every repetition is bounded. `url-password` stands in for the
 * preset's two URL rules, which know few schemes and swallow the data that follows a URL in compact JSON.
 */
const OWN_RULES: Readonly<Record<string, RegExp>> = {
  "url-password":
    // The lookahead tells `host:3000","email":"a@b` from a password.
    /:\/\/[^\s:/?#"'<>[,]{0,256}:(?!\d{2,5}[?"',<>|)\]\\])([^\s/@]{1,256}(?:@[^\s/@"',\\]{1,256}){0,4})@/dg,
  // Also the keys that the preset passes over: short (Ed25519), encrypted, or cut off before their end.
  privatekey:
    /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\w\s+/=:,.]|-(?!-)){40,12000}-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----|(?:\s{0,40}[A-Za-z0-9+/=]{40,4000}){1,200}))/dg,
  anthropic: /\b(sk-ant-[a-z]{3,5}\d\d-[\w-]{32,256})/dg,
  openai: /\b(sk-(?:proj|svcacct|admin)-[\w-]{32,256})/dg,
  stripe: /\b([sr]k_(?:live|test)_[A-Za-z0-9]{20,256}|whsec_[A-Za-z0-9+/]{32,256})/dg,
  google: /(?<![\w-])(AIza[\w-]{35}(?![\w-])|ya29\.[\w.-]{40,2048})/dg,
  aws: /(?:SECRET_ACCESS_KEY|secret_access_key|[sS]ecretAccessKey)["']?\s{0,20}[:=]\s{0,20}["']?([A-Za-z0-9/+]{40})/dg,
  jwt: /(?<![\w-])(eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{16,1024})/dg,
};
const OWN_HINT =
  /:\/\/[^\s/@]{1,513}@|PRIVATE KEY|sk-(?:ant|proj|svcacct|admin)-|k_(?:live|test)_|whsec_|AIza|ya29\.|\.eyJ/;
const ANY_HINT = new RegExp([OWN_HINT, ...Object.values(HINTS)].map((hint) => hint.source).join("|"));

/** Several backslashes, because a result may be JSON inside JSON. */
const ESCAPE = /\\{1,8}(?:u[0-9a-fA-F]{4}|[nrtbf"/])/g;
/** The preset ignores a token that follows a letter, and Chinese or Japanese puts no space before one. */
const NOT_ASCII = /[\u0080-\uffff]/g;

const withoutEscapes = (text: string): string => (text.includes("\\") ? text.replace(ESCAPE, decodeEscape) : text);

const hasHint = (text: string, unescaped: string): boolean =>
  ANY_HINT.test(text) || (unescaped !== text && ANY_HINT.test(unescaped));

/** True of most results, which then need not wait for `redactSecrets`. */
export const isFreeOfSecrets = (text: string): boolean =>
  text.length <= WINDOW_CHARS && !hasHint(text, withoutEscapes(text));

/** Replaces keys, tokens, private keys and passwords in URLs with `[REDACTED:<rule>]`. */
export async function redactSecrets(text: string): Promise<string> {
  let redacted = "";
  let copiedTo = 0;
  let yieldedAt = performance.now();
  for (let from = 0; from < text.length; from += WINDOW_CHARS) {
    const offset = Math.max(0, from - BEHIND_CHARS);
    const window = text.slice(offset, from + WINDOW_CHARS + AHEAD_CHARS);
    const parts: string[] = [];
    for (const finding of await findSecrets(window)) {
      const start = offset + finding.start;
      if (start < from || start >= from + WINDOW_CHARS) continue;
      if (start >= copiedTo) parts.push(text.slice(copiedTo, start), `[REDACTED:${finding.rule}]`);
      copiedTo = Math.max(copiedTo, offset + finding.end);
    }
    redacted += parts.join("");
    if (from + WINDOW_CHARS < text.length && performance.now() - yieldedAt > YIELD_AFTER_MS) {
      await setImmediate();
      yieldedAt = performance.now();
    }
  }
  return redacted + text.slice(copiedTo);
}

/** Looks at the text both as it is and unescaped, since a backslash may or may not start an escape. */
async function findSecrets(text: string): Promise<Finding[]> {
  const unescaped = withoutEscapes(text);
  if (!hasHint(text, unescaped)) return [];
  const findings = await applyRules(text);
  const plain = unescaped.replace(NOT_ASCII, " ");
  const hidden = plain === text ? [] : await applyRules(plain);
  if (hidden.length > 0) {
    const origin = originsOf(text);
    for (const { rule, start, end } of hidden) {
      findings.push({ rule, start: origin[start] ?? 0, end: origin[end] ?? text.length });
    }
  }
  return findings.sort((a, b) => a.start - b.start || b.end - a.end);
}

function decodeEscape(sequence: string): string {
  if (sequence.at(-5) === "u") return String.fromCharCode(Number.parseInt(sequence.slice(-4), 16));
  const last = sequence.slice(-1);
  return last === '"' || last === "/" ? last : "\n";
}

/** For each position in the unescaped text, its position in `text`. */
function originsOf(text: string): number[] {
  const origins: number[] = [];
  let at = 0;
  for (const sequence of text.matchAll(ESCAPE)) {
    while (at <= sequence.index) origins.push(at++);
    at = sequence.index + sequence[0].length;
  }
  while (at <= text.length) origins.push(at++);
  return origins;
}

async function applyRules(content: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [rule, pattern] of Object.entries(OWN_RULES)) {
    for (const match of content.matchAll(pattern)) {
      const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
      findings.push({ rule, start, end });
    }
  }
  for (const [rule, hint] of Object.entries(HINTS)) {
    if (!hint.test(content)) continue;
    presetRules ??= loadPresetRules();
    const report = ({ message: { id, secret }, range }: Report): void => {
      // Any twelve digits after "account_id" would count, and those are ordinary data.
      if (id === "AWSAccountID") return;
      // Some rules give a range that starts at the secret's label, and so stops short of the secret's end.
      const start = content.indexOf(secret, range[0]);
      findings.push({ rule, start, end: start + secret.length });
    };
    (await presetRules)
      .get(`@secretlint/secretlint-rule-${rule}`)
      ?.create({ createTranslator, report }, { enableIDScanRule: true })
      .file({ content });
  }
  return findings.filter(({ rule, start, end }) => {
    const before = content.slice(Math.max(0, start - CONTEXT_CHARS), start);
    const [value, after] = [content.slice(start, end), content.slice(end, end + CONTEXT_CHARS)];
    return !isLookalike(rule, { before, value, after });
  });
}

interface Report {
  readonly message: { readonly id: string; readonly secret: string };
  readonly range: readonly [number, number];
}

/** The part of secretlint's rule interface that these rules use. */
interface PresetRule {
  readonly meta: { readonly id: string };
  create(
    context: { createTranslator: typeof createTranslator; report(report: Report): void },
    options: object,
  ): { file(source: { content: string }): void };
}

/** A rule hands the secret to its message as the first value. */
const createTranslator =
  () =>
  (id: string, values: Record<string, string>): Report["message"] => ({ id, secret: Object.values(values)[0] ?? "" });

let presetRules: Promise<Map<string, PresetRule>> | undefined;

/** The rules are called without secretlint's engine, so a `secretlint-disable` comment in a result means nothing. */
async function loadPresetRules(): Promise<Map<string, PresetRule>> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  return new Map((rules as unknown as PresetRule[]).map((rule) => [rule.meta.id, rule]));
}
