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
  commitRuns(s),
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

// A plan is cached while its tables may still be empty, so it must not depend on their size.
const PLPGSQL = `language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off
  set enable_hashjoin = off set enable_mergejoin = off set enable_bitmapscan = off set jit = off`;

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

const upsert = (s: string, table: string, key: string, changing: string): string => `
  if new_${table} is not null then
    insert into ${s}.${table} select * from json_populate_recordset(null::${s}.${table}, new_${table}::json)
    on conflict (${key}) do update set (${changing}) = row(${changing.replace(/\w+/g, "excluded.$&")});
  end if;`;

const insert = (s: string, table: string): string => `
  if new_${table} is not null then
    insert into ${s}.${table} select * from json_populate_recordset(null::${s}.${table}, new_${table}::json);
  end if;`;

const refusals = (s: string): string => `
  return query select * from (
    select h.id, h.epoch, case
      when r.id is null then case when h.id <> all(born) then 'fenced' end
      when r.epoch <> h.epoch then 'fenced'
      when r.version = h.version then 'committed'
      when r.version <> h.version - 1 then 'fenced'
      when r.inbox_seq <> h.inbox_read then 'outdated'
    end as verdict
    from unnest(heads) h left join ${s}.runs r on r.id = h.id
  ) checked where checked.verdict is not null;`;

/**
 * Commits all of a batch or none of it. When any Run may not commit, it returns those Runs with the cause, and the
 * caller sends the rest again. A head is the Run's new row; its worker_id is null when it gives up the lease.
 */
const commitRuns = (s: string): string => `
create function ${s}.commit_runs(
  heads_json text, lock_conversations uuid[], lock_runs uuid[], born uuid[], inbox_readers uuid[], ended_roots uuid[],
  new_conversations text, new_runs text, new_messages text, new_turns text, new_model_calls text, new_tool_calls text,
  new_approvals text, new_events text, signals text
) returns table (run uuid, sent_epoch int, verdict text) ${PLPGSQL} as $$
declare
  t bigint := ${s}.now_ms();
  heads ${s}.runs[] := array(select h from json_populate_recordset(null::${s}.runs, heads_json::json) h);
  -- One Run needs no lock beforehand: its update takes the lock and makes the check.
  alone boolean := cardinality(lock_runs) = 1;
  told record;
begin
  if lock_conversations <> '{}' then
    perform from ${s}.conversations where id = any(lock_conversations) order by id for update;
  end if;
  if not alone then
    perform from ${s}.runs where id = any(lock_runs) order by id for update;
    ${refusals(s)}
    if found then return; end if;
  end if;

  update ${s}.runs r set
    status = h.status, reason = h.reason, stage = h.stage, detail = h.detail, usage = h.usage, format = h.format,
    snapshot = h.snapshot, head_id = h.head_id, model_call_id = h.model_call_id,
    partial = case when r.model_call_id = h.model_call_id then r.partial end,
    event_seq = h.event_seq, version = h.version, inbox_read = h.inbox_read, recoveries = h.recoveries,
    ready = h.ready, worker_id = h.worker_id, stop_at = least(r.stop_at, h.deadline_at), deadline_at = h.deadline_at,
    wake_at = case
      when h.worker_id is null then h.wake_at
      else ${s}.lease_end(t, r.wake_at - t, least(r.stop_at, h.deadline_at)) end,
    started_at = h.started_at, ended_at = h.ended_at
  from unnest(heads) h
  where r.id = h.id and r.epoch = h.epoch and r.version = h.version - 1 and r.inbox_seq = h.inbox_read;
  if alone and not found then
    ${refusals(s)}
    if found then return; end if;
  end if;

  if inbox_readers <> '{}' then delete from ${s}.inbox where run_id = any(inbox_readers); end if;
  ${insert(s, "conversations")}
  ${insert(s, "runs")}
  ${insert(s, "events")}
  ${upsert(s, "messages", "id", "run_id, turn_id, parent_id, position, status")}
  ${upsert(s, "turns", "run_id, id", "status, reason, answer_ids, recalled, ended_at")}
  ${upsert(
    s,
    "model_calls",
    "run_id, id",
    `status, request_id, stop_reason, raw_stop_reason, error, usage_source, uncached_input_tokens, cache_write_tokens,
    cache_read_tokens, output_tokens, reasoning_tokens, estimated_tokens, cost_micros, gateway_cache_hit, message_id,
    first_token_at, ended_at`,
  )}
  ${upsert(s, "tool_calls", "run_id, id", "result_id, effect, status, attempts, autonomy_level, policy_reason, doubt, started_at, ended_at")}
  ${upsert(s, "approvals", "id", "status, decided_at")}

  -- The Conversation passes to the next Run in line. Only a holder of its lock touches a Run that waits in line.
  if ended_roots <> '{}' then
    with passed as (
      update ${s}.conversations c set head_id = h.head_id, updated_at = t, active_run_id = (
        select n.id from ${s}.runs n
        where n.conversation_id = c.id and n.parent_id is null and not n.admitted and n.stop_at is null
        order by n.created_at, n.id limit 1
      )
      from unnest(heads) h where h.id = any(ended_roots) and c.id = h.conversation_id and c.active_run_id = h.id
      returning c.active_run_id, c.head_id
    )
    update ${s}.runs r set admitted = true, ready = true, head_id = passed.head_id
    from passed where r.id = passed.active_run_id;
  end if;

  if signals is not null then
    for told in select * from json_to_recordset(signals::json) as x(run_id uuid, body text, effect text) loop
      perform ${s}.signal(array[told.run_id], told.body, told.effect);
    end loop;
  end if;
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
create function ${s}.renew_leases(ids uuid[], epochs int[], lease_ms bigint) returns setof uuid ${PLPGSQL} as $$
begin
  perform from ${s}.runs where id = any(ids) order by id for update;
  return query update ${s}.runs r set wake_at = ${s}.lease_end(${s}.now_ms(), lease_ms, stop_at)
  from unnest(ids, epochs) as held(id, epoch) where r.id = held.id and r.epoch = held.epoch and r.worker_id is not null
  returning r.id;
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
create function ${s}.add_receipt(receipt_json text, body text) returns json ${PLPGSQL} as $$
declare
  p ${s}.receipts := json_populate_record(null::${s}.receipts, receipt_json::json);
begin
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
create function ${s}.add_artifact_pages(pages_json text) returns void ${PLPGSQL} as $$
begin
  insert into ${s}.artifact_pages select * from json_populate_recordset(null::${s}.artifact_pages, pages_json::json) p
  where exists (select from ${s}.conversations where id = p.conversation_id for key share)
  on conflict do nothing;
end $$`;
