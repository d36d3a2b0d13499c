import { InvalidConfig, type NewId, newId, type ZhoutianError } from "@zhoutian/core";
import { checkWritable, createStore, type Database, databaseNow, openDatabase, type Store } from "@zhoutian/store";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { embeddedExtensionsOf, rulesOf } from "../define/catalog.ts";
import { type RuntimeOptions, type Settings, settingsOf } from "../define/options.ts";
import type { AgentRules, Rules } from "../define/rules.ts";
import { DatabaseClock } from "./clock.ts";
import { borrow, CLOSE_TIMEOUT_MS } from "./connections.ts";
import { type FileRoom, makeFileRoom } from "./file-room.ts";
import { ensureMigrated } from "./migrate.ts";
import { checked, every, query } from "./query.ts";
import { RouteHealth } from "./route-health.ts";
import { type SetTimeout, watchTimeouts } from "./timeouts.ts";
import { Trouble } from "./trouble.ts";

/** What every part of one runtime shares. */
export interface Hosting {
  /** It names this process in leases and hints. */
  readonly id: string;
  readonly settings: Settings;
  readonly rules: Rules;
  readonly database: Database;
  /** Runs and their Commits use it. Callers and extensions are given `forCallers(host)` instead. */
  readonly store: Store;
  /** Statements on this store go before all others, so that leases are renewed in time. */
  readonly leaseStore: Store;
  /** Its statements go last, and never take the last connections. */
  readonly callerStore: Store;
  /** Fails while the database cannot be reached or cannot store what Runs need. */
  readonly checkDatabase: Effect.Effect<void, ZhoutianError>;
  readonly clock: DatabaseClock;
  readonly setTimeout: SetTimeout;
  /** Model calls hold files for long, so callers' sends and reads have a room of their own. */
  readonly fileRooms: { readonly models: FileRoom; readonly callers: FileRoom };
  readonly newId: NewId;
  readonly random: () => number;
  readonly routeHealth: RouteHealth;
  /** Opened when a route's queue or pace has changed here, so that the worker looks at it again. */
  readonly permitsDue: Latch.Latch;
  /** The agents of the replays that callers here are waiting for, by each replay's `conversationId`. */
  readonly replaying: Map<string, AgentRules>;
  /** What the runtime's Layer was given. A tool that is written as an Effect runs with it. */
  readonly services: Context.Context<never>;
}

export const forCallers = (host: Hosting): Hosting => ({ ...host, store: host.callerStore });

function connect({ database, maxConnections, agents }: Settings): Effect.Effect<Database, ZhoutianError, Scope.Scope> {
  if (typeof database === "object") return Effect.succeed(database);
  if (!database && process.env.NODE_ENV === "production") {
    const message = "No database is named, and the embedded default is not safe in production; give a postgres:// URL.";
    return Effect.fail(new InvalidConfig({ message }));
  }
  return Effect.acquireRelease(
    query(() =>
      openDatabase(database || ".zhoutian", {
        maxConnections,
        embeddedExtensions: () => embeddedExtensionsOf(agents),
      }),
    ),
    (opened) => Effect.promise(() => opened.close()).pipe(Effect.timeoutOption(CLOSE_TIMEOUT_MS)),
  );
}

export class Host extends Context.Service<Host, Hosting>()("@zhoutian/runtime/Host") {
  static readonly layer = (options: RuntimeOptions): Layer.Layer<Host, ZhoutianError> =>
    Layer.effect(
      Host,
      Effect.gen(function* () {
        const settings = yield* checked(() => settingsOf(options));
        const rules = yield* query(() => rulesOf(settings));
        const warnings = new Set([...rules.agents.values()].flatMap((agent) => agent.warnings));
        for (const warning of warnings) yield* Effect.logWarning(warning);
        const services = yield* Effect.context<never>();
        const lend = yield* borrow(yield* connect(settings));
        const database = lend("caller");
        yield* ensureMigrated({ store: yield* checked(() => createStore(database, settings.schema)), settings });

        const trouble = new Trouble(Effect.runForkWith(services));
        const store = createStore(lend("run", trouble), settings.schema);
        const leaseStore = createStore(lend("lease", trouble), settings.schema);
        const callerStore = createStore(lend("caller", trouble), settings.schema);
        const checkDatabase = query(() => trouble.check(() => checkWritable(store)));

        const clock = new DatabaseClock(yield* Clock.Clock);
        const sync = query(async () => clock.sync(clock.monotonic(), await databaseNow(store)));
        yield* sync;
        yield* Effect.forkScoped(every(30_000, sync));

        const ids = settings.newId ?? newId;
        const random = settings.random ?? Math.random;
        const routeHealth = new RouteHealth();
        const stores = { store, leaseStore, callerStore, checkDatabase };
        const fileRooms = { models: yield* makeFileRoom, callers: yield* makeFileRoom };
        return {
          services,
          fileRooms,
          id: ids("worker"),
          settings,
          rules,
          database,
          ...stores,
          clock,
          setTimeout: yield* watchTimeouts(clock),
          newId: ids,
          random,
          routeHealth,
          permitsDue: Latch.makeUnsafe(),
          replaying: new Map(),
        };
      }),
    );
}
