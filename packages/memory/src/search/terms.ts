import { stemmer } from "stemmer";

// PostgreSQL's own parser cannot split scripts that are written without spaces, and its ranking ignores how rare a
// word is. So terms are made here, the same on every server.

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, "gu");

const FUNCTION_WORDS = new Set([
  ...`a about am an and any are as at be been but by can could d did do does for from had has have he her him his how i
  if in is it its ll m me my of on or our re s she should so t that the their them there they this to us user ve was we
  were what when where which who why will with would you your`.split(/\s+/),
  ..."的了是在我你他她它们和与有这那吗呢吧啊也都就很什么个一",
]);

/** Removes differences of case, width and Latin accents. */
const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, "")
    .normalize("NFC")
    .toLowerCase();

/** The same for texts that differ only in case, spacing, quotation marks or how they end. */
export const canonical = (text: string): string =>
  fold(text)
    .replace(/['"‘’“”]/g, "")
    .replace(/[\s.,!?;。、]+/g, " ")
    .trim();

/** Stemmed words; in scripts without spaces, each character and each pair of neighbours. */
export function termsOf(text: string): string[] {
  // 用户 means "the user", and is dropped as that word is in English.
  return [...fold(text).replaceAll("用户", " ").matchAll(RUNS)].flatMap(([run, unspaced]) => {
    if (!unspaced) return FUNCTION_WORDS.has(run) ? [] : stemmer(run.slice(0, 64).toWellFormed());
    const characters = [...run];
    const pairs = characters.slice(1).map((second, i) => [characters[i] ?? "", second]);
    return [...characters.map((one) => [one]), ...pairs]
      .filter((gram) => gram.some((character) => !FUNCTION_WORDS.has(character)))
      .map((gram) => gram.join(""));
  });
}

/** How many of the `wanted` terms are `present`, from 0 to 1. */
export const shareIn = (wanted: ReadonlySet<string>, present: ReadonlySet<string>): number =>
  [...wanted].filter((term) => present.has(term)).length / (wanted.size || 1);

/** How much of `original` is found in `text`, from 0 to 1. */
function shareOf(original: string, text: string): number {
  const wanted = new Set(termsOf(original));
  return wanted.size === 0 ? Number(canonical(text) === canonical(original)) : shareIn(wanted, new Set(termsOf(text)));
}

export const ECHO = 0.6;

/** Whether `text` says most of what `original` does, in much the same words. */
export const echoes = (original: string | null, text: string | null): boolean =>
  original !== null && text !== null && shareOf(original, text) >= ECHO;
