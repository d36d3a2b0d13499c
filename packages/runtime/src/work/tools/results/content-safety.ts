import { removalNote, withoutInvisible } from "@zhoutian/core";
import type { RunRow } from "@zhoutian/core/stored";
import * as Effect from "effect/Effect";
import { explain } from "../../causes.ts";
import type { Hosting } from "../../host.ts";
import { callHook } from "../../user-code.ts";

export const withheld = (error: unknown, runId: string): Effect.Effect<string> =>
  Effect.map(explain("it could not be checked", error, { runId }), (why) => `(This result was withheld: ${why})`);

const filtered = Effect.fnUntraced(function* (
  { settings }: Hosting,
  { tenant, userId: user, agent }: RunRow,
  source: string,
  text: string,
): Effect.fn.Return<string, unknown> {
  for (const filter of settings.contentSafety) {
    const given = yield* callHook(() => filter({ source, text, tenant, user, agent }));
    if (given !== undefined && typeof given !== "string") {
      return yield* Effect.fail("a content filter gave neither text nor undefined");
    }
    text = given ?? text;
  }
  return text;
});

/** What the filters leave of a text. It fails when one of them throws, or gives something that is no text. */
export function screen(host: Hosting, run: RunRow, source: string, raw: string): Effect.Effect<string, unknown> {
  const visible = withoutInvisible(raw);
  const text = visible.text + removalNote(visible.removed);
  return host.settings.contentSafety.length > 0 ? filtered(host, run, source, text) : Effect.succeed(text);
}

export const screenOrWithhold = (...args: Parameters<typeof screen>): Effect.Effect<string> =>
  Effect.catch(screen(...args), (error) => withheld(error, args[1].id));
