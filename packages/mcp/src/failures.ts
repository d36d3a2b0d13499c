import {
  INVALID_PARAMS,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  PARSE_ERROR,
  ProtocolError,
  SdkHttpError,
} from "@modelcontextprotocol/client";
import { messageOf } from "@zhoutian/core";

const REFUSING_CODES: ReadonlyArray<number> = [PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS];
const REFUSING_STATUSES: ReadonlyArray<number> = [400, 401, 403, 404, 405, 413, 429];
/** Some servers also use "invalid params" for a bad result, when the tool has already run. */
const ABOUT_THE_RESULT = /\b(?:result|output|structured)/i;

/** Whether the error proves that the tool did not run. Anything in doubt does not. */
export function provesNotRun(error: unknown): boolean {
  if (error instanceof ProtocolError) {
    return REFUSING_CODES.includes(error.code) && !ABOUT_THE_RESULT.test(error.message);
  }
  if (error instanceof SdkHttpError) return REFUSING_STATUSES.includes(error.status);
  return error instanceof TypeError && (error.cause as NodeJS.ErrnoException | undefined)?.code === "ECONNREFUSED";
}

/** With the innermost cause, because fetch says no more than "fetch failed". */
export function reasonOf(error: unknown): string {
  let inner = error;
  while (inner instanceof Error && inner.cause) inner = inner.cause;
  const [message, cause] = [messageOf(error), messageOf(inner)];
  return (message.includes(cause) ? message : `${message} (${cause})`).slice(0, 2000);
}
