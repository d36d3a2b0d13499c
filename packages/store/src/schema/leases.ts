import { id, int, TAKEOVER_GRACE_MS, table } from "@zhoutian/core/stored";
import { subscriptionsOf } from "./outbox.ts";
import { packingOf } from "./packing.ts";
import { define } from "./plpgsql.ts";
import { nextTickOf } from "./schedules.ts";
import { mayTakeSql, ofSenderSql, ofTenantSql, senderSql } from "./shares.ts";

/** From this many takeovers without progress, a worker holds only one such Run at a time. */
export const SUSPECT_RECOVERIES = 3;

const leaseEnd = (s: string): string =>
  define(
    `${s}.lease_end(t bigint, lease_ms bigint, stop_at bigint) returns bigint`,
    `\nselect least(t + lease_ms, stop_at + ${TAKEOVER_GRACE_MS} + greatest(0, t - stop_at))`,
    "language sql immutable",
  );

const claim = (s: string, candidates: string): string => `
  update ${s}.runs set
    epoch = epoch + 1, recoveries = recoveries + (worker_id is not null)::int, worker_id = me, ready = false,
    wake_at = ${s}.lease_end(t, lease_ms, stop_at)
  where id = any(array(select id from ${s}.runs where ${candidates} for update skip locked))`;

/** The Runs that a polling worker may carry on. With `= any`, a plan could walk the index of all of an agent's Runs. */
const CAN_WORK = `array_position(agents, agent) is not null and format <= max_format and id <> all(except_runs)
  and (only_conversations is null or array_position(only_conversations, conversation_id) is not null)`;

/** One poll looks at this many tenants, and end users of each, that hold no slot, and at those between them that do. */
const NEWCOMERS = 16;

const USER = "coalesce(user_id, '')";
const SENDER = senderSql("tenant", "user_id");

/** The first ready Run that is `after` a cursor, or else the first of all. */
const nextReady = (s: string, among: string, after: string, order: string): string => {
  const first = (where: string): string =>
    `(select id, tenant, ${USER} as user_id from ${s}.runs where ${where} and ${CAN_WORK} order by ${order} limit 1)`;
  return `select * into head from (${first(`${among} and ${after}`)} union all ${first(among)}) heads limit 1`;
};

/** Lists who waits, with one step through an index for each, however long their queues are. */
const listSenders = (s: string): string => `
  while room > 0 loop
    ${nextReady(s, "ready", "tenant > at_tenant", "tenant, id")};
    exit when not found or head.tenant = any(tenants);
    at_tenant := head.tenant;
    new_users := 0;
    loop
      at_user := head.user_id;
      tenants := tenants || at_tenant;
      users := users || at_user;
      senders := senders || ${senderSql("at_tenant", "at_user")};
      oldest := oldest || head.id;
      new_users := new_users + (${senderSql("at_tenant", "at_user")} <> all(held))::int;
      exit when new_users = ${NEWCOMERS};
      ${nextReady(s, "ready and tenant = at_tenant", `${USER} > at_user`, `${USER}, priority desc, id`)};
      exit when not found or ${senderSql("at_tenant", "head.user_id")} = any(senders);
    end loop;
    new_tenants := new_tenants + (at_tenant <> all(held_tenants))::int;
    -- Those who were not listed get their turn before anyone gets many.
    if ${NEWCOMERS} in (new_users, new_tenants) then room := least(room, ${NEWCOMERS}); end if;
    exit when new_tenants = ${NEWCOMERS};
  end loop;`;

/** Who goes next: the tenant that holds least, and then its end user who does. Equals take turns. */
const NEXT_SENDER = `select i into chosen from generate_subscripts(senders, 1) i
    where oldest[i] is not null and ${mayTakeSql("tenants[i]", "senders[i]")}
    order by ${ofTenantSql("tenants[i]")}, array_position(tenants, tenants[i]),
      ${ofSenderSql("senders[i]")}, array_position(served, senders[i]) nulls first, oldest[i]
    limit 1`;

const COUNT_CLAIM = `claimed := claimed || one;
    held := held || ${senderSql("one.tenant", "one.user_id")};
    held_tenants := held_tenants || one.tenant;
    room := room - 1;
    free := free - 1;`;

/** A takeover is on record for this many lease periods. */
const TAKEOVER_MEMORY = 40;

const noteTakeover = (s: string): string => `if one.worker_id is not null then
      insert into ${s}.takeovers (run_id, epoch, worker_id, suspect, at)
      values (one.id, one.epoch, one.worker_id, one.recoveries >= ${SUSPECT_RECOVERIES}, t);
      took_over := true;
    end if;`;

const forgetTakeovers = (s: string): string => `if took_over then
    delete from ${s}.takeovers where ctid = any(array(
      select ctid from ${s}.takeovers where at < t - ${TAKEOVER_MEMORY} * lease_ms for update skip locked
    ));
  end if;`;

/** All that a worker asks in one round: Runs to claim, which of its own have mail, and when to ask again. */
const poll = (s: string): string =>
  define(
    `${s}.poll(
  me text, agents text[], max_format int, room int, lease_ms bigint, last_tenant text, takes_suspect boolean,
  checked_at bigint, only_conversations uuid[], except_runs uuid[],
  free int, kept_from_sender int, kept_from_tenant int, held text[], served text[]
) returns json`,
    `
declare
  t bigint := ${s}.now_ms();
  claimed ${s}.runs[];
  one ${s}.runs;
  held_tenants text[] := array(select split_part(sender, chr(31), 1) from unnest(held) sender);
  tenants text[] := '{}';
  users text[] := '{}';
  senders text[] := '{}';
  oldest uuid[] := '{}';
  head record;
  at_tenant text := last_tenant;
  at_user text;
  new_tenants int := 0;
  new_users int;
  chosen int;
  took_over boolean := false;
begin
  -- Ending a Run needs no room and no agent code.
  with taken as (${claim(s, "stop_at <= t and wake_at <= t order by stop_at limit 100")} returning runs)
  select array(select runs from taken) into claimed;

  -- A Run whose timer is due joins the queue, so that waking is no way past the shares.
  update ${s}.runs set ready = true, wake_at = stop_at where id = any(array(
    select id from ${s}.runs where wake_at <= t and worker_id is null and admitted and ${CAN_WORK}
    order by wake_at limit 500 for update skip locked
  ));

  -- Lapsed leases come first. A Run that may be what kills its workers is tried apart from others like it.
  while room > 0 loop
    select * into one from ${s}.runs
    where wake_at <= t and not ready and ${CAN_WORK} and (takes_suspect or recoveries + 1 < ${SUSPECT_RECOVERIES})
      and (worker_id is distinct from me or wake_at <= checked_at) and ${mayTakeSql("tenant", SENDER)}
    order by wake_at limit 1 for update skip locked;
    exit when not found;
    ${noteTakeover(s)}
    ${claim(s, "id = one.id")} returning * into one;
    ${COUNT_CLAIM}
    takes_suspect := takes_suspect and one.recoveries < ${SUSPECT_RECOVERIES};
  end loop;
  ${forgetTakeovers(s)}
${listSenders(s)}

  while room > 0 loop
    ${NEXT_SENDER};
    exit when not found;
    ${claim(s, `ready and tenant = tenants[chosen] and ${USER} = users[chosen] and ${CAN_WORK} order by priority desc, id limit 1`)}
    returning * into one;
    if not found then
      oldest[chosen] := null;
      continue;
    end if;
    ${COUNT_CLAIM}
    last_tenant := one.tenant;
  end loop;

  return json_build_object(
    'now', t, 'claimed', claimed, 'last_tenant', last_tenant,
    'backlog', room = 0 or cardinality(array_remove(oldest, null)) > 0,
    'subscriptions', ${subscriptionsOf(s)},
    'next_wake_at', (select min(wake_at) from ${s}.runs where wake_at > t),
    'next_tick_at', case when only_conversations is null then ${nextTickOf(s)} end,
    'mailed', array(
      select i.run_id from (select distinct run_id from ${s}.inbox) i
      where (select worker_id from ${s}.runs where id = i.run_id) = me
    )
  );
end`,
  );

export const LEASE = packingOf(table({ id: id("run"), epoch: int }));

/** It goes row by row, in the order of locks. As a join, it may be planned to compare every lease with every Run. */
const renewLeases = (s: string): string =>
  define(
    `${s}.renew_leases(leases text, lease_ms bigint) returns json`,
    `
declare
  held record;
  kept uuid[] := '{}';
begin
  for held in select * from ${LEASE.unpack("leases")} sent order by id loop
    update ${s}.runs set wake_at = ${s}.lease_end(${s}.now_ms(), lease_ms, stop_at)
    where id = held.id and epoch = held.epoch and worker_id is not null;
    if found then kept := kept || held.id; end if;
  end loop;
  return to_json(kept);
end`,
  );

/** A Run that is not admitted was claimed only to be ended, so it joins no queue. */
const leaveRun = (s: string): string =>
  define(
    `${s}.leave_run(run uuid, held_epoch int) returns void`,
    `
begin
  update ${s}.runs set worker_id = null, ready = admitted, wake_at = stop_at
  where id = run and epoch = held_epoch and worker_id is not null;
end`,
  );

/** Rows are written in one order, so that two workers cannot deadlock. */
const announceTools = (s: string): string =>
  define(
    `${s}.announce_tools(agents text[], tools text[]) returns void`,
    `
begin
  insert into ${s}.worker_tools select distinct a, t, ${s}.now_ms() from unnest(agents, tools) had(a, t) order by a, t
  on conflict (agent, tool) do update set seen_at = excluded.seen_at;
end`,
  );

/** A checkpoint is best effort, so it skips a Run that is being committed. */
const saveStreams = (s: string): string =>
  define(
    `${s}.save_streams(ids uuid[], model_call_ids uuid[], texts text[]) returns void`,
    `
begin
  for i in 1..cardinality(ids) loop
    update ${s}.runs set partial = texts[i]
    where id = (select id from ${s}.runs where id = ids[i] for update skip locked) and model_call_id = model_call_ids[i];
  end loop;
end`,
  );

export const leaseFunctions = (s: string): string[] => [
  leaseEnd(s),
  poll(s),
  renewLeases(s),
  leaveRun(s),
  announceTools(s),
  saveStreams(s),
];
