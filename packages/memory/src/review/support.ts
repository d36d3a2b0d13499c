import { canonical, shareIn, termsOf } from "../search/terms.ts";

// A tool result or a pasted page could otherwise plant a memory unseen, on any word that the user happened to say.

const DATES = /\d{4}-\d\d(?:-\d\d)?|(?:\d{4}年)?\d\d?月(?:\d\d?[日号])?|\b(?:19|20)\d\d\b/g;
/** A host, an address or a long number. */
const IDENTIFIERS = /[\w@-]+(?:\.[a-z][\w-]+)+|\d{4,}/gi;
const NEGATION = /\b(?:no|not|never|without|cannot|avoids?|dislikes?|hates?|stopped|quit)\b|n['’]t\b|[不没别]|讨厌/i;
/** Common Chinese words that hold a character of negation, and deny nothing. */
const NO_NEGATION = /[特区级性分告类]别|别[人的]|不[错仅但少]|(?<!\p{L})不过(?!敏)|差不多|对不起|没错|没关系/gu;
const CLAUSE_END = /[,;.!?\n，；。！？]/;
const CONJUNCTION = /\b(?:but|and|because|so)\b|但|而是|因为|所以/i;
const MIN_SHARE = 0.5;

export interface Grounds {
  /** The end user's own words, and the part of them that the fact is said to rest on. */
  readonly said: string;
  readonly quote: string;
  /** What tools returned meanwhile. */
  readonly observed: string;
  /** The memory that it replaces, whose words a short correction need not repeat. */
  readonly replaces?: string;
}

export const isQuoted = (quote: string, said: string): boolean =>
  canonical(quote) !== "" && canonical(said).includes(canonical(quote));

const negates = (text: string): boolean => NEGATION.test(text.replace(NO_NEGATION, " "));

/** The part of a quote that has most of a fact's terms. */
function partAbout(terms: ReadonlySet<string>, quote: string): string {
  const parts = quote.split(CLAUSE_END).flatMap((clause) => clause.split(CONJUNCTION));
  const shares = parts.map((part) => shareIn(terms, new Set(termsOf(part))));
  return parts[shares.indexOf(Math.max(...shares))] ?? quote;
}

/** Whether the end user's words show the fact. When they may not, a person reviews it. */
export function supports(fact: string, { said, quote, observed, replaces = "" }: Grounds): boolean {
  if (!isQuoted(quote, said)) return false;
  // A model works dates out, so they are rarely in the quote.
  const claim = fact.replace(DATES, " ");
  const terms = new Set(termsOf(claim));
  const own = new Set(termsOf(`${said}\n${replaces}`));
  const fromTools = new Set(termsOf(observed));
  // One character of a script without spaces is in nearly any text.
  if ([...terms].some((term) => term.length > 1 && fromTools.has(term) && !own.has(term))) return false;
  if (claim.match(IDENTIFIERS)?.some((name) => !isQuoted(name, `${quote} ${replaces}`))) return false;

  // "Eats meat" must not rest on "I never eat meat", or on its end.
  const clause = said.split(CLAUSE_END).find((each) => isQuoted(quote, each)) ?? quote;
  const denied = (negates(clause) && !negates(quote)) || negates(partAbout(terms, quote));
  if (negates(fact) ? !negates(`${clause} ${replaces}`) : denied) return false;
  const quoted = new Set(termsOf(quote));
  return shareIn(terms, quoted) > 0 && shareIn(terms, new Set([...quoted, ...termsOf(replaces)])) >= MIN_SHARE;
}
