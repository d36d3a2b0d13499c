import { localTime } from "@zhoutian/core";
import type { MessageRow, TurnRow } from "@zhoutian/core/stored";

/** The time zone of the Turn's input or, when a handoff began the Turn, of the input before. A summary keeps it. */
export function timeZoneOf(path: ReadonlyArray<MessageRow>, turn: TurnRow | null): string | undefined {
  const inputAt = path.findLastIndex(({ id }) => id === turn?.inputId);
  const input = path.findLast(
    ({ role }, at) => (role === "user" || role === "event") && (inputAt < 0 || at <= inputAt),
  );
  return (input ?? path.findLast(({ role }) => role === "summary"))?.body.timeZone;
}

export const timeText = (at: number, timeZone: string | undefined): string =>
  `The time is ${localTime(at, timeZone)}${timeZone ? ` (${timeZone})` : ""}.`;
