import { type DatabaseError, DatabaseRefused, DatabaseUnavailable, messageOf } from "@zhoutian/core";

// Connection faults, lost transactions, exhausted resources, shutdowns, lock timeouts, a standby, and system errors.
const PASSING = /^(08|40|53|57|58|55P03|25P03|25006)/;

/** Sorts a driver's error by whether trying again can help. `where` names the database, never its password. */
export function databaseError(error: unknown, where: string): DatabaseError {
  const { code, severity } = error as { code?: string; severity?: string };
  const cause = messageOf(error);
  if (severity === undefined || PASSING.test(code ?? "")) {
    return new DatabaseUnavailable({
      message: `The database at ${where} is unavailable (${cause}); check that it is running and that its address is right.`,
    });
  }
  return new DatabaseRefused({
    message: `The database at ${where} refused a request (${cause}); check its name, the user's password and rights.`,
  });
}
