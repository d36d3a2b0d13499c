import { localTime } from "@zhoutian/core";

/** The end user's calendar day, as 2025-03-08. */
export const dayOf = (time: number, timeZone?: string | null): string => localTime(time, timeZone).slice(0, 10);

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const DIGITS = "零一二三四五六七八九";

interface Today {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** Monday is 0. */
  readonly weekday: number;
}

// A period is a day or a month. A month or day out of range rolls over, which does the arithmetic.
const day = (year: number, month: number, date: number): string =>
  new Date(Date.UTC(year, month - 1, date)).toISOString().slice(0, 10);
const month = (year: number, number: number): string => day(year, number, 1).slice(0, 7);
const times = <A>(length: number, make: (i: number) => A): A[] => Array.from({ length }, (_, i) => make(i));
const days = (today: Today, from: number, count = 1): string[] =>
  times(count, (i) => day(today.year, today.month, today.day + from + i));

const UNITS = {
  day: (today: Today, by: number) => days(today, by),
  week: (today: Today, by: number) => days(today, 7 * by - today.weekday, 7),
  weekend: (today: Today, by: number) => days(today, 7 * by - today.weekday + 5, 2),
  month: (today: Today, by: number) => [month(today.year, today.month + by)],
  year: (today: Today, by: number) => times(12, (i) => month(today.year + by, i + 1)),
};
const UNIT_OF: Record<string, keyof typeof UNITS> = {
  天: "day",
  周: "week",
  星期: "week",
  礼拜: "week",
  周末: "weekend",
  月: "month",
  年: "year",
};
const unit = (word = "") => UNITS[UNIT_OF[word] ?? (word as keyof typeof UNITS)];

const STEPS: Record<string, number> = {
  last: -1,
  past: -1,
  next: 1,
  coming: 1,
  大前: -3,
  上上: -2,
  前: -2,
  上: -1,
  去: -1,
  昨: -1,
  下: 1,
  明: 1,
  后: 2,
  下下: 2,
  大后: 3,
};
const step = (word = ""): number => STEPS[word] ?? 0;

function numberOf(word = ""): number {
  if (/^\d/.test(word)) return Number(word);
  if (/^[a-z]/.test(word)) return Math.max(1, NUMBERS.indexOf(word));
  const read = (digits = ""): number => Number([...digits].map((one) => Math.max(0, DIGITS.indexOf(one))).join(""));
  const [tens, ones] = word.replace("两", "二").split("十");
  return ones === undefined ? read(tens) : (read(tens) || 1) * 10 + read(ones);
}

const monthOf = (name = ""): number => MONTHS.findIndex((each) => each.startsWith(name.slice(0, 3))) + 1;

/** Without a year it may be the next such date, or that of any recent year. */
function dated(today: Today, year: number | undefined, number: number, date?: number): string[] {
  if (number < 1 || number > 12 || (date ?? 1) > 31) return [];
  const next = today.year + Number(number < today.month);
  return (year ? [year] : times(5, (i) => next - i)).map((each) =>
    date ? day(each, number, date) : month(each, number),
  );
}

const maybe = (word?: string): number | undefined => (word ? numberOf(word) : undefined);
const yearOf = (today: Today, number?: string, relative?: string): number | undefined =>
  maybe(number) ?? (relative ? today.year + step(relative) : undefined);

function nearestMonth(today: Today, which: string | undefined, number: number): string[] {
  const by = step(which);
  return [month(today.year + (Math.sign(number - today.month) === by ? 0 : by), number)];
}

const MONTH = `(${MONTHS.join("|")}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b\\.?`;
const DATE = String.raw`(\d\d?)(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?:,? (?:of )?(?:((?:19|20)\d\d)\b|(last|this|next) year\b))`;
const WHICH = "(last|past|this|next|coming)";
const COUNT = String.raw`(\d\d?|[一二两三四五六七八九十]{1,3})`;
const NIAN = String.raw`(?:((?:19|20)\d\d|[一二][〇零一二三四五六七八九]{3})|(前|去|今|明|后))年`;

type Reading = (today: Today, ...groups: (string | undefined)[]) => string[];

/** The more specific come first, and what one has read is hidden from the rest. */
const READINGS = (
  [
    [
      String.raw`\b((?:19|20)\d\d)[-/](\d\d?)(?:[-/](\d\d?))?\b`,
      (t, y, m, d) => dated(t, maybe(y), numberOf(m), maybe(d)),
    ],
    [`\\b${DATE} (?:of )?${MONTH}${YEAR}?`, (t, d, m, y, r) => dated(t, yearOf(t, y, r), monthOf(m), maybe(d))],
    [`\\b${MONTH} ${DATE}${YEAR}?`, (t, m, d, y, r) => dated(t, yearOf(t, y, r), monthOf(m), maybe(d))],
    [`\\b${MONTH}${YEAR}`, (t, m, y, r) => dated(t, yearOf(t, y, r), monthOf(m))],
    // "This may" is a month only where no verb follows.
    [
      `\\b(?!this may (?!(?:i|we|and|in|on|at|to|for|with)\\b))${WHICH} ${MONTH}`,
      (t, which, m) => nearestMonth(t, which, monthOf(m)),
    ],
    // Alone, "may" and "march" are verbs.
    [`\\b(?:in|of|since|during|until|early|late|mid)[ -]${MONTH}`, (t, m) => dated(t, undefined, monthOf(m))],
    [`\\b${WHICH} (weekend|week|month|year)\\b`, (t, which, u) => unit(u)(t, step(which))],
    [`\\b(\\d\\d?|a|${NUMBERS.join("|")}) (day|week|month|year)s? ago\\b`, (t, n, u) => unit(u)(t, -numberOf(n))],
    [
      `\\b(?:${WHICH}|on) (${WEEKDAYS.join("|")})\\b`,
      (t, which, name = "") => {
        const ahead = (WEEKDAYS.indexOf(name) - t.weekday + 7) % 7;
        return [
          ...(step(which) < 1 ? days(t, ahead - 7) : []),
          ...(step(which) > -1 ? days(t, ahead || 7 * step(which)) : []),
        ];
      },
    ],
    [String.raw`\bday before yesterday\b`, (t) => days(t, -2)],
    [String.raw`\bday after tomorrow\b`, (t) => days(t, 2)],
    [String.raw`\b(?:yesterday|last night)\b`, (t) => days(t, -1)],
    [String.raw`\b(?:today|tonight|this morning)\b`, (t) => days(t, 0)],
    [String.raw`\btomorrow\b`, (t) => days(t, 1)],
    [
      `(?:${NIAN}的?)?${COUNT}月份?(?:${COUNT}[日号])?`,
      (t, y, r, m, d) => dated(t, yearOf(t, y, r), numberOf(m), maybe(d)),
    ],
    [`${COUNT}个?(天|周|星期|礼拜|月|年)[以之]?前`, (t, n, u) => unit(u)(t, -numberOf(n))],
    [NIAN, (t, y, r) => UNITS.year(t, (yearOf(t, y, r) ?? t.year) - t.year)],
    [
      "(上上|下下|上|这|本|下)个?(?:周|星期|礼拜)([一二三四五六日天])",
      (t, which, name = "") => days(t, 7 * step(which) - t.weekday + Math.min(6, "一二三四五六日天".indexOf(name))),
    ],
    ["(上上|下下|上|这|本|下)个?(周末|周|星期|礼拜|月)", (t, which, u) => unit(u)(t, step(which))],
    ["(大前|大后|前|昨|今|明|后)[天晚]", (t, which) => days(t, step(which))],
    [String.raw`\b(?:in|of|since|during) ((?:19|20)\d\d)\b`, (t, y) => UNITS.year(t, numberOf(y) - t.year)],
  ] satisfies [string, Reading][]
).map(([pattern, read]): [RegExp, Reading] => [new RegExp(pattern, "g"), read]);

const MAX_PERIODS = 24;

/** The days and months that a text names, in English or Chinese, when it is said on that day. */
export function periodsIn(text: string, saidOn: string): string[] {
  const [year = 0, number = 0, date = 0] = saidOn.split("-").map(Number);
  const today = { year, month: number, day: date, weekday: (new Date(saidOn).getUTCDay() + 6) % 7 };
  const found = new Set<string>();
  let rest = text.normalize("NFKC").toLowerCase();
  for (const [pattern, read] of READINGS) {
    for (const [, ...groups] of rest.matchAll(pattern)) for (const period of read(today, ...groups)) found.add(period);
    if (found.size > 0) rest = rest.replace(pattern, " ");
  }
  return [...found].slice(0, MAX_PERIODS);
}

export const weekdayOf = (date: string): string => WEEKDAYS[(new Date(date).getUTCDay() + 6) % 7] ?? "";
