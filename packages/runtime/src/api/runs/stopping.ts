import type { RunRow } from "@zhoutian/core/stored";

/** A cancel puts `stopAt` before the deadline. It is not compared with a process's clock, which trails the database's. */
export const wasToldToStop = ({ stopAt, deadlineAt }: RunRow): boolean => stopAt !== deadlineAt;

export const isStopping = (run: RunRow, now: number): boolean =>
  wasToldToStop(run) || now >= (run.deadlineAt ?? Infinity);
