// A model reads characters that a person cannot see, so instructions can be hidden in them. Those that spell or shape
// ordinary text come alone or in twos and threes, beside the script that needs them. Any others are taken out.

/** Bounded, since a longer repeat overflows the stack of a pattern that V8 has not optimised. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}{1,512}/gu;
const LONGEST_ORDINARY = 4;

/** What follows a black flag to name a region, such as `gbsct`. */
const FLAG_TAGS = /^[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}/u;
/** Three such flags are standard. A row of others could spell a sentence. */
const MAX_FLAGS = 4;

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;
const SHAPED =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Common}]|\u0640/u;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}\p{sc=Javanese}\p{sc=Balinese}]/u;

interface Place {
  /** The visible characters on either side of the run. They are empty at the ends of the text. */
  readonly before: string;
  readonly after: string;
  readonly isFirst: boolean;
  hasRightToLeft(): boolean;
}

const beside = (script: RegExp, { before, after }: Place): boolean => script.test(before) || script.test(after);

const ORDINARY: ReadonlyArray<readonly [RegExp, (place: Place) => boolean]> = [
  // Keyboards often double an emoji's selector, or leave a stray one.
  [/\uFE0F/, () => true],
  [/[\uFE00-\uFE0E]/, ({ before, isFirst }) => isFirst && /[^\sA-Za-z]/.test(before)],
  [/[\u{E0100}-\u{E01EF}]/u, ({ before, isFirst }) => isFirst && /\p{Ideographic}/u.test(before)],
  [/\u200D/, (place) => EMOJI.test(place.before) || beside(SHAPED, place)],
  // German breaks a ligature with it.
  [/\u200C/, (place) => beside(SHAPED, place) || (place.before === "f" && /[fil]/.test(place.after))],
  [/[\u200B\u2060]/, (place) => beside(UNSPACED, place)],
  [/\u00AD/, ({ before, after, isFirst }) => isFirst && /[\p{L}\p{M}]/u.test(before) && /[\p{L}\s]/u.test(after)],
  [/[\u200E\u200F\u061C]/, () => true],
  // U+202E is not here: it shows a person the letters in another order than the model reads them.
  [/[\u202A-\u202D\u2066-\u2069]/, (place) => place.hasRightToLeft()],
  [/[\u180B-\u180F]/, (place) => beside(/\p{scx=Mongolian}/u, place)],
  [/\u034F/, (place) => beside(/\p{M}/u, place)],
  [/[\u115F\u1160]/, (place) => beside(/[\u1100-\u11FF]/, place)],
  [/\uFEFF/, ({ before, isFirst }) => isFirst && before === ""],
];

export interface Visible {
  readonly text: string;
  /** How many characters were taken out. */
  readonly removed: number;
}

export function withoutInvisible(raw: string): Visible {
  if (raw.search(INVISIBLE) < 0) return { text: raw, removed: 0 };
  let removed = 0;
  let rightToLeft: boolean | undefined;
  const hasRightToLeft = (): boolean => (rightToLeft ??= RIGHT_TO_LEFT.test(raw));
  const flags = new Set<string>();

  const text = raw.replace(INVISIBLE, (run: string, at: number) => {
    const before = [...raw.slice(Math.max(0, at - 2), at)].at(-1) ?? "";
    const [after = ""] = raw.slice(at + run.length, at + run.length + 2);
    let flag = (before === "🏴" && FLAG_TAGS.exec(run)?.[0]) || "";
    if (flag && !flags.has(flag) && flags.size >= MAX_FLAGS) flag = "";
    if (flag) flags.add(flag);

    const rest = [...run.slice(flag.length)];
    const isOrdinary = (char: string, i: number): boolean =>
      rest.length > LONGEST_ORDINARY
        ? i === 0 && char === "\uFE0F" && EMOJI.test(before)
        : ORDINARY.some(([kind, fits]) => kind.test(char) && fits({ before, after, isFirst: i === 0, hasRightToLeft }));
    const kept = rest.filter(isOrdinary);
    removed += rest.length - kept.length;
    return flag + kept.join("");
  });
  return { text, removed };
}

/** Ends a result that had some taken out. */
export const removalNote = (removed: number): string =>
  removed === 0
    ? ""
    : `\n[${removed} invisible ${removed === 1 ? "character was" : "characters were"} removed from this result.]`;

export const REMOVAL_NOTE = /\[\d+ invisible characters? (?:was|were) removed from this result\.\]/;
