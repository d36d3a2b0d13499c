import { type Awaitable, messageOf } from "@zhoutian/core";
import type { RunRow } from "@zhoutian/store";
import * as Effect from "effect/Effect";
import type { Hosting } from "../host/host.ts";
import { callHook } from "../host/user-code.ts";

/** Gives the text that the model may see, or nothing to leave it as it is. One that throws withholds the result. */
export type ContentFilter = (observation: {
  readonly source: string;
  readonly text: string;
  readonly tenant: string;
  readonly user: string | null;
  readonly agent: string;
}) => Awaitable<string | undefined>;

export const withheld = (error: unknown): string => `(This result was withheld: ${messageOf(error)})`;

/** What the filters leave of a text. It fails when one of them throws, or gives something that is no text. */
export const screen = Effect.fnUntraced(function* (
  { settings }: Hosting,
  { tenant, userId: user, agent }: RunRow,
  source: string,
  raw: string,
): Effect.fn.Return<string, unknown> {
  let text = raw;
  for (const filter of settings.contentSafety) {
    const filtered = yield* callHook(() => filter({ source, text, tenant, user, agent }));
    if (filtered !== undefined && typeof filtered !== "string") {
      return yield* Effect.fail("a content filter gave neither text nor undefined");
    }
    text = filtered ?? text;
  }
  return text;
});

export const screenOrWithhold = (...args: Parameters<typeof screen>): Effect.Effect<string> =>
  Effect.catch(screen(...args), (error) => Effect.succeed(withheld(error)));
