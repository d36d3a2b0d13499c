import { commitFunctions } from "./001-commit.ts";
import { COLUMNS } from "./001-tables.ts";
import { unpacked } from "./packing.ts";
import { PLPGSQL } from "./plpgsql.ts";

/**
 * Everything that a worker writes is one call to one of these functions. So a frozen worker holds no lock, plans stay
 * cached behind a transaction pooler, and many Runs' commits share a statement.
 *
 * Lock order, for everyone: conversations by id, then runs by id, then any other row of a locked Run.
 */
export const createFunctions = (s: string): string[] => [
  now(s),
  leaseEnd(s),
  signal(s),
  ...commitFunctions(s),
  poll(s),
  renewLeases(s),
  saveStreams(s),
  readInbox(s),
  openRun(s),
  addReceipt(s),
  addArtifactPages(s),
];

/** How long the holder of a cancelled or expired Run has to end it, before any worker may. */
export const TAKEOVER_GRACE_MS = 600;

/** The one clock. A test clock replaces this function. */
const now = (s: string): string => `
create function ${s}.now_ms() returns bigint language sql stable
as $$ select (date_part('epoch', statement_timestamp()) * 1000)::bigint $$`;

const leaseEnd = (s: string): string => `
create function ${s}.lease_end(t bigint, lease_ms bigint, stop_at bigint) returns bigint language sql immutable
as $$ select least(t + lease_ms, stop_at + ${TAKEOVER_GRACE_MS} + greatest(0, t - stop_at)) $$`;

/** Writes to inboxes and wakes their Runs. Ended Runs hear nothing. `effect` is 'stop', 'admit' or null. */
const signal = (s: string): string => `
create function ${s}.signal(ids uuid[], body text, effect text) returns void ${PLPGSQL} as $$
declare
  t bigint := ${s}.now_ms();
  stops boolean := effect is not distinct from 'stop';
  admits boolean := effect is not distinct from 'admit';
begin
  perform from ${s}.runs where id = any(ids) order by id for update;
  with told as (
    update ${s}.runs set
      inbox_seq = inbox_seq + 1,
      admitted = admitted or admits,
      ready = worker_id is null and (admitted or admits),
      stop_at = case when stops then least(stop_at, t) else stop_at end,
      wake_at = case
        when worker_id is not null then least(wake_at, case when stops then t + ${TAKEOVER_GRACE_MS} end)
        when stops or stop_at <= t then t
        else wake_at end
    where id = any(ids) and ended_at is null
    returning id, inbox_seq
  )
  insert into ${s}.inbox select id, inbox_seq, t, body from told;
end $$`;

const claim = (s: string, candidates: string): string => `
  update ${s}.runs set
    epoch = epoch + 1, recoveries = recoveries + (worker_id is not null)::int, worker_id = me, ready = false,
    wake_at = ${s}.lease_end(t, lease_ms, stop_at)
  where id = any(array(select id from ${s}.runs where ${candidates} for update skip locked))`;

/** The Runs that a polling worker may carry on. With `= any`, a plan could walk the index of all of an agent's Runs. */
const canWork = (s: string): string => `array_position(agents, agent) is not null and format <= max_format
  and (only_conversations is null or conversation_id = any(only_conversations))
  and (only_providers is null or not exists (
    select from ${s}.model_calls m where m.run_id = root_id and m.provider <> all(only_providers)
  ))`;

/** All that a worker asks in one round: Runs to claim, which of its own have mail, and when to ask again. */
const poll = (s: string): string => `
create function ${s}.poll(
  me text, agents text[], max_format int, room int, lease_ms bigint, last_tenant text, suspect_at int, takes_suspect boolean,
  checked_at bigint, only_conversations uuid[], only_providers text[]
) returns json ${PLPGSQL} as $$
declare
  t bigint := ${s}.now_ms();
  claimed ${s}.runs[];
  one ${s}.runs;
begin
  -- Ending a Run needs no room and no agent code.
  with taken as (${claim(s, "stop_at <= t and wake_at <= t order by stop_at limit 100")} returning runs)
  select array(select runs from taken) into claimed;

  -- Timers and lapsed leases. A Run that may be what kills its workers is tried apart from others like it.
  while room > 0 loop
    ${claim(
      s,
      `wake_at <= t and ${canWork(s)} and (takes_suspect or recoveries + 1 < suspect_at)
      and (worker_id is distinct from me or wake_at <= checked_at)
      order by wake_at limit 1`,
    )} returning * into one;
    exit when not found;
    claimed := claimed || one;
    room := room - 1;
    takes_suspect := takes_suspect and one.recoveries < suspect_at;
  end loop;

  -- The queue, one Run from each tenant in turn.
  while room > 0 loop
    ${claim(s, `ready and tenant > last_tenant and ${canWork(s)} order by tenant, id limit 1`)}
    returning * into one;
    exit when not found and last_tenant = '';
    last_tenant := coalesce(one.tenant, '');
    continue when not found;
    claimed := claimed || one;
    room := room - 1;
  end loop;

  return json_build_object(
    'now', t, 'claimed', claimed, 'last_tenant', last_tenant,
    'next_wake_at', (select min(wake_at) from ${s}.runs where wake_at > t),
    'signalled', array(
      select i.run_id from (select distinct run_id from ${s}.inbox) i
      where (select worker_id from ${s}.runs where id = i.run_id) = me
    )
  );
end $$`;

const renewLeases = (s: string): string => `
create function ${s}.renew_leases(ids uuid[], epochs int[], lease_ms bigint) returns json ${PLPGSQL} as $$
declare
  kept json;
begin
  perform from ${s}.runs where id = any(ids) order by id for update;
  with renewed as (
    update ${s}.runs r set wake_at = ${s}.lease_end(${s}.now_ms(), lease_ms, stop_at)
    from unnest(ids, epochs) as held(id, epoch) where r.id = held.id and r.epoch = held.epoch and r.worker_id is not null
    returning r.id
  )
  select to_json(array(select id from renewed)) into kept;
  return kept;
end $$`;

/** A checkpoint is best effort, so it skips a Run that is being committed. */
const saveStreams = (s: string): string => `
create function ${s}.save_streams(ids uuid[], model_call_ids uuid[], texts text[]) returns void ${PLPGSQL} as $$
begin
  update ${s}.runs r set partial = stream.text
  from unnest(ids, model_call_ids, texts) as stream(id, model_call_id, text)
  where r.id = (select id from ${s}.runs where id = stream.id for update skip locked)
    and r.model_call_id = stream.model_call_id;
end $$`;

const readInbox = (s: string): string => `
create function ${s}.read_inbox(run uuid) returns json stable ${PLPGSQL} as $$
begin
  return json_build_object(
    'signals', array(select i from ${s}.inbox i where run_id = run order by seq),
    'queued', array(select m from ${s}.messages m where run_id = run and status = 'queued' order by position, id)
  );
end $$`;

/** What a worker needs to go on with a Run: its open records, and its path back to the latest summary's range. */
const openRun = (s: string): string => `
create function ${s}.open_run(run uuid) returns json stable ${PLPGSQL} as $$
declare
  r ${s}.runs := (select runs from ${s}.runs where id = run);
  calls ${s}.tool_calls[] := array(select c from ${s}.tool_calls c where run_id = run and result_id is null);
begin
  return json_build_object(
    'epoch', r.epoch,
    'mail', ${s}.read_inbox(run),
    'path', array(
      with recursive path(message, floor) as (
        select m, m.summarizes from ${s}.messages m where id = r.head_id
        union all
        select m, greatest(floor, m.summarizes) from path join ${s}.messages m on m.id = (message).parent_id
        where m.position > coalesce(floor, 0)
      )
      select message from path order by (message).position
    ),
    'turn', (select t from ${s}.turns t where run_id = run and ended_at is null limit 1),
    'model_call', (select c from ${s}.model_calls c where run_id = run and id = r.model_call_id),
    'tool_calls', calls,
    'approvals', array(
      select a from ${s}.approvals a
      where conversation_id = r.conversation_id and run_id = run and tool_call_id in (select id from unnest(calls))
      order by created_at, id
    )
  );
end $$`;

/**
 * Appends what became of a write, whoever holds the Run and whether or not it has ended. A call that the model has
 * already been told about is settled here; any other by its Run. Only the tool itself may add to an answered attempt.
 */
const addReceipt = (s: string): string => `
create function ${s}.add_receipt(receipt text, body text) returns json ${PLPGSQL} as $$
declare
  p ${s}.receipts;
begin
  select * into p from ${unpacked("receipt", COLUMNS.receipts)} sent;
  perform from ${s}.runs where id = p.run_id for update;
  if not found or exists (
    select from ${s}.receipts where run_id = p.run_id and tool_call_id = p.tool_call_id and attempt = p.attempt
      and (source = p.source or p.source <> 'tool')
  ) then
    return null;
  end if;
  insert into ${s}.receipts select p.*;
  update ${s}.tool_calls set status = case p.outcome when 'done' then 'succeeded' else 'failed' end, ended_at = p.at
  where run_id = p.run_id and id = p.tool_call_id and status = 'unknown_outcome' and result_id is not null
    and (attempts = p.attempt or p.outcome = 'done');
  if not found then perform ${s}.signal(array[p.run_id], body, null); end if;
  return ${s}.read_inbox(p.run_id);
end $$`;

const addArtifactPages = (s: string): string => `
create function ${s}.add_artifact_pages(new_pages text) returns void ${PLPGSQL} as $$
begin
  insert into ${s}.artifact_pages select * from ${unpacked("new_pages", COLUMNS.artifact_pages)} p
  where exists (select from ${s}.conversations where id = p.conversation_id for key share)
  on conflict do nothing;
end $$`;
