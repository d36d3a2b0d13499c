-- written at 1798706833452
CREATE SCHEMA fixture_schema;
CREATE FUNCTION fixture_schema.add_artifact_pages(pages_json text) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  insert into "fixture_schema".artifact_pages select * from json_populate_recordset(null::"fixture_schema".artifact_pages, pages_json::json) p
  where exists (select from "fixture_schema".conversations where id = p.conversation_id for key share)
  on conflict do nothing;
end $$;
CREATE FUNCTION fixture_schema.add_receipt(receipt_json text, body text) RETURNS json
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  p "fixture_schema".receipts := json_populate_record(null::"fixture_schema".receipts, receipt_json::json);
begin
  perform from "fixture_schema".runs where id = p.run_id for update;
  if not found or exists (
    select from "fixture_schema".receipts where run_id = p.run_id and tool_call_id = p.tool_call_id and attempt = p.attempt
      and (source = p.source or p.source <> 'tool')
  ) then
    return null;
  end if;
  insert into "fixture_schema".receipts select p.*;
  update "fixture_schema".tool_calls set status = case p.outcome when 'done' then 'succeeded' else 'failed' end, ended_at = p.at
  where run_id = p.run_id and id = p.tool_call_id and status = 'unknown_outcome' and result_id is not null
    and (attempts = p.attempt or p.outcome = 'done');
  if not found then perform "fixture_schema".signal(array[p.run_id], body, null); end if;
  return "fixture_schema".read_inbox(p.run_id);
end $$;
CREATE FUNCTION fixture_schema.commit_runs(heads_json text, lock_conversations uuid[], lock_runs uuid[], born uuid[], inbox_readers uuid[], ended_roots uuid[], new_conversations text, new_runs text, new_messages text, new_turns text, new_model_calls text, new_tool_calls text, new_approvals text, new_events text, signals text) RETURNS TABLE(run uuid, sent_epoch integer, verdict text)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  t bigint := "fixture_schema".now_ms();
  heads "fixture_schema".runs[] := array(select h from json_populate_recordset(null::"fixture_schema".runs, heads_json::json) h);
  -- One Run needs no lock beforehand: its update takes the lock and makes the check.
  alone boolean := cardinality(lock_runs) = 1;
  told record;
begin
  if lock_conversations <> '{}' then
    perform from "fixture_schema".conversations where id = any(lock_conversations) order by id for update;
  end if;
  if not alone then
    perform from "fixture_schema".runs where id = any(lock_runs) order by id for update;
    
  return query select * from (
    select h.id, h.epoch, case
      when r.id is null then case when h.id <> all(born) then 'fenced' end
      when r.epoch <> h.epoch then 'fenced'
      when r.version = h.version then 'committed'
      when r.version <> h.version - 1 then 'fenced'
      when r.inbox_seq <> h.inbox_read then 'outdated'
    end as verdict
    from unnest(heads) h left join "fixture_schema".runs r on r.id = h.id
  ) checked where checked.verdict is not null;
    if found then return; end if;
  end if;
  update "fixture_schema".runs r set
    status = h.status, reason = h.reason, stage = h.stage, detail = h.detail, usage = h.usage, format = h.format,
    snapshot = h.snapshot, head_id = h.head_id, model_call_id = h.model_call_id,
    partial = case when r.model_call_id = h.model_call_id then r.partial end,
    event_seq = h.event_seq, version = h.version, inbox_read = h.inbox_read, recoveries = h.recoveries,
    ready = h.ready, worker_id = h.worker_id, stop_at = least(r.stop_at, h.deadline_at), deadline_at = h.deadline_at,
    wake_at = case
      when h.worker_id is null then h.wake_at
      else "fixture_schema".lease_end(t, r.wake_at - t, least(r.stop_at, h.deadline_at)) end,
    started_at = h.started_at, ended_at = h.ended_at
  from unnest(heads) h
  where r.id = h.id and r.epoch = h.epoch and r.version = h.version - 1 and r.inbox_seq = h.inbox_read;
  if alone and not found then
    
  return query select * from (
    select h.id, h.epoch, case
      when r.id is null then case when h.id <> all(born) then 'fenced' end
      when r.epoch <> h.epoch then 'fenced'
      when r.version = h.version then 'committed'
      when r.version <> h.version - 1 then 'fenced'
      when r.inbox_seq <> h.inbox_read then 'outdated'
    end as verdict
    from unnest(heads) h left join "fixture_schema".runs r on r.id = h.id
  ) checked where checked.verdict is not null;
    if found then return; end if;
  end if;
  if inbox_readers <> '{}' then delete from "fixture_schema".inbox where run_id = any(inbox_readers); end if;
  
  if new_conversations is not null then
    insert into "fixture_schema".conversations select * from json_populate_recordset(null::"fixture_schema".conversations, new_conversations::json);
  end if;
  
  if new_runs is not null then
    insert into "fixture_schema".runs select * from json_populate_recordset(null::"fixture_schema".runs, new_runs::json);
  end if;
  
  if new_events is not null then
    insert into "fixture_schema".events select * from json_populate_recordset(null::"fixture_schema".events, new_events::json);
  end if;
  
  if new_messages is not null then
    insert into "fixture_schema".messages select * from json_populate_recordset(null::"fixture_schema".messages, new_messages::json)
    on conflict (id) do update set (run_id, turn_id, parent_id, position, status) = row(excluded.run_id, excluded.turn_id, excluded.parent_id, excluded.position, excluded.status);
  end if;
  
  if new_turns is not null then
    insert into "fixture_schema".turns select * from json_populate_recordset(null::"fixture_schema".turns, new_turns::json)
    on conflict (run_id, id) do update set (status, reason, answer_ids, recalled, ended_at) = row(excluded.status, excluded.reason, excluded.answer_ids, excluded.recalled, excluded.ended_at);
  end if;
  
  if new_model_calls is not null then
    insert into "fixture_schema".model_calls select * from json_populate_recordset(null::"fixture_schema".model_calls, new_model_calls::json)
    on conflict (run_id, id) do update set (status, request_id, stop_reason, raw_stop_reason, error, usage_source, uncached_input_tokens, cache_write_tokens,
    cache_read_tokens, output_tokens, reasoning_tokens, estimated_tokens, cost_micros, gateway_cache_hit, message_id,
    first_token_at, ended_at) = row(excluded.status, excluded.request_id, excluded.stop_reason, excluded.raw_stop_reason, excluded.error, excluded.usage_source, excluded.uncached_input_tokens, excluded.cache_write_tokens,
    excluded.cache_read_tokens, excluded.output_tokens, excluded.reasoning_tokens, excluded.estimated_tokens, excluded.cost_micros, excluded.gateway_cache_hit, excluded.message_id,
    excluded.first_token_at, excluded.ended_at);
  end if;
  
  if new_tool_calls is not null then
    insert into "fixture_schema".tool_calls select * from json_populate_recordset(null::"fixture_schema".tool_calls, new_tool_calls::json)
    on conflict (run_id, id) do update set (result_id, effect, status, attempts, autonomy_level, policy_reason, doubt, started_at, ended_at) = row(excluded.result_id, excluded.effect, excluded.status, excluded.attempts, excluded.autonomy_level, excluded.policy_reason, excluded.doubt, excluded.started_at, excluded.ended_at);
  end if;
  
  if new_approvals is not null then
    insert into "fixture_schema".approvals select * from json_populate_recordset(null::"fixture_schema".approvals, new_approvals::json)
    on conflict (id) do update set (status, decided_at) = row(excluded.status, excluded.decided_at);
  end if;
  -- The Conversation passes to the next Run in line. Only a holder of its lock touches a Run that waits in line.
  if ended_roots <> '{}' then
    with passed as (
      update "fixture_schema".conversations c set head_id = h.head_id, updated_at = t, active_run_id = (
        select n.id from "fixture_schema".runs n
        where n.conversation_id = c.id and n.parent_id is null and not n.admitted and n.stop_at is null
        order by n.created_at, n.id limit 1
      )
      from unnest(heads) h where h.id = any(ended_roots) and c.id = h.conversation_id and c.active_run_id = h.id
      returning c.active_run_id, c.head_id
    )
    update "fixture_schema".runs r set admitted = true, ready = true, head_id = passed.head_id
    from passed where r.id = passed.active_run_id;
  end if;
  if signals is not null then
    for told in select * from json_to_recordset(signals::json) as x(run_id uuid, body text, effect text) loop
      perform "fixture_schema".signal(array[told.run_id], told.body, told.effect);
    end loop;
  end if;
end $$;
CREATE FUNCTION fixture_schema.lease_end(t bigint, lease_ms bigint, stop_at bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$ select least(t + lease_ms, stop_at + 600 + greatest(0, t - stop_at)) $$;
CREATE FUNCTION fixture_schema.memory_conversation_deleted() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  declare
    gone_runs uuid[];
    spoiled uuid[];
  begin
    perform "fixture_schema".memory_lock(old.tenant, old.user_id);
    with gone as (
      delete from "fixture_schema".memory_signals where tenant = old.tenant and user_id = old.user_id and conversation_id = old.id
      returning run_id
    ) select array(select run_id from gone) into gone_runs;
    delete from "fixture_schema".memory_reflections where tenant = old.tenant and user_id = old.user_id and conversation_id = old.id;
    with readers as (
      update "fixture_schema".memory_cycles set erased = true, findings = null, drafts = null
      where tenant = old.tenant and user_id = old.user_id and run_ids && gone_runs returning id
    ) select array(select id from readers) into spoiled;
    perform "fixture_schema".memory_erase_candidates(array(
      select id from "fixture_schema".memory_candidates
      where tenant = old.tenant and user_id = old.user_id and (old.id = any(conversation_ids) or cycle_id = any(spoiled))
    ));
    return null;
  end $$;
CREATE FUNCTION fixture_schema.memory_erase_candidates(ids uuid[]) RETURNS void
    LANGUAGE sql
    AS $$
  update "fixture_schema".memory_candidates set
    text = null, rationale = null, fingerprint = null, policy_reason = null, note = null,
    status = case status when 'pending' then 'withdrawn' else status end, decided_at = coalesce(decided_at, "fixture_schema".now_ms())
  where id = any(ids);
  -- One that only repeated a withdrawn candidate must now be reviewed itself.
  update "fixture_schema".memory_candidates set status = 'pending', merged_into = null, decided_at = null
  where text is not null and merged_into in (select id from "fixture_schema".memory_candidates where id = any(ids) and status = 'withdrawn');
$$;
CREATE FUNCTION fixture_schema.memory_lock(tenant text, end_user text) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
  tenant_key bigint := hashtextextended('"fixture_schema"' || tenant, 0);
begin
  if end_user is null then
    perform pg_advisory_xact_lock(tenant_key);
  else
    perform pg_advisory_xact_lock_shared(tenant_key);
    perform pg_advisory_xact_lock(hashtextextended(end_user, tenant_key));
  end if;
end $$;
CREATE FUNCTION fixture_schema.now_ms() RETURNS bigint
    LANGUAGE sql STABLE
    AS $$ select (date_part('epoch', statement_timestamp()) * 1000)::bigint $$;
CREATE FUNCTION fixture_schema.open_run(run uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  r "fixture_schema".runs := (select runs from "fixture_schema".runs where id = run);
  calls "fixture_schema".tool_calls[] := array(select c from "fixture_schema".tool_calls c where run_id = run and result_id is null);
begin
  return json_build_object(
    'epoch', r.epoch,
    'mail', "fixture_schema".read_inbox(run),
    'path', array(
      with recursive path(message, floor) as (
        select m, m.summarizes from "fixture_schema".messages m where id = r.head_id
        union all
        select m, greatest(floor, m.summarizes) from path join "fixture_schema".messages m on m.id = (message).parent_id
        where m.position > coalesce(floor, 0)
      )
      select message from path order by (message).position
    ),
    'turn', (select t from "fixture_schema".turns t where run_id = run and ended_at is null limit 1),
    'model_call', (select c from "fixture_schema".model_calls c where run_id = run and id = r.model_call_id),
    'tool_calls', calls,
    'approvals', array(
      select a from "fixture_schema".approvals a
      where conversation_id = r.conversation_id and run_id = run and tool_call_id in (select id from unnest(calls))
      order by created_at, id
    )
  );
end $$;
CREATE FUNCTION fixture_schema.poll(me text, agents text[], max_format integer, room integer, lease_ms bigint, last_tenant text, suspect_at integer, takes_suspect boolean, checked_at bigint, only_conversations uuid[], only_providers text[]) RETURNS json
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  t bigint := "fixture_schema".now_ms();
  claimed "fixture_schema".runs[];
  one "fixture_schema".runs;
begin
  -- Ending a Run needs no room and no agent code.
  with taken as (
  update "fixture_schema".runs set
    epoch = epoch + 1, recoveries = recoveries + (worker_id is not null)::int, worker_id = me, ready = false,
    wake_at = "fixture_schema".lease_end(t, lease_ms, stop_at)
  where id = any(array(select id from "fixture_schema".runs where stop_at <= t and wake_at <= t order by stop_at limit 100 for update skip locked)) returning runs)
  select array(select runs from taken) into claimed;
  -- Timers and lapsed leases. A Run that may be what kills its workers is tried apart from others like it.
  while room > 0 loop
    
  update "fixture_schema".runs set
    epoch = epoch + 1, recoveries = recoveries + (worker_id is not null)::int, worker_id = me, ready = false,
    wake_at = "fixture_schema".lease_end(t, lease_ms, stop_at)
  where id = any(array(select id from "fixture_schema".runs where wake_at <= t and array_position(agents, agent) is not null and format <= max_format
  and (only_conversations is null or conversation_id = any(only_conversations))
  and (only_providers is null or not exists (
    select from "fixture_schema".model_calls m where m.run_id = root_id and m.provider <> all(only_providers)
  )) and (takes_suspect or recoveries + 1 < suspect_at)
      and (worker_id is distinct from me or wake_at <= checked_at)
      order by wake_at limit 1 for update skip locked)) returning * into one;
    exit when not found;
    claimed := claimed || one;
    room := room - 1;
    takes_suspect := takes_suspect and one.recoveries < suspect_at;
  end loop;
  -- The queue, one Run from each tenant in turn.
  while room > 0 loop
    
  update "fixture_schema".runs set
    epoch = epoch + 1, recoveries = recoveries + (worker_id is not null)::int, worker_id = me, ready = false,
    wake_at = "fixture_schema".lease_end(t, lease_ms, stop_at)
  where id = any(array(select id from "fixture_schema".runs where ready and tenant > last_tenant and array_position(agents, agent) is not null and format <= max_format
  and (only_conversations is null or conversation_id = any(only_conversations))
  and (only_providers is null or not exists (
    select from "fixture_schema".model_calls m where m.run_id = root_id and m.provider <> all(only_providers)
  )) order by tenant, id limit 1 for update skip locked))
    returning * into one;
    exit when not found and last_tenant = '';
    last_tenant := coalesce(one.tenant, '');
    continue when not found;
    claimed := claimed || one;
    room := room - 1;
  end loop;
  return json_build_object(
    'now', t, 'claimed', claimed, 'last_tenant', last_tenant,
    'next_wake_at', (select min(wake_at) from "fixture_schema".runs where wake_at > t),
    'signalled', array(
      select i.run_id from (select distinct run_id from "fixture_schema".inbox) i
      where (select worker_id from "fixture_schema".runs where id = i.run_id) = me
    )
  );
end $$;
CREATE FUNCTION fixture_schema.read_inbox(run uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  return json_build_object(
    'signals', array(select i from "fixture_schema".inbox i where run_id = run order by seq),
    'queued', array(select m from "fixture_schema".messages m where run_id = run and status = 'queued' order by position, id)
  );
end $$;
CREATE FUNCTION fixture_schema.renew_leases(ids uuid[], epochs integer[], lease_ms bigint) RETURNS SETOF uuid
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  perform from "fixture_schema".runs where id = any(ids) order by id for update;
  return query update "fixture_schema".runs r set wake_at = "fixture_schema".lease_end("fixture_schema".now_ms(), lease_ms, stop_at)
  from unnest(ids, epochs) as held(id, epoch) where r.id = held.id and r.epoch = held.epoch and r.worker_id is not null
  returning r.id;
end $$;
CREATE FUNCTION fixture_schema.save_streams(ids uuid[], model_call_ids uuid[], texts text[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  update "fixture_schema".runs r set partial = stream.text
  from unnest(ids, model_call_ids, texts) as stream(id, model_call_id, text)
  where r.id = (select id from "fixture_schema".runs where id = stream.id for update skip locked)
    and r.model_call_id = stream.model_call_id;
end $$;
CREATE FUNCTION fixture_schema.signal(ids uuid[], body text, effect text) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  t bigint := "fixture_schema".now_ms();
  stops boolean := effect is not distinct from 'stop';
  admits boolean := effect is not distinct from 'admit';
begin
  perform from "fixture_schema".runs where id = any(ids) order by id for update;
  with told as (
    update "fixture_schema".runs set
      inbox_seq = inbox_seq + 1,
      admitted = admitted or admits,
      ready = worker_id is null and (admitted or admits),
      stop_at = case when stops then least(stop_at, t) else stop_at end,
      wake_at = case
        when worker_id is not null then least(wake_at, case when stops then t + 600 end)
        when stops or stop_at <= t then t
        else wake_at end
    where id = any(ids) and ended_at is null
    returning id, inbox_seq
  )
  insert into "fixture_schema".inbox select id, inbox_seq, t, body from told;
end $$;
CREATE TABLE fixture_schema.approvals (
    id uuid NOT NULL,
    run_id uuid NOT NULL,
    root_run_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    tool_call_id uuid NOT NULL,
    tenant text NOT NULL,
    user_id text,
    tool text NOT NULL,
    tool_digest text NOT NULL,
    input text NOT NULL,
    reason text NOT NULL,
    approver text NOT NULL,
    status text NOT NULL,
    decided_by text,
    note text,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    decided_at bigint
);
CREATE TABLE fixture_schema.artifact_pages (
    id uuid NOT NULL,
    page integer NOT NULL,
    pages integer NOT NULL,
    conversation_id uuid NOT NULL,
    run_id uuid NOT NULL,
    of_root boolean NOT NULL,
    name text NOT NULL,
    text text NOT NULL
);
CREATE TABLE fixture_schema.conversations (
    id uuid NOT NULL,
    tenant text NOT NULL,
    user_id text,
    agent text NOT NULL,
    title text NOT NULL,
    head_id uuid,
    active_run_id uuid,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE fixture_schema.events (
    run_id uuid NOT NULL,
    last_seq integer NOT NULL,
    at bigint NOT NULL,
    run_state text NOT NULL,
    turn_state text,
    facts text NOT NULL
);
CREATE TABLE fixture_schema.inbox (
    run_id uuid NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    signal text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE fixture_schema.memories (
    id uuid NOT NULL,
    tenant text NOT NULL,
    agent text NOT NULL,
    user_id text,
    shelf text NOT NULL,
    kind text NOT NULL,
    title text,
    current_id uuid NOT NULL,
    fingerprint text,
    asked_at bigint,
    forgotten_at bigint,
    forgotten_by text,
    created_at bigint NOT NULL
);
CREATE TABLE fixture_schema.memory_candidates (
    id uuid NOT NULL,
    tenant text NOT NULL,
    agent text NOT NULL,
    user_id text,
    kind text NOT NULL,
    source text NOT NULL,
    status text NOT NULL,
    text text,
    rationale text,
    fingerprint text,
    concerns text NOT NULL,
    autonomy_level text NOT NULL,
    policy_reason text,
    reviewer text NOT NULL,
    memory_id uuid,
    base_version_id uuid,
    version_id uuid,
    merged_into uuid,
    run_ids uuid[] NOT NULL,
    conversation_ids uuid[] NOT NULL,
    reflection_id uuid,
    cycle_id uuid,
    decided_by text,
    note text,
    created_at bigint NOT NULL,
    decided_at bigint
);
CREATE TABLE fixture_schema.memory_cycles (
    id uuid NOT NULL,
    tenant text NOT NULL,
    agent text NOT NULL,
    user_id text NOT NULL,
    status text NOT NULL,
    phase text,
    reason text,
    snapshot text NOT NULL,
    trigger text NOT NULL,
    run_ids uuid[] NOT NULL,
    reflection_ids uuid[] NOT NULL,
    version_ids uuid[] NOT NULL,
    phases text NOT NULL,
    findings text,
    drafts text,
    erased boolean NOT NULL,
    budget text NOT NULL,
    usage text NOT NULL,
    run_id uuid NOT NULL,
    created_at bigint NOT NULL,
    ended_at bigint
);
CREATE TABLE fixture_schema.memory_migrations (
    name text NOT NULL
);
CREATE TABLE fixture_schema.memory_passages (
    id bigint NOT NULL,
    memory_id uuid NOT NULL,
    version_id uuid NOT NULL,
    number integer NOT NULL,
    shelf text NOT NULL,
    agent text NOT NULL,
    text text NOT NULL,
    embedded_by text DEFAULT ''::text NOT NULL,
    embed_after bigint DEFAULT 0 NOT NULL
);
ALTER TABLE fixture_schema.memory_passages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME fixture_schema.memory_passages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE fixture_schema.memory_reflections (
    id uuid NOT NULL,
    tenant text NOT NULL,
    agent text NOT NULL,
    user_id text NOT NULL,
    conversation_id uuid NOT NULL,
    run_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    input_id uuid,
    extraction_run_id uuid NOT NULL,
    status text NOT NULL,
    text text,
    observations text,
    seen_ids uuid[] NOT NULL
);
CREATE TABLE fixture_schema.memory_signals (
    run_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    tenant text NOT NULL,
    agent text NOT NULL,
    user_id text NOT NULL,
    hushed boolean DEFAULT false NOT NULL,
    tokens bigint DEFAULT 0 NOT NULL,
    cost_micros bigint,
    started_at bigint NOT NULL,
    ended_at bigint,
    sealed_at bigint,
    cycle_id uuid
);
CREATE TABLE fixture_schema.memory_switches (
    tenant text NOT NULL,
    agent text NOT NULL,
    user_id text NOT NULL,
    is_on boolean NOT NULL,
    by text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE fixture_schema.memory_terms (
    key bigint NOT NULL,
    passage_id bigint NOT NULL,
    weight real NOT NULL
);
CREATE TABLE fixture_schema.memory_versions (
    id uuid NOT NULL,
    memory_id uuid NOT NULL,
    number integer NOT NULL,
    text text,
    candidate_id uuid,
    restores_id uuid,
    by text,
    created_at bigint NOT NULL
);
CREATE TABLE fixture_schema.messages (
    id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    run_id uuid NOT NULL,
    turn_id uuid,
    parent_id uuid,
    "position" integer NOT NULL,
    role text NOT NULL,
    status text NOT NULL,
    summarizes integer,
    body text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE fixture_schema.migrations (
    name text NOT NULL
);
CREATE TABLE fixture_schema.model_calls (
    id uuid NOT NULL,
    run_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    purpose text NOT NULL,
    attempt integer NOT NULL,
    provider text NOT NULL,
    model text NOT NULL,
    status text NOT NULL,
    request_id text,
    stop_reason text,
    raw_stop_reason text,
    error text,
    usage_source text NOT NULL,
    uncached_input_tokens integer,
    cache_write_tokens integer,
    cache_read_tokens integer,
    output_tokens integer,
    reasoning_tokens integer,
    estimated_tokens integer NOT NULL,
    cost_micros bigint,
    gateway_cache_hit boolean,
    context_digest text NOT NULL,
    stable_digest text NOT NULL,
    context_last_id uuid,
    context_messages integer NOT NULL,
    context_summary_id uuid,
    context_tokens integer NOT NULL,
    prompt text,
    message_id uuid,
    started_at bigint NOT NULL,
    first_token_at bigint,
    ended_at bigint
);
CREATE TABLE fixture_schema.receipts (
    run_id uuid NOT NULL,
    tool_call_id uuid NOT NULL,
    attempt integer NOT NULL,
    source text NOT NULL,
    outcome text NOT NULL,
    result text NOT NULL,
    by text,
    at bigint NOT NULL
);
CREATE TABLE fixture_schema.runs (
    id uuid NOT NULL,
    kind text NOT NULL,
    conversation_id uuid NOT NULL,
    root_id uuid NOT NULL,
    parent_id uuid,
    tenant text NOT NULL,
    user_id text,
    agent text NOT NULL,
    spec text NOT NULL,
    status text NOT NULL,
    reason text,
    stage text,
    detail text NOT NULL,
    usage text NOT NULL,
    format integer NOT NULL,
    snapshot text,
    head_id uuid,
    model_call_id uuid,
    partial text,
    event_seq integer NOT NULL,
    version integer NOT NULL,
    epoch integer NOT NULL,
    inbox_seq integer NOT NULL,
    inbox_read integer NOT NULL,
    recoveries integer NOT NULL,
    admitted boolean NOT NULL,
    ready boolean NOT NULL,
    worker_id text,
    wake_at bigint,
    stop_at bigint,
    deadline_at bigint,
    created_at bigint NOT NULL,
    started_at bigint,
    ended_at bigint
)
WITH (fillfactor='50', autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE fixture_schema.send_keys (
    tenant text NOT NULL,
    user_id text NOT NULL,
    key text NOT NULL,
    digest text NOT NULL,
    conversation_id uuid NOT NULL,
    run_id uuid NOT NULL,
    message_id uuid NOT NULL
);
CREATE TABLE fixture_schema.tool_calls (
    id uuid NOT NULL,
    run_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    message_id uuid NOT NULL,
    result_id uuid,
    name text NOT NULL,
    effect text,
    status text NOT NULL,
    attempts integer NOT NULL,
    autonomy_level text NOT NULL,
    policy_reason text NOT NULL,
    doubt text,
    created_at bigint NOT NULL,
    started_at bigint,
    ended_at bigint
);
CREATE TABLE fixture_schema.turns (
    id uuid NOT NULL,
    run_id uuid NOT NULL,
    input_id uuid,
    status text NOT NULL,
    reason text,
    answer_ids text NOT NULL,
    recalled text,
    started_at bigint NOT NULL,
    ended_at bigint
);
INSERT INTO fixture_schema.approvals VALUES ('01a2cb48-1c15-7051-8a7d-cd696b62aaa7', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1bfa-761d-b6bf-2640b49c60c4', '01a2cb48-1c0c-771e-a985-ae3473487a51', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798706830354, 1799311630354, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cb48-1ce0-73ab-ab81-966656ad61e6', '01a2cb48-1c9f-7612-af38-03f8fca3c19e', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1cd9-7145-a800-2d3c15c98749', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798706830558, 1799311630558, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cb48-1d8b-759f-86dc-b3dde926bf0d', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1d85-71fd-8d92-abe0ddb30c9c', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'approved', 'ops', NULL, 1798706830730, 1799311630730, 1798706830795);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1a9d-72af-937c-8e076ada777b', 'default', 'u1', 'lan', '"fact: Likes tea"', '01a2cb48-1af4-737f-8b4f-149b29534526', NULL, 1798706829980, 1798706830075);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', 'default', 'u1', 'lan', '"secret: Has asthma"', '01a2cb48-1b5d-706d-8977-1563fc14e31d', NULL, 1798706830092, 1798706830181);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1bdb-765e-937f-858808d98611', 'default', NULL, 'clerk', '"hello"', '01a2cb48-1bf2-72ae-a520-51742b4f6c86', NULL, 1798706830299, 1798706830325);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1bfa-761d-b6bf-2640b49c60c4', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cb48-1bfb-71ba-a410-358249dd8cc6', 1798706830330, 1798706830330);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1c23-748b-9ea2-0e050c6598c2', 'default', NULL, 'clerk', '"unknown"', NULL, '01a2cb48-1c25-70c7-b731-b6156d02cfa4', 1798706830371, 1798706830371);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1c53-732f-9edb-db3203287620', 'default', NULL, 'clerk', '"tree"', NULL, '01a2cb48-1c55-726e-b9a8-566f73a03044', 1798706830419, 1798706830419);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1cfa-749e-b475-446882d75955', 'default', NULL, 'clerk', '"backoff"', NULL, '01a2cb48-1d00-739d-b106-a5523cf84855', 1798706830586, 1798706830586);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1d09-757a-8bb0-169f8ca5c677', 'default', NULL, 'clerk', '"streaming"', NULL, '01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', 1798706830601, 1798706830601);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1d25-72ec-9ef9-0e5587d1cf67', 'default', NULL, 'clerk', '"writing"', NULL, '01a2cb48-1d26-70ba-ab75-dd85df3aac41', 1798706830629, 1798706830629);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb48-1d5c-741a-86ac-e88f3dee959e', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cb48-1d5e-73d8-9578-3505d516a9f3', 1798706830683, 1798706830836);
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1aa2-71e7-9805-20a6940cf124', 3, 1798706830017, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1ac5-7277-8e5e-3f57c24d6018"},{"type":"input.taken","messageId":"msg_01a2cb48-1aa3-70df-9be7-29be1c423e81","turnId":"turn_01a2cb48-1ac5-7277-8e5e-3f57c24d6018"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1aa2-71e7-9805-20a6940cf124', 4, 1798706830050, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb48-1ae7-73f5-a0f0-a09c148a773c"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1aa2-71e7-9805-20a6940cf124', 7, 1798706830065, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1ae7-73f5-a0f0-a09c148a773c","status":"completed","messageId":"msg_01a2cb48-1af4-737f-8b4f-149b29534526"},{"type":"turn.completed","turnId":"turn_01a2cb48-1ac5-7277-8e5e-3f57c24d6018"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b00-703d-87dc-cd98d579befd', 3, 1798706830099, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1b16-742c-95ca-c6ba2532f92f"},{"type":"input.taken","messageId":"msg_01a2cb48-1b04-76be-bb7f-7b729d359d85","turnId":"turn_01a2cb48-1b16-742c-95ca-c6ba2532f92f"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b00-703d-87dc-cd98d579befd', 4, 1798706830126, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb48-1b35-72bb-a330-702b4c4553f9"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b0d-74de-b56e-e5578f0b648c', 3, 1798706830145, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1b44-73dc-8724-f3e62c5fd682"},{"type":"input.taken","messageId":"msg_01a2cb48-1b0d-74de-b56e-ebd23cccedac","turnId":"turn_01a2cb48-1b44-73dc-8724-f3e62c5fd682"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b00-703d-87dc-cd98d579befd', 7, 1798706830141, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1b35-72bb-a330-702b4c4553f9","status":"completed","messageId":"msg_01a2cb48-1b40-71da-af5c-f18beef3bf93"},{"type":"turn.completed","turnId":"turn_01a2cb48-1b16-742c-95ca-c6ba2532f92f"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b0d-74de-b56e-e5578f0b648c', 4, 1798706830164, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb48-1b57-751a-84e8-5ea9db96b1e5"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b0d-74de-b56e-e5578f0b648c', 7, 1798706830170, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1b57-751a-84e8-5ea9db96b1e5","status":"completed","messageId":"msg_01a2cb48-1b5d-706d-8977-1563fc14e31d"},{"type":"turn.completed","turnId":"turn_01a2cb48-1b44-73dc-8724-f3e62c5fd682"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b6d-73da-aa53-604f0d481657', 3, 1798706830205, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1b80-74ff-9ae8-fffeba8bfccb"},{"type":"input.taken","messageId":"msg_01a2cb48-1b71-738b-a050-07d0276fefd4","turnId":"turn_01a2cb48-1b80-74ff-9ae8-fffeba8bfccb"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b6d-73da-aa53-604f0d481657', 4, 1798706830240, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb48-1ba2-71ef-ba69-1c36bf5e434e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1b6d-73da-aa53-604f0d481657', 7, 1798706830245, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1ba2-71ef-ba69-1c36bf5e434e","status":"completed","messageId":"msg_01a2cb48-1ba6-7558-ba5c-90d2bf828e2d"},{"type":"turn.completed","turnId":"turn_01a2cb48-1b80-74ff-9ae8-fffeba8bfccb"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1bdd-7049-a5aa-21097b7f3a53', 4, 1798706830313, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1bea-761d-aabd-3ef3cfc29168"},{"type":"input.taken","messageId":"msg_01a2cb48-1bdd-7049-a5aa-245a6b237bc2","turnId":"turn_01a2cb48-1bea-761d-aabd-3ef3cfc29168"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1bec-754e-929c-476b1465180a"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1bdd-7049-a5aa-21097b7f3a53', 7, 1798706830321, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1bec-754e-929c-476b1465180a","status":"completed","messageId":"msg_01a2cb48-1bf2-72ae-a520-51742b4f6c86"},{"type":"turn.completed","turnId":"turn_01a2cb48-1bea-761d-aabd-3ef3cfc29168"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1bfb-71ba-a410-358249dd8cc6', 4, 1798706830340, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1c05-748c-a742-008400ca880f"},{"type":"input.taken","messageId":"msg_01a2cb48-1bfb-71ba-a410-38db42662603","turnId":"turn_01a2cb48-1c05-748c-a742-008400ca880f"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1c06-733e-a593-1a8e4f8930bf"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1bfb-71ba-a410-358249dd8cc6', 7, 1798706830354, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1c06-733e-a593-1a8e4f8930bf","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cb48-1c15-7051-8a7d-cd696b62aaa7","toolCallId":"tc_01a2cb48-1c0c-771e-a985-ae3473487a51","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c25-70c7-b731-b6156d02cfa4', 4, 1798706830384, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1c31-772b-99d0-7b26a0f13b51"},{"type":"input.taken","messageId":"msg_01a2cb48-1c25-70c7-b731-ba027b077d64","turnId":"turn_01a2cb48-1c31-772b-99d0-7b26a0f13b51"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1c33-779e-b39a-99f1d81ea81e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c25-70c7-b731-b6156d02cfa4', 6, 1798706830396, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1c33-779e-b39a-99f1d81ea81e","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb48-1c38-73a3-9225-390e6491111c","name":"ship"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c25-70c7-b731-b6156d02cfa4', 8, 1798706830406, 'live.unknown_outcome', 'tools.unknown_outcome', '[{"type":"tool.unknown","toolCallId":"tc_01a2cb48-1c38-73a3-9225-390e6491111c","name":"ship","reconciling":false},{"type":"run.waiting","status":"unknown_outcome"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c55-726e-b9a8-566f73a03044', 4, 1798706830437, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1c66-764a-8142-90cb3482f12d"},{"type":"input.taken","messageId":"msg_01a2cb48-1c55-726e-b9a8-58f873c9b49f","turnId":"turn_01a2cb48-1c66-764a-8142-90cb3482f12d"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1c67-7455-9d63-fadfe8e160e9"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c55-726e-b9a8-566f73a03044', 11, 1798706830445, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1c67-7455-9d63-fadfe8e160e9","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-5015b74fdfe6","name":"delegate"},{"type":"tool.started","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-56255812bc6f","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cb48-1c70-725c-8ba6-5737df0c8db9","agent":"clerk","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-5015b74fdfe6","background":false},{"type":"child.spawned","childRunId":"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345","agent":"clerk","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-56255812bc6f","background":true},{"type":"tool.completed","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-56255812bc6f","name":"delegate","status":"succeeded"},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c70-725c-8ba6-5737df0c8db9', 4, 1798706830473, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1c8a-71df-b275-7b63f52a2ee7"},{"type":"input.taken","messageId":"msg_01a2cb48-1c70-725c-8ba6-58b74571589d","turnId":"turn_01a2cb48-1c8a-71df-b275-7b63f52a2ee7"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1c8c-76bd-bcb0-f8abd826b4f2"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c70-725c-8ba6-5ed8fec71345', 4, 1798706830477, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1c8e-75ee-9a27-afeec387cfc4"},{"type":"input.taken","messageId":"msg_01a2cb48-1c70-725c-8ba6-632a207b2d05","turnId":"turn_01a2cb48-1c8e-75ee-9a27-afeec387cfc4"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1c8f-7344-bf87-e4e99196287e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c9f-7612-af38-03f8fca3c19e', 4, 1798706830544, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1cd1-76cc-9d22-25340afe35b6"},{"type":"input.taken","messageId":"msg_01a2cb48-1ca0-7474-96d0-07f994efceed","turnId":"turn_01a2cb48-1cd1-76cc-9d22-25340afe35b6"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1cd1-76cc-9d22-2a399dfd9cba"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c70-725c-8ba6-5737df0c8db9', 8, 1798706830493, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1c8c-76bd-bcb0-f8abd826b4f2","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb48-1c9e-76ec-b363-6c0f3966bbc4","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cb48-1c9f-7612-af38-03f8fca3c19e","agent":"clerk","toolCallId":"tc_01a2cb48-1c9e-76ec-b363-6c0f3966bbc4","background":false},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c70-725c-8ba6-5ed8fec71345', 7, 1798706830497, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1c8f-7344-bf87-e4e99196287e","status":"completed","messageId":"msg_01a2cb48-1ca2-731d-b5ff-c2fa56ab83a8"},{"type":"turn.completed","turnId":"turn_01a2cb48-1c8e-75ee-9a27-afeec387cfc4"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c55-726e-b9a8-566f73a03044', 12, 1798706830540, 'live.waiting_children', 'tools.children', '[{"type":"child.ended","childRunId":"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345","status":"completed","reason":"answered"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d00-739d-b106-a5523cf84855', 4, 1798706830609, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1d13-75ca-bb6b-6284c061f9fe"},{"type":"input.taken","messageId":"msg_01a2cb48-1d00-739d-b106-a9c74f654bb6","turnId":"turn_01a2cb48-1d13-75ca-bb6b-6284c061f9fe"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1d18-7679-91db-737f3d306d75"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d00-739d-b106-a5523cf84855', 5, 1798706830622, 'live.running', 'backoff', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1d18-7679-91db-737f3d306d75","status":"failed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', 4, 1798706830630, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1d27-7658-b896-35d37b86255d"},{"type":"input.taken","messageId":"msg_01a2cb48-1d0b-7317-b6e9-0bb9d4b4c391","turnId":"turn_01a2cb48-1d27-7658-b896-35d37b86255d"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1d27-7658-b896-3b7bf9934db9"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d26-70ba-ab75-dd85df3aac41', 4, 1798706830647, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1d38-76b1-bebd-33e05b61a6ee"},{"type":"input.taken","messageId":"msg_01a2cb48-1d26-70ba-ab75-e3c4030dc4c5","turnId":"turn_01a2cb48-1d38-76b1-bebd-33e05b61a6ee"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1d39-72f9-a928-39df846a05eb"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d26-70ba-ab75-dd85df3aac41', 6, 1798706830665, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1d39-72f9-a928-39df846a05eb","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb48-1d40-7720-bbd0-08f36e4b1ed8","name":"charge"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d35-704c-89b8-a8800fb07af6', 3, 1798706830677, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1d57-770d-a8e9-42e4200211db"},{"type":"input.taken","messageId":"msg_01a2cb48-1d3d-7619-95c0-2193edf4617e","turnId":"turn_01a2cb48-1d57-770d-a8e9-42e4200211db"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', 7, 1798706830730, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1d79-73bb-9483-f7eb893fd769","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cb48-1d8b-759f-86dc-b3dde926bf0d","toolCallId":"tc_01a2cb48-1d85-71fd-8d92-abe0ddb30c9c","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d35-704c-89b8-a8800fb07af6', 9, 1798706830788, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb48-1dc7-70dc-891f-ca3e7d6da340"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', 13, 1798706830825, 'live.paused', 'held', '[{"type":"tool.completed","toolCallId":"tc_01a2cb48-1d85-71fd-8d92-abe0ddb30c9c","name":"refund","status":"succeeded"},{"type":"run.waiting","status":"paused"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1c9f-7612-af38-03f8fca3c19e', 7, 1798706830558, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1cd1-76cc-9d22-2a399dfd9cba","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cb48-1ce0-73ab-ab81-966656ad61e6","toolCallId":"tc_01a2cb48-1cd9-7145-a800-2d3c15c98749","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', 8, 1798706830775, 'live.waiting_approval', 'tools.approval', '[{"type":"run.requested","request":"pause","by":"ops"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', 4, 1798706830711, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb48-1d78-7517-826d-c5c7ac576176"},{"type":"input.taken","messageId":"msg_01a2cb48-1d5e-73d8-9578-3b54a5ae1139","turnId":"turn_01a2cb48-1d78-7517-826d-c5c7ac576176"},{"type":"model.request.started","modelCallId":"mc_01a2cb48-1d79-73bb-9483-f7eb893fd769"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d35-704c-89b8-a8800fb07af6', 4, 1798706830733, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb48-1d8e-72cb-9aee-78464704b0ee"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d35-704c-89b8-a8800fb07af6', 8, 1798706830745, 'live.running', 'recalling', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb48-1d8e-72cb-9aee-78464704b0ee","status":"completed","messageId":"msg_01a2cb48-1d9a-7115-b8e0-16026964c137"},{"type":"turn.completed","turnId":"turn_01a2cb48-1d57-770d-a8e9-42e4200211db"},{"type":"turn.started","turnId":"turn_01a2cb48-1d9b-768d-b2a4-5fc0d765d957"},{"type":"input.taken","messageId":"msg_01a2cb48-1d41-707c-b950-2cee2b19191f","turnId":"turn_01a2cb48-1d9b-768d-b2a4-5fc0d765d957"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', 10, 1798706830805, 'live.running', 'tools.judging', '[{"type":"approval.decided","approvalId":"apr_01a2cb48-1d8b-759f-86dc-b3dde926bf0d","toolCallId":"tc_01a2cb48-1d85-71fd-8d92-abe0ddb30c9c","status":"approved","by":"ops"},{"type":"run.resumed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', 11, 1798706830816, 'live.running', 'tools.executing', '[{"type":"tool.started","toolCallId":"tc_01a2cb48-1d85-71fd-8d92-abe0ddb30c9c","name":"refund"}]');
INSERT INTO fixture_schema.memories VALUES ('01a2cb48-1b73-7008-827e-413a7a1d359a', 'default', 'lan', 'u1', '4tFndKRBnO5m-VwnsmZOUb', 'memory', NULL, '01a2cb48-1b73-7008-827e-47eb2c67a014', 'DtHtM3Pos5Ksw9PCLcOQaj', NULL, NULL, NULL, 1798706830192);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cb48-1b6c-778f-8965-689a1ce58ef4', 'default', 'lan', 'u1', 'memory', 'extraction', 'approved', '"Likes tea"', NULL, 'DtHtM3Pos5Ksw9PCLcOQaj', '[]', 'granted', '"the user said it, and it raises no concern"', 'user', '01a2cb48-1b73-7008-827e-413a7a1d359a', NULL, '01a2cb48-1b73-7008-827e-47eb2c67a014', NULL, '{01a2cb48-1aa2-71e7-9805-20a6940cf124}', '{01a2cb48-1a9d-72af-937c-8e076ada777b}', '01a2cb48-1b00-703d-87dc-d04c878a7284', NULL, NULL, NULL, 1798706830185, 1798706830207);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cb48-1bb7-76e8-9a51-a91bf63927f9', 'default', 'lan', 'u1', 'memory', 'extraction', 'pending', '"Has asthma"', NULL, 'ThyzA6S0M1NBJwqVx7VyO7', '["sensitive"]', 'ask', '"it needs confirmation: sensitive"', 'user', NULL, NULL, NULL, NULL, '{01a2cb48-1b0d-74de-b56e-e5578f0b648c}', '{01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae}', '01a2cb48-1b6d-73da-aa53-65d26d98dee7', NULL, NULL, NULL, 1798706830262, NULL);
INSERT INTO fixture_schema.memory_cycles VALUES ('01a2cb48-1d35-704c-89b8-a770b0c9edd8', 'default', 'lan', 'u1', 'running', 'propose', NULL, '{"status":"active","value":{"running":"propose"},"historyValue":{},"context":{"cycleId":"cycle_01a2cb48-1d35-704c-89b8-a770b0c9edd8","runId":"run_01a2cb48-1d35-704c-89b8-a8800fb07af6","phase":"propose","reason":null},"children":{}}', '{"at":1798706830642,"measures":{"runs":2,"reflections":2,"backlog":1,"sinceLastMs":577,"recentCycles":0,"on":true,"running":false,"stalled":false},"triggers":{},"cap":{"cycles":24,"perMs":86400000},"requestedBy":"ops","fired":["manual"],"heldBy":null}', '{01a2cb48-1aa2-71e7-9805-20a6940cf124,01a2cb48-1b0d-74de-b56e-e5578f0b648c}', '{01a2cb48-1b00-703d-87dc-d04c878a7284,01a2cb48-1b6d-73da-aa53-65d26d98dee7}', '{01a2cb48-1b73-7008-827e-47eb2c67a014}', '[{"phase":"recall","input":"2 unread signals","output":"2 Runs, 2 reflections and 1 memory versions","endedAt":1798706830704},{"phase":"evaluate","input":"2 reflections against 2 drives","output":"2 directions","endedAt":1798706830760}]', '{"drives":[{"drive":"care","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]},{"drive":"candour","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]}],"relationship":"Friendly."}', NULL, false, '{"tokens":100000,"modelCalls":8,"wallClockMs":600000}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', '01a2cb48-1d35-704c-89b8-a8800fb07af6', 1798706830642, NULL);
INSERT INTO fixture_schema.memory_migrations VALUES ('001-memory');
INSERT INTO fixture_schema.memory_passages OVERRIDING SYSTEM VALUE VALUES (1, '01a2cb48-1b73-7008-827e-413a7a1d359a', '01a2cb48-1b73-7008-827e-47eb2c67a014', 1, '4tFndKRBnO5m-VwnsmZOUb', 'lan', '"Likes tea"', '', 0);
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cb48-1b00-703d-87dc-d04c878a7284', 'default', 'lan', 'u1', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1aa2-71e7-9805-20a6940cf124', '01a2cb48-1ac5-7277-8e5e-3f57c24d6018', '01a2cb48-1aa3-70df-9be7-29be1c423e81', '01a2cb48-1b00-703d-87dc-cd98d579befd', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cb48-1b6d-73da-aa53-65d26d98dee7', 'default', 'lan', 'u1', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b0d-74de-b56e-e5578f0b648c', '01a2cb48-1b44-73dc-8724-f3e62c5fd682', '01a2cb48-1b0d-74de-b56e-ebd23cccedac', '01a2cb48-1b6d-73da-aa53-604f0d481657', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cb48-1aa2-71e7-9805-20a6940cf124', '01a2cb48-1a9d-72af-937c-8e076ada777b', 'default', 'lan', 'u1', false, 108, NULL, 1798706830017, 1798706830065, 1798706830186, NULL);
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cb48-1b0d-74de-b56e-e5578f0b648c', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', 'default', 'lan', 'u1', false, 109, NULL, 1798706830145, 1798706830170, 1798706830263, NULL);
INSERT INTO fixture_schema.memory_terms VALUES (7600273014126424994, 1, 1.4864864);
INSERT INTO fixture_schema.memory_terms VALUES (-4120146542774844209, 1, 1.4864864);
INSERT INTO fixture_schema.memory_versions VALUES ('01a2cb48-1b73-7008-827e-47eb2c67a014', '01a2cb48-1b73-7008-827e-413a7a1d359a', 1, '"Likes tea"', '01a2cb48-1b6c-778f-8965-689a1ce58ef4', NULL, NULL, 1798706830192);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1aa3-70df-9be7-29be1c423e81', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1aa2-71e7-9805-20a6940cf124', '01a2cb48-1ac5-7277-8e5e-3f57c24d6018', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"fact: Likes tea"}]}', 1798706829980);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1af4-737f-8b4f-149b29534526', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1aa2-71e7-9805-20a6940cf124', '01a2cb48-1ac5-7277-8e5e-3f57c24d6018', '01a2cb48-1aa3-70df-9be7-29be1c423e81', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: fact: Likes tea"}],"origin":{"route":"scripted:scripted","prefix":"k1fAfGTXiG9-Bs_Kf6tHIJ","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":102}}', 1798706830065);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1b04-76be-bb7f-7b729d359d85', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1b00-703d-87dc-cd98d579befd', '01a2cb48-1b16-742c-95ca-c6ba2532f92f', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798706830079);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1b0d-74de-b56e-ebd23cccedac', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b0d-74de-b56e-e5578f0b648c', '01a2cb48-1b44-73dc-8724-f3e62c5fd682', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"secret: Has asthma"}]}', 1798706830092);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1b40-71da-af5c-f18beef3bf93', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1b00-703d-87dc-cd98d579befd', '01a2cb48-1b16-742c-95ca-c6ba2532f92f', '01a2cb48-1b04-76be-bb7f-7b729d359d85', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798706830141);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1b5d-706d-8977-1563fc14e31d', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b0d-74de-b56e-e5578f0b648c', '01a2cb48-1b44-73dc-8724-f3e62c5fd682', '01a2cb48-1b0d-74de-b56e-ebd23cccedac', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: secret: Has asthma"}],"origin":{"route":"scripted:scripted","prefix":"lpyyNby9GYaDdjfSXbH6Nv","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":103}}', 1798706830170);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1b71-738b-a050-07d0276fefd4', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b6d-73da-aa53-604f0d481657', '01a2cb48-1b80-74ff-9ae8-fffeba8bfccb', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798706830188);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1ba6-7558-ba5c-90d2bf828e2d', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b6d-73da-aa53-604f0d481657', '01a2cb48-1b80-74ff-9ae8-fffeba8bfccb', '01a2cb48-1b71-738b-a050-07d0276fefd4', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798706830245);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1bdd-7049-a5aa-245a6b237bc2', '01a2cb48-1bdb-765e-937f-858808d98611', '01a2cb48-1bdd-7049-a5aa-21097b7f3a53', '01a2cb48-1bea-761d-aabd-3ef3cfc29168', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}]}', 1798706830299);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1bf2-72ae-a520-51742b4f6c86', '01a2cb48-1bdb-765e-937f-858808d98611', '01a2cb48-1bdd-7049-a5aa-21097b7f3a53', '01a2cb48-1bea-761d-aabd-3ef3cfc29168', '01a2cb48-1bdd-7049-a5aa-245a6b237bc2', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"CwHSI4OyxgeI7F4JtzuIqh","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798706830321);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1bfb-71ba-a410-38db42662603', '01a2cb48-1bfa-761d-b6bf-2640b49c60c4', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1c05-748c-a742-008400ca880f', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798706830330);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c14-7608-a580-441d3455b40b', '01a2cb48-1bfa-761d-b6bf-2640b49c60c4', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1c05-748c-a742-008400ca880f', '01a2cb48-1bfb-71ba-a410-38db42662603', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"type":"tool_call","id":"tc_01a2cb48-1c0c-771e-a985-ae3473487a51","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"},"providerId":"call_5_0"}],"origin":{"route":"scripted:scripted","prefix":"fScvY8T9D7Xmg-jyK9ieJr","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798706830354);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c25-70c7-b731-ba027b077d64', '01a2cb48-1c23-748b-9ea2-0e050c6598c2', '01a2cb48-1c25-70c7-b731-b6156d02cfa4', '01a2cb48-1c31-772b-99d0-7b26a0f13b51', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"unknown"}]}', 1798706830371);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c3e-73a3-aa5d-2e1ec91fa5e0', '01a2cb48-1c23-748b-9ea2-0e050c6598c2', '01a2cb48-1c25-70c7-b731-b6156d02cfa4', '01a2cb48-1c31-772b-99d0-7b26a0f13b51', '01a2cb48-1c25-70c7-b731-ba027b077d64', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb48-1c38-73a3-9225-390e6491111c","name":"ship","input":{},"providerId":"call_6_0"}],"origin":{"route":"scripted:scripted","prefix":"yECacIwrhmw8CuRCV5jRkv","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798706830396);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c55-726e-b9a8-58f873c9b49f', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c66-764a-8142-90cb3482f12d', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"tree"}]}', 1798706830419);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c6e-71b9-8444-46c496bbc092', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c66-764a-8142-90cb3482f12d', '01a2cb48-1c55-726e-b9a8-58f873c9b49f', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb48-1c6c-71ce-8899-5015b74fdfe6","name":"delegate","input":{"agent":"clerk","task":"branch","background":false},"providerId":"call_7_0"},{"type":"tool_call","id":"tc_01a2cb48-1c6c-71ce-8899-56255812bc6f","name":"delegate","input":{"agent":"clerk","task":"hello","background":true},"providerId":"call_7_1"}],"origin":{"route":"scripted:scripted","prefix":"tbhWuh00mYIt2ijGJ39wbm","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798706830445);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c72-76e8-8d77-1ac2aa96fe1a', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c66-764a-8142-90cb3482f12d', '01a2cb48-1c6e-71b9-8444-46c496bbc092', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-56255812bc6f","source":"runtime","text":"{\"runId\":\"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345\",\"status\":\"started\"}","isError":false}]}', 1798706830445);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c70-725c-8ba6-58b74571589d', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c70-725c-8ba6-5737df0c8db9', '01a2cb48-1c8a-71df-b275-7b63f52a2ee7', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"branch"}],"aside":true}', 1798706830445);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c70-725c-8ba6-632a207b2d05', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c70-725c-8ba6-5ed8fec71345', '01a2cb48-1c8e-75ee-9a27-afeec387cfc4', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}],"aside":true}', 1798706830445);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1c9f-7612-af37-fe780edc3da5', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c70-725c-8ba6-5737df0c8db9', '01a2cb48-1c8a-71df-b275-7b63f52a2ee7', '01a2cb48-1c70-725c-8ba6-58b74571589d', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb48-1c9e-76ec-b363-6c0f3966bbc4","name":"delegate","input":{"agent":"clerk","task":"approval","background":false},"providerId":"call_8_0"}],"origin":{"route":"scripted:scripted","prefix":"oXPyu23dxvTXF2pxlj-9WK","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798706830493);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1ca2-731d-b5ff-c2fa56ab83a8', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c70-725c-8ba6-5ed8fec71345', '01a2cb48-1c8e-75ee-9a27-afeec387cfc4', '01a2cb48-1c70-725c-8ba6-632a207b2d05', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"Enl5gUNpSw0OL8mACt--6Y","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798706830497);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1ca0-7474-96d0-07f994efceed', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c9f-7612-af38-03f8fca3c19e', '01a2cb48-1cd1-76cc-9d22-25340afe35b6', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}],"aside":true}', 1798706830493);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1ccd-7529-86a8-2af1cb23c96e', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', NULL, NULL, 1, 'handoff', 'queued', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-56255812bc6f","source":"child:clerk","text":"{\"runId\":\"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345\",\"agent\":\"clerk\",\"status\":\"completed\",\"reason\":\"answered\",\"conclusion\":\"Done: hello\",\"evidenceIds\":[],\"artifactIds\":[],\"unfinished\":[],\"errors\":[],\"usage\":{\"inputTokens\":744,\"cacheReadTokens\":0,\"outputTokens\":3,\"estimatedTokens\":0,\"costMicros\":null,\"modelCalls\":1,\"toolCalls\":0}}","isError":false}],"childId":"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345"}', 1798706830540);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1cdf-74bd-b35b-581191cc3bad', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c9f-7612-af38-03f8fca3c19e', '01a2cb48-1cd1-76cc-9d22-25340afe35b6', '01a2cb48-1ca0-7474-96d0-07f994efceed', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"type":"tool_call","id":"tc_01a2cb48-1cd9-7145-a800-2d3c15c98749","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"},"providerId":"call_10_0"}],"origin":{"route":"scripted:scripted","prefix":"BgsE_KPhKPUB7Tg2g5xzAk","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":745}}', 1798706830558);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1cf2-77e8-af0c-61a59400db83', '01a2cb48-1bfa-761d-b6bf-2640b49c60c4', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', NULL, NULL, 1, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"behind the approval"}]}', 1798706830574);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d26-70ba-ab75-e3c4030dc4c5', '01a2cb48-1d25-72ec-9ef9-0e5587d1cf67', '01a2cb48-1d26-70ba-ab75-dd85df3aac41', '01a2cb48-1d38-76b1-bebd-33e05b61a6ee', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"writing"}]}', 1798706830629);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d00-739d-b106-a9c74f654bb6', '01a2cb48-1cfa-749e-b475-446882d75955', '01a2cb48-1d00-739d-b106-a5523cf84855', '01a2cb48-1d13-75ca-bb6b-6284c061f9fe', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"backoff"}]}', 1798706830586);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d4a-7428-88b2-0d9eab2710ab', '01a2cb48-1d25-72ec-9ef9-0e5587d1cf67', '01a2cb48-1d26-70ba-ab75-dd85df3aac41', '01a2cb48-1d38-76b1-bebd-33e05b61a6ee', '01a2cb48-1d26-70ba-ab75-e3c4030dc4c5', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb48-1d40-7720-bbd0-08f36e4b1ed8","name":"charge","input":{},"providerId":"call_13_0"}],"origin":{"route":"scripted:scripted","prefix":"mojxft0YwNy8nEwjJRi5qW","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798706830665);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d8b-759f-86dc-aeac42f1effe', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d78-7517-826d-c5c7ac576176', '01a2cb48-1d5e-73d8-9578-3b54a5ae1139', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"type":"tool_call","id":"tc_01a2cb48-1d85-71fd-8d92-abe0ddb30c9c","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"},"providerId":"call_14_0"}],"origin":{"route":"scripted:scripted","prefix":"lU8YSt5MxvcXFGOxDGpVzW","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798706830730);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d0b-7317-b6e9-0bb9d4b4c391', '01a2cb48-1d09-757a-8bb0-169f8ca5c677', '01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', '01a2cb48-1d27-7658-b896-35d37b86255d', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"streaming"}]}', 1798706830601);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1deb-70f3-b30e-8cb19d30b1db', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d78-7517-826d-c5c7ac576176', '01a2cb48-1d8b-759f-86dc-aeac42f1effe', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cb48-1d85-71fd-8d92-abe0ddb30c9c","source":"tool:refund","text":"refunded","isError":false}]}', 1798706830825);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1df7-7076-91a6-6a1b88a67b7e', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1df7-7076-91a6-65c1812704bc', NULL, NULL, 0, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"queued"}]}', 1798706830836);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d3d-7619-95c0-2193edf4617e', '01a2cb48-1d3c-73db-b964-2e22016f4fdf', '01a2cb48-1d35-704c-89b8-a8800fb07af6', '01a2cb48-1d57-770d-a8e9-42e4200211db', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Evaluate the window above, drive by drive."}],"aside":true,"agent":"lan.evaluate"}', 1798706830651);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d5e-73d8-9578-3b54a5ae1139', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d78-7517-826d-c5c7ac576176', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798706830683);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d41-707c-b950-2cee2b19191f', '01a2cb48-1d3c-73db-b964-2e22016f4fdf', '01a2cb48-1d35-704c-89b8-a8800fb07af6', '01a2cb48-1d9b-768d-b2a4-5fc0d765d957', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Draft the changes that the findings above support."}],"aside":true,"agent":"lan.propose"}', 1798706830651);
INSERT INTO fixture_schema.messages VALUES ('01a2cb48-1d9a-7115-b8e0-16026964c137', '01a2cb48-1d3c-73db-b964-2e22016f4fdf', '01a2cb48-1d35-704c-89b8-a8800fb07af6', '01a2cb48-1d57-770d-a8e9-42e4200211db', '01a2cb48-1d3d-7619-95c0-2193edf4617e', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798706830745);
INSERT INTO fixture_schema.migrations VALUES ('001-runs');
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1ae7-73f5-a0f0-a09c148a773c', '01a2cb48-1aa2-71e7-9805-20a6940cf124', '01a2cb48-1ac5-7277-8e5e-3f57c24d6018', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_0"', 'end', '"end"', NULL, 'provider', 102, 0, 0, 6, NULL, 0, NULL, NULL, 'k1fAfGTXiG9-Bs_Kf6tHIJ', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cb48-1aa3-70df-9be7-29be1c423e81', 1, NULL, 329, NULL, '01a2cb48-1af4-737f-8b4f-149b29534526', 1798706830050, 1798706830064, 1798706830065);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1b35-72bb-a330-702b4c4553f9', '01a2cb48-1b00-703d-87dc-cd98d579befd', '01a2cb48-1b16-742c-95ca-c6ba2532f92f', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_1"', 'end', '"end"', NULL, 'provider', 656, 0, 0, 43, NULL, 0, NULL, NULL, 'EhnCsr8cwO2mz5stYLONES', '7Wga3JlNecKs9ubg7mih1w', '01a2cb48-1b04-76be-bb7f-7b729d359d85', 1, NULL, 2268, NULL, '01a2cb48-1b40-71da-af5c-f18beef3bf93', 1798706830126, 1798706830139, 1798706830141);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1b57-751a-84e8-5ea9db96b1e5', '01a2cb48-1b0d-74de-b56e-e5578f0b648c', '01a2cb48-1b44-73dc-8724-f3e62c5fd682', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_2"', 'end', '"end"', NULL, 'provider', 103, 0, 0, 6, NULL, 0, NULL, NULL, 'lpyyNby9GYaDdjfSXbH6Nv', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cb48-1b0d-74de-b56e-ebd23cccedac', 1, NULL, 331, NULL, '01a2cb48-1b5d-706d-8977-1563fc14e31d', 1798706830164, 1798706830170, 1798706830170);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1ba2-71ef-ba69-1c36bf5e434e', '01a2cb48-1b6d-73da-aa53-604f0d481657', '01a2cb48-1b80-74ff-9ae8-fffeba8bfccb', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_3"', 'end', '"end"', NULL, 'provider', 670, 0, 0, 46, NULL, 0, NULL, NULL, 'FBebeN1Ebu8OwWRWPbKfEB', '7Wga3JlNecKs9ubg7mih1w', '01a2cb48-1b71-738b-a050-07d0276fefd4', 1, NULL, 2313, NULL, '01a2cb48-1ba6-7558-ba5c-90d2bf828e2d', 1798706830240, 1798706830245, 1798706830245);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1bec-754e-929c-476b1465180a', '01a2cb48-1bdd-7049-a5aa-21097b7f3a53', '01a2cb48-1bea-761d-aabd-3ef3cfc29168', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_4"', 'end', '"end"', NULL, 'provider', 570, 0, 0, 3, NULL, 0, NULL, NULL, 'CwHSI4OyxgeI7F4JtzuIqh', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1bdd-7049-a5aa-245a6b237bc2', 1, NULL, 1522, NULL, '01a2cb48-1bf2-72ae-a520-51742b4f6c86', 1798706830313, 1798706830320, 1798706830321);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1c06-733e-a593-1a8e4f8930bf', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1c05-748c-a742-008400ca880f', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_5"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, 'fScvY8T9D7Xmg-jyK9ieJr', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1bfb-71ba-a410-38db42662603', 1, NULL, 1524, NULL, '01a2cb48-1c14-7608-a580-441d3455b40b', 1798706830340, 1798706830347, 1798706830354);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1c33-779e-b39a-99f1d81ea81e', '01a2cb48-1c25-70c7-b731-b6156d02cfa4', '01a2cb48-1c31-772b-99d0-7b26a0f13b51', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_6"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 'yECacIwrhmw8CuRCV5jRkv', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1c25-70c7-b731-ba027b077d64', 1, NULL, 1523, NULL, '01a2cb48-1c3e-73a3-aa5d-2e1ec91fa5e0', 1798706830384, 1798706830391, 1798706830396);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1c67-7455-9d63-fadfe8e160e9', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c66-764a-8142-90cb3482f12d', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_7"', 'tool_calls', '"tool_calls"', NULL, 'provider', 570, 0, 0, 26, NULL, 0, NULL, NULL, 'tbhWuh00mYIt2ijGJ39wbm', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1c55-726e-b9a8-58f873c9b49f', 1, NULL, 1522, NULL, '01a2cb48-1c6e-71b9-8444-46c496bbc092', 1798706830437, 1798706830443, 1798706830445);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1c8c-76bd-bcb0-f8abd826b4f2', '01a2cb48-1c70-725c-8ba6-5737df0c8db9', '01a2cb48-1c8a-71df-b275-7b63f52a2ee7', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_8"', 'tool_calls', '"tool_calls"', NULL, 'provider', 744, 0, 0, 14, NULL, 0, NULL, NULL, 'oXPyu23dxvTXF2pxlj-9WK', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cb48-1c70-725c-8ba6-58b74571589d', 1, NULL, 1953, NULL, '01a2cb48-1c9f-7612-af37-fe780edc3da5', 1798706830473, 1798706830493, 1798706830493);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1c8f-7344-bf87-e4e99196287e', '01a2cb48-1c70-725c-8ba6-5ed8fec71345', '01a2cb48-1c8e-75ee-9a27-afeec387cfc4', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_9"', 'end', '"end"', NULL, 'provider', 744, 0, 0, 3, NULL, 0, NULL, NULL, 'Enl5gUNpSw0OL8mACt--6Y', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cb48-1c70-725c-8ba6-632a207b2d05', 1, NULL, 1952, NULL, '01a2cb48-1ca2-731d-b5ff-c2fa56ab83a8', 1798706830477, 1798706830493, 1798706830497);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1cd1-76cc-9d22-2a399dfd9cba', '01a2cb48-1c9f-7612-af38-03f8fca3c19e', '01a2cb48-1cd1-76cc-9d22-25340afe35b6', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_10"', 'tool_calls', '"tool_calls"', NULL, 'provider', 745, 0, 0, 12, 3, 0, NULL, NULL, 'BgsE_KPhKPUB7Tg2g5xzAk', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cb48-1ca0-7474-96d0-07f994efceed', 1, NULL, 1954, NULL, '01a2cb48-1cdf-74bd-b35b-581191cc3bad', 1798706830544, 1798706830551, 1798706830558);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1d18-7679-91db-737f3d306d75', '01a2cb48-1d00-739d-b106-a5523cf84855', '01a2cb48-1d13-75ca-bb6b-6284c061f9fe', 'step', 1, 'scripted', 'scripted', 'failed', NULL, NULL, NULL, '"Busy"', 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'DlgyalWjdiieliwHmqZVW6', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1d00-739d-b106-a9c74f654bb6', 1, NULL, 1523, NULL, NULL, 1798706830609, NULL, 1798706830622);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1d27-7658-b896-3b7bf9934db9', '01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', '01a2cb48-1d27-7658-b896-35d37b86255d', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'M7xCYfUK_F7fHF3GFMZzSJ', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1d0b-7317-b6e9-0bb9d4b4c391', 1, NULL, 1524, NULL, NULL, 1798706830630, NULL, NULL);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1d39-72f9-a928-39df846a05eb', '01a2cb48-1d26-70ba-ab75-dd85df3aac41', '01a2cb48-1d38-76b1-bebd-33e05b61a6ee', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_13"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 'mojxft0YwNy8nEwjJRi5qW', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1d26-70ba-ab75-e3c4030dc4c5', 1, NULL, 1523, NULL, '01a2cb48-1d4a-7428-88b2-0d9eab2710ab', 1798706830647, 1798706830654, 1798706830665);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1d79-73bb-9483-f7eb893fd769', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d78-7517-826d-c5c7ac576176', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_14"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, 'lU8YSt5MxvcXFGOxDGpVzW', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb48-1d5e-73d8-9578-3b54a5ae1139', 1, NULL, 1524, NULL, '01a2cb48-1d8b-759f-86dc-aeac42f1effe', 1798706830711, 1798706830724, 1798706830730);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1d8e-72cb-9aee-78464704b0ee', '01a2cb48-1d35-704c-89b8-a8800fb07af6', '01a2cb48-1d57-770d-a8e9-42e4200211db', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_15"', 'end', '"end"', NULL, 'provider', 443, 0, 0, 51, NULL, 0, NULL, NULL, 'D0hgQuChLOJ-h9-V7KtVXL', 'WzHHNRf1FaO2_YnsB8xkA6', '01a2cb48-1d3d-7619-95c0-2193edf4617e', 1, NULL, 1612, NULL, '01a2cb48-1d9a-7115-b8e0-16026964c137', 1798706830733, 1798706830744, 1798706830745);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb48-1dc7-70dc-891f-ca3e7d6da340', '01a2cb48-1d35-704c-89b8-a8800fb07af6', '01a2cb48-1d9b-768d-b2a4-5fc0d765d957', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'EsQ7RCoXCv7AF8E5yRHhoZ', '3qec3hQXOQF4-FwRD6F6lZ', '01a2cb48-1d41-707c-b950-2cee2b19191f', 1, NULL, 2546, NULL, NULL, 1798706830788, NULL, NULL);
INSERT INTO fixture_schema.receipts VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d85-71fd-8d92-abe0ddb30c9c', 1, 'tool', 'done', '{"source":"tool:refund","text":"refunded"}', NULL, 1798706830821);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1aa2-71e7-9805-20a6940cf124', 'root', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1aa2-71e7-9805-20a6940cf124', NULL, 'default', 'u1', 'lan', '{"agentDigest":"f1VKmyI1wpr02TLtAzRJyL","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb48-1af4-737f-8b4f-149b29534526"]}', '{"inputTokens":102,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb48-1af4-737f-8b4f-149b29534526', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798706829980, 1798706830017, 1798706830065);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1b00-703d-87dc-cd98d579befd', 'background', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1b00-703d-87dc-cd98d579befd', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"BySPiRlkH8faZ6L6pwgURw","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb48-1b40-71da-af5c-f18beef3bf93"],"structured":true}', '{"inputTokens":656,"cacheReadTokens":0,"outputTokens":43,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb48-1b40-71da-af5c-f18beef3bf93', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798706950099, 1798706950099, 1798706830079, 1798706830099, 1798706830141);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1b0d-74de-b56e-e5578f0b648c', 'root', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b0d-74de-b56e-e5578f0b648c', NULL, 'default', 'u1', 'lan', '{"agentDigest":"f1VKmyI1wpr02TLtAzRJyL","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb48-1b5d-706d-8977-1563fc14e31d"]}', '{"inputTokens":103,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb48-1b5d-706d-8977-1563fc14e31d', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798706830092, 1798706830145, 1798706830170);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1bdd-7049-a5aa-21097b7f3a53', 'root', '01a2cb48-1bdb-765e-937f-858808d98611', '01a2cb48-1bdd-7049-a5aa-21097b7f3a53', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb48-1bf2-72ae-a520-51742b4f6c86"]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb48-1bf2-72ae-a520-51742b4f6c86', NULL, NULL, 7, 2, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798706830299, 1798706830313, 1798706830321);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1b6d-73da-aa53-604f0d481657', 'background', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b6d-73da-aa53-604f0d481657', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"BySPiRlkH8faZ6L6pwgURw","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb48-1ba6-7558-ba5c-90d2bf828e2d"],"structured":true}', '{"inputTokens":670,"cacheReadTokens":0,"outputTokens":46,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb48-1ba6-7558-ba5c-90d2bf828e2d', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798706950205, 1798706950205, 1798706830188, 1798706830205, 1798706830245);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1c55-726e-b9a8-566f73a03044', 'root', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_children', NULL, 'children', '{"childUsage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0},"receivedIds":[]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":26,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":2}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cb48-1c55-726e-b9a8-566f73a03044","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":1343,"modelCalls":2,"toolCalls":2,"children":1},"lent":{"modelCalls":83,"toolCalls":332,"children":11},"slots":8,"slotsLent":3,"unadmitted":[],"liveChildren":["run_01a2cb48-1c70-725c-8ba6-5737df0c8db9"],"handedOff":["run_01a2cb48-1c70-725c-8ba6-5ed8fec71345"],"queued":{"inputs":0,"handoffs":1},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1c66-764a-8142-90cb3482f12d","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb48-1c6c-71ce-8899-5015b74fdfe6","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cb48-1c70-725c-8ba6-5737df0c8db9":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cb48-1c70-725c-8ba6-5737df0c8db9","agent":"clerk","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-5015b74fdfe6","background":false,"share":{"modelCalls":83,"toolCalls":332,"children":11},"slots":3,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false},"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345":{"snapshot":{"status":"active","value":"handed_off","historyValue":{},"context":{"childId":"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345","agent":"clerk","toolCallId":"tc_01a2cb48-1c6c-71ce-8899-56255812bc6f","background":true,"share":{"modelCalls":83,"toolCalls":333,"children":11},"slots":2,"headId":"msg_01a2cb48-1ca2-731d-b5ff-c2fa56ab83a8"},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cb48-1c72-76e8-8d77-1ac2aa96fe1a', NULL, NULL, 12, 3, 2, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798706830419, 1798706830437, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1bfb-71ba-a410-358249dd8cc6', 'root', '01a2cb48-1bfa-761d-b6bf-2640b49c60c4', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cb48-1bfb-71ba-a410-358249dd8cc6","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":583,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":1,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1c05-748c-a742-008400ca880f","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb48-1c0c-771e-a985-ae3473487a51","write":true,"state":"asking","until":1799311630354,"round":0}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1c14-7608-a580-441d3455b40b', NULL, NULL, 7, 3, 2, 1, 1, 0, true, false, NULL, 1799311630354, NULL, NULL, 1798706830330, 1798706830340, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1c25-70c7-b731-b6156d02cfa4', 'root', '01a2cb48-1c23-748b-9ea2-0e050c6598c2', '01a2cb48-1c25-70c7-b731-b6156d02cfa4', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'unknown_outcome', NULL, 'unknown_outcome', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"unknown_outcome"},"historyValue":{},"context":{"runId":"run_01a2cb48-1c25-70c7-b731-b6156d02cfa4","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":572,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"unknown_outcome","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"unknown_outcome"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1c31-772b-99d0-7b26a0f13b51","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb48-1c38-73a3-9225-390e6491111c","write":true,"state":"unknown","round":2,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1c3e-73a3-aa5d-2e1ec91fa5e0', NULL, NULL, 8, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798706830371, 1798706830384, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1c70-725c-8ba6-5737df0c8db9', 'child', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c55-726e-b9a8-566f73a03044', 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_children', NULL, 'children', '{}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":14,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cb48-1c70-725c-8ba6-5737df0c8db9","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"spent":{"tokens":758,"modelCalls":1,"toolCalls":1},"lent":{"modelCalls":41,"toolCalls":165,"children":5},"slots":3,"slotsLent":1,"unadmitted":[],"liveChildren":["run_01a2cb48-1c9f-7612-af38-03f8fca3c19e"],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1c8a-71df-b275-7b63f52a2ee7","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb48-1c9e-76ec-b363-6c0f3966bbc4","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cb48-1c9f-7612-af38-03f8fca3c19e":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cb48-1c9f-7612-af38-03f8fca3c19e","agent":"clerk","toolCallId":"tc_01a2cb48-1c9e-76ec-b363-6c0f3966bbc4","background":false,"share":{"modelCalls":41,"toolCalls":165,"children":5},"slots":1,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cb48-1c9f-7612-af37-fe780edc3da5', NULL, NULL, 8, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798706830445, 1798706830473, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1c70-725c-8ba6-5ed8fec71345', 'child', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c55-726e-b9a8-566f73a03044', 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"depth":2,"modelCalls":83,"toolCalls":333,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb48-1ca2-731d-b5ff-c2fa56ab83a8"],"handoff":{"runId":"run_01a2cb48-1c70-725c-8ba6-5ed8fec71345","agent":"clerk","status":"completed","reason":"answered","conclusion":"Done: hello","evidenceIds":[],"artifactIds":[],"unfinished":[],"errors":[],"usage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}}}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb48-1ca2-731d-b5ff-c2fa56ab83a8', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798706830445, 1798706830477, 1798706830497);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1d00-739d-b106-a5523cf84855', 'root', '01a2cb48-1cfa-749e-b475-446882d75955', '01a2cb48-1d00-739d-b106-a5523cf84855', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'backoff', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb48-1d00-739d-b106-a5523cf84855","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"modelCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"backoff","historyValue":{},"context":{"turnId":"turn_01a2cb48-1d13-75ca-bb6b-6284c061f9fe","modelCallId":null,"route":0,"step":{"attempts":1,"failures":1,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":1798707130622,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1d00-739d-b106-a9c74f654bb6', NULL, NULL, 5, 2, 1, 0, 0, 0, true, false, NULL, 1798707130622, NULL, NULL, 1798706830586, 1798706830609, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1c9f-7612-af38-03f8fca3c19e', 'child', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c70-725c-8ba6-5737df0c8db9', 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":745,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cb48-1c9f-7612-af38-03f8fca3c19e","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"spent":{"tokens":757,"modelCalls":1,"toolCalls":1},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1cd1-76cc-9d22-25340afe35b6","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb48-1cd9-7145-a800-2d3c15c98749","write":true,"state":"asking","until":1799311630558,"round":0}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1cdf-74bd-b35b-581191cc3bad', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, 1799311630558, NULL, NULL, 1798706830493, 1798706830544, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1df7-7076-91a6-65c1812704bc', 'root', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1df7-7076-91a6-65c1812704bc', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[],"narrowed":"lylPBcNgOIGmRm54frhybd"}', 'queued', NULL, 'queue', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, NULL, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, false, false, NULL, NULL, NULL, NULL, 1798706830836, NULL, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1d26-70ba-ab75-dd85df3aac41', 'root', '01a2cb48-1d25-72ec-9ef9-0e5587d1cf67', '01a2cb48-1d26-70ba-ab75-dd85df3aac41', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'tool', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb48-1d26-70ba-ab75-dd85df3aac41","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":572,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"executing"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1d38-76b1-bebd-33e05b61a6ee","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb48-1d40-7720-bbd0-08f36e4b1ed8","write":true,"state":"running","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1d4a-7428-88b2-0d9eab2710ab', NULL, NULL, 6, 2, 1, 0, 0, 0, true, false, 'worker_01a2cb48-19c7-71b3-a129-7ad70b611912', 1798706845638, NULL, NULL, 1798706830629, 1798706830647, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', 'root', '01a2cb48-1d09-757a-8bb0-169f8ca5c677', '01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'model', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1d27-7658-b896-35d37b86255d","modelCallId":"mc_01a2cb48-1d27-7658-b896-3b7bf9934db9","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1d0b-7317-b6e9-0bb9d4b4c391', '01a2cb48-1d27-7658-b896-3b7bf9934db9', '"Half of an "', 4, 1, 1, 0, 0, 0, true, false, 'worker_01a2cb48-19c7-71b3-a129-7ad70b611912', 1798706845627, NULL, NULL, 1798706830601, 1798706830630, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1d35-704c-89b8-a8800fb07af6', 'background', '01a2cb48-1d3c-73db-b964-2e22016f4fdf', '01a2cb48-1d35-704c-89b8-a8800fb07af6', NULL, 'default', 'u1', 'lan.evaluate', '{"agentDigest":"eqJaCPq3qioBuVRMQ_YCKk","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"grants":[]}', 'running', NULL, 'model', '{"answerIds":["msg_01a2cb48-1d9a-7115-b8e0-16026964c137"],"structured":true}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb48-1d35-704c-89b8-a8800fb07af6","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"spent":{"tokens":494,"modelCalls":1},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":2,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cb48-1d9b-768d-b2a4-5fc0d765d957","modelCallId":"mc_01a2cb48-1dc7-70dc-891f-ca3e7d6da340","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1d41-707c-b950-2cee2b19191f', '01a2cb48-1dc7-70dc-891f-ca3e7d6da340', NULL, 9, 4, 1, 0, 0, 0, true, false, 'worker_01a2cb48-19c7-71b3-a129-7ad70b611912', 1798706845662, 1798707430677, 1798707430677, 1798706830651, 1798706830677, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb48-1d5e-73d8-9578-3505d516a9f3', 'root', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'paused', NULL, 'pause', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"paused"},"historyValue":{},"context":{"runId":"run_01a2cb48-1d5e-73d8-9578-3505d516a9f3","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":583,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"step","answered":false,"pause":"tree","ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"held","historyValue":{},"context":{"turnId":"turn_01a2cb48-1d78-7517-826d-c5c7ac576176","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb48-1deb-70f3-b30e-8cb19d30b1db', NULL, NULL, 13, 7, 4, 4, 4, 0, true, false, NULL, NULL, NULL, NULL, 1798706830683, 1798706830711, NULL);
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'fact: Likes tea', '7zWg9tn4SkZVQBpnM8fGrm', '01a2cb48-1a9d-72af-937c-8e076ada777b', '01a2cb48-1aa2-71e7-9805-20a6940cf124', '01a2cb48-1aa3-70df-9be7-29be1c423e81');
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'secret: Has asthma', 'f_SVnX0CUKObrCUHfFuDYf', '01a2cb48-1b0c-7389-8bc6-a32d78c8c5ae', '01a2cb48-1b0d-74de-b56e-e5578f0b648c', '01a2cb48-1b0d-74de-b56e-ebd23cccedac');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'hello', 'eIevG_MefvSfvrLLyRxmxP', '01a2cb48-1bdb-765e-937f-858808d98611', '01a2cb48-1bdd-7049-a5aa-21097b7f3a53', '01a2cb48-1bdd-7049-a5aa-245a6b237bc2');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'approval', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cb48-1bfa-761d-b6bf-2640b49c60c4', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1bfb-71ba-a410-38db42662603');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'unknown', 'W6O0HXyVaXxbawGhnLRuVU', '01a2cb48-1c23-748b-9ea2-0e050c6598c2', '01a2cb48-1c25-70c7-b731-b6156d02cfa4', '01a2cb48-1c25-70c7-b731-ba027b077d64');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'tree', '2OgmG628WIIWsDJh8Rk5wd', '01a2cb48-1c53-732f-9edb-db3203287620', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c55-726e-b9a8-58f873c9b49f');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'behind the approval', 'AXyWSJuEiMUExo6i1lTV55', '01a2cb48-1bfa-761d-b6bf-2640b49c60c4', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1cf2-77e8-af0c-61a59400db83');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'backoff', 'CNa-MV7s7GAfYCMrjqmq02', '01a2cb48-1cfa-749e-b475-446882d75955', '01a2cb48-1d00-739d-b106-a5523cf84855', '01a2cb48-1d00-739d-b106-a9c74f654bb6');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'streaming', 'BDs3mwNRJnhg1GV7nykSMn', '01a2cb48-1d09-757a-8bb0-169f8ca5c677', '01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', '01a2cb48-1d0b-7317-b6e9-0bb9d4b4c391');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'writing', 'Nm4OrYo1jooU_jRxVFZcfl', '01a2cb48-1d25-72ec-9ef9-0e5587d1cf67', '01a2cb48-1d26-70ba-ab75-dd85df3aac41', '01a2cb48-1d26-70ba-ab75-e3c4030dc4c5');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'paused', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d5e-73d8-9578-3b54a5ae1139');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'queued', '6be3_LSOKA6CvCtxzyvU51', '01a2cb48-1d5c-741a-86ac-e88f3dee959e', '01a2cb48-1df7-7076-91a6-65c1812704bc', '01a2cb48-1df7-7076-91a6-6a1b88a67b7e');
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1c0c-771e-a985-ae3473487a51', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1c05-748c-a742-008400ca880f', '01a2cb48-1c14-7608-a580-441d3455b40b', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798706830354, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1c38-73a3-9225-390e6491111c', '01a2cb48-1c25-70c7-b731-b6156d02cfa4', '01a2cb48-1c31-772b-99d0-7b26a0f13b51', '01a2cb48-1c3e-73a3-aa5d-2e1ec91fa5e0', NULL, '"ship"', 'write', 'unknown_outcome', 1, 'granted', '"a granted write"', '"It threw an error that does not prove that it failed: socket hang up"', 1798706830396, 1798706830396, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1c6c-71ce-8899-5015b74fdfe6', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c66-764a-8142-90cb3482f12d', '01a2cb48-1c6e-71b9-8444-46c496bbc092', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798706830445, 1798706830445, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1c6c-71ce-8899-56255812bc6f', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c66-764a-8142-90cb3482f12d', '01a2cb48-1c6e-71b9-8444-46c496bbc092', '01a2cb48-1c72-76e8-8d77-1ac2aa96fe1a', '"delegate"', 'read', 'succeeded', 1, 'granted', '"a granted read"', NULL, 1798706830445, 1798706830445, 1798706830445);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1c9e-76ec-b363-6c0f3966bbc4', '01a2cb48-1c70-725c-8ba6-5737df0c8db9', '01a2cb48-1c8a-71df-b275-7b63f52a2ee7', '01a2cb48-1c9f-7612-af37-fe780edc3da5', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798706830493, 1798706830493, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1cd9-7145-a800-2d3c15c98749', '01a2cb48-1c9f-7612-af38-03f8fca3c19e', '01a2cb48-1cd1-76cc-9d22-25340afe35b6', '01a2cb48-1cdf-74bd-b35b-581191cc3bad', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798706830558, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1d40-7720-bbd0-08f36e4b1ed8', '01a2cb48-1d26-70ba-ab75-dd85df3aac41', '01a2cb48-1d38-76b1-bebd-33e05b61a6ee', '01a2cb48-1d4a-7428-88b2-0d9eab2710ab', NULL, '"charge"', 'write', 'running', 1, 'granted', '"a granted write"', NULL, 1798706830665, 1798706830665, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb48-1d85-71fd-8d92-abe0ddb30c9c', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d78-7517-826d-c5c7ac576176', '01a2cb48-1d8b-759f-86dc-aeac42f1effe', '01a2cb48-1deb-70f3-b30e-8cb19d30b1db', '"refund"', 'write', 'succeeded', 1, 'ask', '"a write that needs approval"', NULL, 1798706830730, 1798706830816, 1798706830825);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1ac5-7277-8e5e-3f57c24d6018', '01a2cb48-1aa2-71e7-9805-20a6940cf124', '01a2cb48-1aa3-70df-9be7-29be1c423e81', 'completed', 'answered', '["msg_01a2cb48-1af4-737f-8b4f-149b29534526"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798706830017, 1798706830065);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1b16-742c-95ca-c6ba2532f92f', '01a2cb48-1b00-703d-87dc-cd98d579befd', '01a2cb48-1b04-76be-bb7f-7b729d359d85', 'completed', 'answered', '["msg_01a2cb48-1b40-71da-af5c-f18beef3bf93"]', '[]', 1798706830099, 1798706830141);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1b44-73dc-8724-f3e62c5fd682', '01a2cb48-1b0d-74de-b56e-e5578f0b648c', '01a2cb48-1b0d-74de-b56e-ebd23cccedac', 'completed', 'answered', '["msg_01a2cb48-1b5d-706d-8977-1563fc14e31d"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798706830145, 1798706830170);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1b80-74ff-9ae8-fffeba8bfccb', '01a2cb48-1b6d-73da-aa53-604f0d481657', '01a2cb48-1b71-738b-a050-07d0276fefd4', 'completed', 'answered', '["msg_01a2cb48-1ba6-7558-ba5c-90d2bf828e2d"]', '["mv_01a2cb48-1b73-7008-827e-47eb2c67a014"]', 1798706830205, 1798706830245);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1bea-761d-aabd-3ef3cfc29168', '01a2cb48-1bdd-7049-a5aa-21097b7f3a53', '01a2cb48-1bdd-7049-a5aa-245a6b237bc2', 'completed', 'answered', '["msg_01a2cb48-1bf2-72ae-a520-51742b4f6c86"]', '[]', 1798706830313, 1798706830321);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1c05-748c-a742-008400ca880f', '01a2cb48-1bfb-71ba-a410-358249dd8cc6', '01a2cb48-1bfb-71ba-a410-38db42662603', 'running', NULL, '[]', '[]', 1798706830340, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1c31-772b-99d0-7b26a0f13b51', '01a2cb48-1c25-70c7-b731-b6156d02cfa4', '01a2cb48-1c25-70c7-b731-ba027b077d64', 'running', NULL, '[]', '[]', 1798706830384, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1c66-764a-8142-90cb3482f12d', '01a2cb48-1c55-726e-b9a8-566f73a03044', '01a2cb48-1c55-726e-b9a8-58f873c9b49f', 'running', NULL, '[]', '[]', 1798706830437, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1c8a-71df-b275-7b63f52a2ee7', '01a2cb48-1c70-725c-8ba6-5737df0c8db9', '01a2cb48-1c70-725c-8ba6-58b74571589d', 'running', NULL, '[]', '[]', 1798706830473, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1c8e-75ee-9a27-afeec387cfc4', '01a2cb48-1c70-725c-8ba6-5ed8fec71345', '01a2cb48-1c70-725c-8ba6-632a207b2d05', 'completed', 'answered', '["msg_01a2cb48-1ca2-731d-b5ff-c2fa56ab83a8"]', '[]', 1798706830477, 1798706830497);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1cd1-76cc-9d22-25340afe35b6', '01a2cb48-1c9f-7612-af38-03f8fca3c19e', '01a2cb48-1ca0-7474-96d0-07f994efceed', 'running', NULL, '[]', '[]', 1798706830544, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1d13-75ca-bb6b-6284c061f9fe', '01a2cb48-1d00-739d-b106-a5523cf84855', '01a2cb48-1d00-739d-b106-a9c74f654bb6', 'running', NULL, '[]', '[]', 1798706830609, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1d27-7658-b896-35d37b86255d', '01a2cb48-1d0b-7317-b6e9-04fb4a21a6ed', '01a2cb48-1d0b-7317-b6e9-0bb9d4b4c391', 'running', NULL, '[]', '[]', 1798706830630, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1d38-76b1-bebd-33e05b61a6ee', '01a2cb48-1d26-70ba-ab75-dd85df3aac41', '01a2cb48-1d26-70ba-ab75-e3c4030dc4c5', 'running', NULL, '[]', '[]', 1798706830647, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1d78-7517-826d-c5c7ac576176', '01a2cb48-1d5e-73d8-9578-3505d516a9f3', '01a2cb48-1d5e-73d8-9578-3b54a5ae1139', 'running', NULL, '[]', '[]', 1798706830711, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1d57-770d-a8e9-42e4200211db', '01a2cb48-1d35-704c-89b8-a8800fb07af6', '01a2cb48-1d3d-7619-95c0-2193edf4617e', 'completed', 'answered', '["msg_01a2cb48-1d9a-7115-b8e0-16026964c137"]', '["mv_01a2cb48-1b73-7008-827e-47eb2c67a014","refl_01a2cb48-1b00-703d-87dc-d04c878a7284","refl_01a2cb48-1b6d-73da-aa53-65d26d98dee7"]', 1798706830677, 1798706830745);
INSERT INTO fixture_schema.turns VALUES ('01a2cb48-1d9b-768d-b2a4-5fc0d765d957', '01a2cb48-1d35-704c-89b8-a8800fb07af6', '01a2cb48-1d41-707c-b950-2cee2b19191f', 'running', NULL, '[]', '["mv_01a2cb48-1b73-7008-827e-47eb2c67a014","refl_01a2cb48-1b00-703d-87dc-d04c878a7284","refl_01a2cb48-1b6d-73da-aa53-65d26d98dee7"]', 1798706830745, NULL);
SELECT pg_catalog.setval('fixture_schema.memory_passages_id_seq', 1, true);
ALTER TABLE ONLY fixture_schema.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.artifact_pages
    ADD CONSTRAINT artifact_pages_pkey PRIMARY KEY (id, page);
ALTER TABLE ONLY fixture_schema.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (run_id, last_seq);
ALTER TABLE ONLY fixture_schema.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY fixture_schema.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.memory_candidates
    ADD CONSTRAINT memory_candidates_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.memory_cycles
    ADD CONSTRAINT memory_cycles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.memory_cycles
    ADD CONSTRAINT memory_cycles_run_id_key UNIQUE (run_id);
ALTER TABLE ONLY fixture_schema.memory_migrations
    ADD CONSTRAINT memory_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY fixture_schema.memory_passages
    ADD CONSTRAINT memory_passages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.memory_reflections
    ADD CONSTRAINT memory_reflections_extraction_run_id_key UNIQUE (extraction_run_id);
ALTER TABLE ONLY fixture_schema.memory_reflections
    ADD CONSTRAINT memory_reflections_input_id_key UNIQUE (input_id);
ALTER TABLE ONLY fixture_schema.memory_reflections
    ADD CONSTRAINT memory_reflections_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.memory_signals
    ADD CONSTRAINT memory_signals_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY fixture_schema.memory_switches
    ADD CONSTRAINT memory_switches_pkey PRIMARY KEY (tenant, agent, user_id);
ALTER TABLE ONLY fixture_schema.memory_terms
    ADD CONSTRAINT memory_terms_pkey PRIMARY KEY (key, passage_id) INCLUDE (weight);
ALTER TABLE ONLY fixture_schema.memory_versions
    ADD CONSTRAINT memory_versions_memory_id_number_key UNIQUE (memory_id, number);
ALTER TABLE ONLY fixture_schema.memory_versions
    ADD CONSTRAINT memory_versions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY fixture_schema.model_calls
    ADD CONSTRAINT model_calls_pkey PRIMARY KEY (run_id, id);
ALTER TABLE ONLY fixture_schema.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (run_id, tool_call_id, attempt, source);
ALTER TABLE ONLY fixture_schema.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY fixture_schema.send_keys
    ADD CONSTRAINT send_keys_pkey PRIMARY KEY (tenant, user_id, key);
ALTER TABLE ONLY fixture_schema.tool_calls
    ADD CONSTRAINT tool_calls_pkey PRIMARY KEY (run_id, id);
ALTER TABLE ONLY fixture_schema.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (run_id, id);
CREATE INDEX approvals_conversation_id_run_id_idx ON fixture_schema.approvals USING btree (conversation_id, run_id);
CREATE INDEX approvals_tenant_id_idx ON fixture_schema.approvals USING btree (tenant, id) WHERE (status = 'pending'::text);
CREATE INDEX artifact_pages_conversation_id_idx ON fixture_schema.artifact_pages USING btree (conversation_id);
CREATE INDEX conversations_tenant_id_idx ON fixture_schema.conversations USING btree (tenant, id);
CREATE INDEX conversations_tenant_user_id_id_idx ON fixture_schema.conversations USING btree (tenant, user_id, id) WHERE (user_id IS NOT NULL);
CREATE INDEX memories_fingerprint_idx ON fixture_schema.memories USING btree (fingerprint);
CREATE INDEX memories_shelf_kind_current_id_idx ON fixture_schema.memories USING btree (shelf, kind, current_id) WHERE ((forgotten_at IS NULL) AND (asked_at IS NULL));
CREATE UNIQUE INDEX memories_shelf_kind_idx ON fixture_schema.memories USING btree (shelf, kind) WHERE ((kind = ANY (ARRAY['persona'::text, 'relationship'::text])) AND (forgotten_at IS NULL));
CREATE INDEX memories_tenant_id_idx ON fixture_schema.memories USING btree (tenant, id);
CREATE INDEX memories_tenant_user_id_id_idx ON fixture_schema.memories USING btree (tenant, user_id, id);
CREATE INDEX memory_candidates_cycle_id_idx ON fixture_schema.memory_candidates USING btree (cycle_id) WHERE (cycle_id IS NOT NULL);
CREATE INDEX memory_candidates_fingerprint_idx ON fixture_schema.memory_candidates USING btree (fingerprint) WHERE (fingerprint IS NOT NULL);
CREATE INDEX memory_candidates_memory_id_idx ON fixture_schema.memory_candidates USING btree (memory_id) WHERE (memory_id IS NOT NULL);
CREATE INDEX memory_candidates_merged_into_idx ON fixture_schema.memory_candidates USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX memory_candidates_reflection_id_idx ON fixture_schema.memory_candidates USING btree (reflection_id) WHERE (reflection_id IS NOT NULL);
CREATE INDEX memory_candidates_tenant_status_id_idx ON fixture_schema.memory_candidates USING btree (tenant, status, id);
CREATE INDEX memory_candidates_tenant_user_id_status_id_idx ON fixture_schema.memory_candidates USING btree (tenant, user_id, status, id);
CREATE UNIQUE INDEX memory_cycles_agent_tenant_user_id_idx ON fixture_schema.memory_cycles USING btree (agent, tenant, user_id) WHERE (ended_at IS NULL);
CREATE INDEX memory_cycles_tenant_agent_created_at_idx ON fixture_schema.memory_cycles USING btree (tenant, agent, created_at);
CREATE INDEX memory_cycles_tenant_user_id_id_idx ON fixture_schema.memory_cycles USING btree (tenant, user_id, id);
CREATE INDEX memory_passages_agent_embedded_by_idx ON fixture_schema.memory_passages USING btree (agent, embedded_by);
CREATE INDEX memory_passages_memory_id_idx ON fixture_schema.memory_passages USING btree (memory_id);
CREATE INDEX memory_passages_shelf_idx ON fixture_schema.memory_passages USING btree (shelf);
CREATE INDEX memory_passages_version_id_number_idx ON fixture_schema.memory_passages USING btree (version_id, number);
CREATE INDEX memory_reflections_agent_idx ON fixture_schema.memory_reflections USING btree (agent) WHERE (status = 'extracting'::text);
CREATE INDEX memory_reflections_run_id_idx ON fixture_schema.memory_reflections USING btree (run_id);
CREATE INDEX memory_reflections_tenant_user_id_idx ON fixture_schema.memory_reflections USING btree (tenant, user_id);
CREATE INDEX memory_signals_agent_idx ON fixture_schema.memory_signals USING btree (agent) WHERE (sealed_at IS NULL);
CREATE INDEX memory_signals_agent_tenant_user_id_idx ON fixture_schema.memory_signals USING btree (agent, tenant, user_id) WHERE ((sealed_at IS NOT NULL) AND (cycle_id IS NULL));
CREATE INDEX memory_signals_tenant_user_id_run_id_idx ON fixture_schema.memory_signals USING btree (tenant, user_id, run_id);
CREATE INDEX memory_terms_passage_id_idx ON fixture_schema.memory_terms USING btree (passage_id);
CREATE INDEX messages_conversation_id_run_id_idx ON fixture_schema.messages USING btree (conversation_id, run_id);
CREATE INDEX messages_run_id_idx ON fixture_schema.messages USING btree (run_id) WHERE (status = 'queued'::text);
CREATE INDEX runs_agent_id_idx ON fixture_schema.runs USING btree (agent, id);
CREATE INDEX runs_conversation_id_id_idx ON fixture_schema.runs USING btree (conversation_id, id);
CREATE INDEX runs_kind_id_idx ON fixture_schema.runs USING btree (kind, id) WHERE (kind <> 'root'::text);
CREATE INDEX runs_ready ON fixture_schema.runs USING btree (tenant, id) WHERE ready;
CREATE INDEX runs_root_id_idx ON fixture_schema.runs USING btree (root_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX runs_status_id_idx ON fixture_schema.runs USING btree (status, id) WHERE (status <> 'completed'::text);
CREATE INDEX runs_stopping ON fixture_schema.runs USING btree (stop_at) WHERE ((stop_at IS NOT NULL) AND (wake_at IS NOT NULL));
CREATE INDEX runs_tenant_id_idx ON fixture_schema.runs USING btree (tenant, id);
CREATE INDEX runs_tenant_user_id_id_idx ON fixture_schema.runs USING btree (tenant, user_id, id) WHERE (user_id IS NOT NULL);
CREATE INDEX runs_waking ON fixture_schema.runs USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX send_keys_conversation_id_idx ON fixture_schema.send_keys USING btree (conversation_id);
CREATE INDEX tool_calls_id_idx ON fixture_schema.tool_calls USING btree (id) WHERE (doubt IS NOT NULL);
CREATE TRIGGER memory_conversation_deleted AFTER DELETE ON fixture_schema.conversations FOR EACH ROW WHEN ((old.user_id IS NOT NULL)) EXECUTE FUNCTION fixture_schema.memory_conversation_deleted();
ALTER TABLE ONLY fixture_schema.memory_versions
    ADD CONSTRAINT memory_versions_memory_id_fkey FOREIGN KEY (memory_id) REFERENCES fixture_schema.memories(id) ON DELETE CASCADE;
