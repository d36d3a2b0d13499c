// A plan is cached while its tables may still be empty, so it must not depend on their size.

/** For a function that finds rows only by their primary keys. Each further setting costs every call. */
export const PLPGSQL_BY_KEY = "language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off";

export const PLPGSQL = `${PLPGSQL_BY_KEY}
  set enable_hashjoin = off set enable_mergejoin = off set enable_bitmapscan = off set jit = off`;
