import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";

interface Sleeper {
  readonly until: number;
  readonly wake: () => void;
  timer?: NodeJS.Timeout;
}

const real = Effect.runSync(Clock.Clock);
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Runs at real speed, and can jump ahead. Give it to a runtime as `clock`. */
export class TestClock implements Clock.Clock {
  readonly #sleepers = new Set<Sleeper>();
  readonly #wallSkewMs: number;
  #aheadMs = 0;

  /** `wallSkewMs` makes a machine whose time of day is wrong. */
  constructor({ wallSkewMs = 0 }: { readonly wallSkewMs?: number } = {}) {
    this.#wallSkewMs = wallSkewMs;
  }

  /** How far it has jumped in all. */
  get aheadMs(): number {
    return this.#aheadMs;
  }

  currentTimeMillisUnsafe = (): number => Date.now() + this.#aheadMs + this.#wallSkewMs;
  currentTimeNanosUnsafe = (): bigint => BigInt(this.currentTimeMillisUnsafe()) * 1_000_000n;
  monotonicTimeNanosUnsafe = (): bigint => real.monotonicTimeNanosUnsafe() + BigInt(this.#aheadMs) * 1_000_000n;
  readonly currentTimeMillis: Effect.Effect<number> = Effect.sync(this.currentTimeMillisUnsafe);
  readonly currentTimeNanos: Effect.Effect<bigint> = Effect.sync(this.currentTimeNanosUnsafe);
  readonly monotonicTimeNanos: Effect.Effect<bigint> = Effect.sync(this.monotonicTimeNanosUnsafe);

  sleep(duration: Duration.Duration): Effect.Effect<void> {
    return Effect.callback((resume) => {
      const stop = (): void => {
        clearTimeout(sleeper.timer);
        this.#sleepers.delete(sleeper);
      };
      const wake = (): void => {
        stop();
        resume(Effect.void);
      };
      const sleeper: Sleeper = { until: this.#now() + Duration.toMillis(duration), wake };
      this.#sleepers.add(sleeper);
      this.#arm(sleeper);
      return Effect.sync(stop);
    });
  }

  /** Jumps ahead. Sleepers wake only after `alongside`, which is the time to move the database's clock too. */
  async advance(ms: number, alongside?: () => Promise<unknown>): Promise<void> {
    this.#aheadMs += Math.round(ms);
    await alongside?.();
    for (const sleeper of this.#sleepers) this.#arm(sleeper);
  }

  #now(): number {
    return Number(this.monotonicTimeNanosUnsafe()) / 1e6;
  }

  #arm(sleeper: Sleeper): void {
    clearTimeout(sleeper.timer);
    const leftMs = sleeper.until - this.#now();
    sleeper.timer = setTimeout(
      leftMs > MAX_TIMER_MS ? () => this.#arm(sleeper) : sleeper.wake,
      Math.min(Math.max(0, leftMs), MAX_TIMER_MS),
    );
  }
}

/** The statement that sets a schema's clock this far ahead of real time. */
export const databaseClockSql = (schema: string, aheadMs: number): string =>
  `create or replace function "${schema}".now_ms() returns bigint language sql stable
  as $$ select (date_part('epoch', statement_timestamp()) * 1000)::bigint + ${aheadMs} $$`;
