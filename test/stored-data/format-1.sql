-- written at 1798705425953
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
  told record;
begin
  if lock_conversations <> '{}' then
    perform from "fixture_schema".conversations where id = any(lock_conversations) order by id for update;
  end if;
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
  from unnest(heads) h where r.id = h.id;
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
INSERT INTO fixture_schema.approvals VALUES ('01a2cb32-9b91-736b-8854-f75c60a83e70', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b0a-707e-b929-1c7cd4d84eea', '01a2cb32-9b7e-718a-a525-c9b4c866da4a', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798705421198, 1799310221198, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cb32-9e50-7510-b096-54697a8fea40', '01a2cb32-9dce-701f-819f-de88af55640e', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9e45-75be-b75b-e860c8dbd263', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798705421902, 1799310221902, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cb32-a0e8-7192-ab07-868e0cd427df', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a0dc-7029-a088-5720764c771d', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'approved', 'ops', NULL, 1798705422566, 1799310222566, 1798705422842);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9599-72a6-9ffd-0173b43baf04', 'default', 'u1', 'lan', '"fact: Likes tea"', '01a2cb32-96d7-763e-8eb1-29c19843169e', NULL, 1798705419671, 1798705420031);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-973f-729f-8088-2754d82dcefb', 'default', 'u1', 'lan', '"secret: Has asthma"', '01a2cb32-9896-7239-a48f-f26d4655929a', NULL, 1798705420095, 1798705420494);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9a70-77ee-8e37-0c83814f1fe8', 'default', NULL, 'clerk', '"hello"', '01a2cb32-9ac4-778f-99cd-620f72b01d58', NULL, 1798705420913, 1798705421008);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9b0a-707e-b929-1c7cd4d84eea', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cb32-9b0f-71a6-a673-762be0ff33b0', 1798705421066, 1798705421066);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9bc8-7775-8a46-5b094d9cb1b5', 'default', NULL, 'clerk', '"unknown"', NULL, '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', 1798705421256, 1798705421256);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9ca7-770e-994b-68f6fded2e81', 'default', NULL, 'clerk', '"tree"', NULL, '01a2cb32-9caf-770f-acda-6ce447f8d41f', 1798705421476, 1798705421476);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9eaf-730d-b772-48e1e1c397d8', 'default', NULL, 'clerk', '"backoff"', NULL, '01a2cb32-9eb3-76f9-97f7-3af4055313aa', 1798705422000, 1798705422000);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9edf-741a-8817-7087b3101498', 'default', NULL, 'clerk', '"streaming"', NULL, '01a2cb32-9ee1-7618-bc91-248133bbc473', 1798705422044, 1798705422044);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-9f39-701a-a2b7-262fa3ed0ca2', 'default', NULL, 'clerk', '"writing"', NULL, '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', 1798705422137, 1798705422137);
INSERT INTO fixture_schema.conversations VALUES ('01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cb32-a02c-743b-802b-b72d78b71354', 1798705422377, 1798705423034);
INSERT INTO fixture_schema.events VALUES ('01a2cb32-95b0-714b-85e3-c10e6cf67366', 3, 1798705419832, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9643-74da-b78d-46b15d1cdd57"},{"type":"input.taken","messageId":"msg_01a2cb32-95b0-714b-85e3-c6fe379f9a6b","turnId":"turn_01a2cb32-9643-74da-b78d-46b15d1cdd57"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-95b0-714b-85e3-c10e6cf67366', 4, 1798705419965, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb32-96c1-72d5-b3df-d640e9c62b42"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-95b0-714b-85e3-c10e6cf67366', 7, 1798705419988, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-96c1-72d5-b3df-d640e9c62b42","status":"completed","messageId":"msg_01a2cb32-96d7-763e-8eb1-29c19843169e"},{"type":"turn.completed","turnId":"turn_01a2cb32-9643-74da-b78d-46b15d1cdd57"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-970f-776c-8b5f-47d70a131622', 3, 1798705420131, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9766-70fb-919a-476f455e04fc"},{"type":"input.taken","messageId":"msg_01a2cb32-9724-76e0-bbd0-c9e1aaa3e7d0","turnId":"turn_01a2cb32-9766-70fb-919a-476f455e04fc"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-970f-776c-8b5f-47d70a131622', 4, 1798705420237, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb32-97dd-73cb-a00e-c9dfcd1a4b9b"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', 3, 1798705420273, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-97fb-7409-875d-69720c5b039c"},{"type":"input.taken","messageId":"msg_01a2cb32-9743-76ae-a7d5-2b9671c3cbab","turnId":"turn_01a2cb32-97fb-7409-875d-69720c5b039c"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', 4, 1798705420385, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb32-9873-752e-a79e-b0d390b49434"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-970f-776c-8b5f-47d70a131622', 7, 1798705420295, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-97dd-73cb-a00e-c9dfcd1a4b9b","status":"completed","messageId":"msg_01a2cb32-9809-71a8-8a12-5427c121cc31"},{"type":"turn.completed","turnId":"turn_01a2cb32-9766-70fb-919a-476f455e04fc"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', 7, 1798705420436, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9873-752e-a79e-b0d390b49434","status":"completed","messageId":"msg_01a2cb32-9896-7239-a48f-f26d4655929a"},{"type":"turn.completed","turnId":"turn_01a2cb32-97fb-7409-875d-69720c5b039c"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-98ec-729e-820f-145996c1aade', 3, 1798705420599, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9939-7238-af61-e8b5ec2fd34b"},{"type":"input.taken","messageId":"msg_01a2cb32-9901-75d2-8804-b2148bd7fb8d","turnId":"turn_01a2cb32-9939-7238-af61-e8b5ec2fd34b"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-98ec-729e-820f-145996c1aade', 4, 1798705420706, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb32-99a4-779e-a198-2a8e3036fcb0"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-98ec-729e-820f-145996c1aade', 7, 1798705420735, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-99a4-779e-a198-2a8e3036fcb0","status":"completed","messageId":"msg_01a2cb32-99c1-7769-b4d6-023de2699c86"},{"type":"turn.completed","turnId":"turn_01a2cb32-9939-7238-af61-e8b5ec2fd34b"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9a72-7697-a411-2b62046c947e', 4, 1798705420978, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9ab4-763f-9e8d-a3399cdcc396"},{"type":"input.taken","messageId":"msg_01a2cb32-9a72-7697-a411-2f5e674424bd","turnId":"turn_01a2cb32-9ab4-763f-9e8d-a3399cdcc396"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9ab5-75ce-a7c1-60b6be7e8b58"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9a72-7697-a411-2b62046c947e', 7, 1798705420994, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9ab5-75ce-a7c1-60b6be7e8b58","status":"completed","messageId":"msg_01a2cb32-9ac4-778f-99cd-620f72b01d58"},{"type":"turn.completed","turnId":"turn_01a2cb32-9ab4-763f-9e8d-a3399cdcc396"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9b0f-71a6-a673-762be0ff33b0', 4, 1798705421144, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9b5a-77d3-8edb-2c1aaac70f63"},{"type":"input.taken","messageId":"msg_01a2cb32-9b0f-71a6-a673-7bbe567be5d8","turnId":"turn_01a2cb32-9b5a-77d3-8edb-2c1aaac70f63"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9b61-7439-83e0-203c58a2517c"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9b0f-71a6-a673-762be0ff33b0', 7, 1798705421198, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9b61-7439-83e0-203c58a2517c","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cb32-9b91-736b-8854-f75c60a83e70","toolCallId":"tc_01a2cb32-9b7e-718a-a525-c9b4c866da4a","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9bc9-73f3-b030-ec8169c3ee24', 4, 1798705421316, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9c06-7098-8d06-bf6e3820a274"},{"type":"input.taken","messageId":"msg_01a2cb32-9bc9-73f3-b030-f3a33086cc35","turnId":"turn_01a2cb32-9c06-7098-8d06-bf6e3820a274"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9c0f-7717-ae2c-d720b8d6b7dd"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9bc9-73f3-b030-ec8169c3ee24', 6, 1798705421391, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9c0f-7717-ae2c-d720b8d6b7dd","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb32-9c2d-732d-8c91-ead6a51512e7","name":"ship"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9bc9-73f3-b030-ec8169c3ee24', 8, 1798705421421, 'live.unknown_outcome', 'tools.unknown_outcome', '[{"type":"tool.unknown","toolCallId":"tc_01a2cb32-9c2d-732d-8c91-ead6a51512e7","name":"ship","reconciling":false},{"type":"run.waiting","status":"unknown_outcome"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9caf-770f-acda-6ce447f8d41f', 4, 1798705421558, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9cf8-70b9-9a35-47a18c9affa1"},{"type":"input.taken","messageId":"msg_01a2cb32-9caf-770f-acda-7241a28dffaf","turnId":"turn_01a2cb32-9cf8-70b9-9a35-47a18c9affa1"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9cf9-7472-9175-86f045a51e55"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9caf-770f-acda-6ce447f8d41f', 11, 1798705421600, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9cf9-7472-9175-86f045a51e55","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb32-9d21-725e-9946-50a5e196eed5","name":"delegate"},{"type":"tool.started","toolCallId":"tc_01a2cb32-9d21-725e-9946-56c1fe7956de","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cb32-9d3d-761e-8321-6188e56cb77d","agent":"clerk","toolCallId":"tc_01a2cb32-9d21-725e-9946-50a5e196eed5","background":false},{"type":"child.spawned","childRunId":"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6","agent":"clerk","toolCallId":"tc_01a2cb32-9d21-725e-9946-56c1fe7956de","background":true},{"type":"tool.completed","toolCallId":"tc_01a2cb32-9d21-725e-9946-56c1fe7956de","name":"delegate","status":"succeeded"},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9d3d-761e-8321-69d1792fd1f6', 4, 1798705421698, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9d84-769c-8aff-f7aa31d69048"},{"type":"input.taken","messageId":"msg_01a2cb32-9d3d-761e-8321-6dbcd82d23e7","turnId":"turn_01a2cb32-9d84-769c-8aff-f7aa31d69048"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9d85-712b-8b51-99679ec42d66"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9d3d-761e-8321-6188e56cb77d', 4, 1798705421717, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9d97-7379-9aee-1fa6f1ae45ef"},{"type":"input.taken","messageId":"msg_01a2cb32-9d3d-761e-8321-675c37b04f16","turnId":"turn_01a2cb32-9d97-7379-9aee-1fa6f1ae45ef"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9d98-77ad-b31f-70d44034000f"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9eb3-76f9-97f7-3af4055313aa', 4, 1798705422078, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9f00-75ad-881d-aa26cb86651a"},{"type":"input.taken","messageId":"msg_01a2cb32-9eb3-76f9-97f7-3eb37580370e","turnId":"turn_01a2cb32-9f00-75ad-881d-aa26cb86651a"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9f01-764e-9051-85da20b1397b"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9ee1-7618-bc91-248133bbc473', 4, 1798705422136, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9f3b-76db-891c-4e66503c46a1"},{"type":"input.taken","messageId":"msg_01a2cb32-9ee1-7618-bc91-299b71b188b2","turnId":"turn_01a2cb32-9f3b-76db-891c-4e66503c46a1"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9f44-7639-a668-b98c36277074"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', 4, 1798705422224, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9f92-7730-a2ad-7f78a24cc592"},{"type":"input.taken","messageId":"msg_01a2cb32-9f45-73fb-9cdf-e6e3e3af3dab","turnId":"turn_01a2cb32-9f92-7730-a2ad-7f78a24cc592"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9f93-750d-8ae2-abc467417680"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', 8, 1798705422704, 'live.waiting_approval', 'tools.approval', '[{"type":"run.requested","request":"pause","by":"ops"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9d3d-761e-8321-69d1792fd1f6', 7, 1798705421738, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9d85-712b-8b51-99679ec42d66","status":"completed","messageId":"msg_01a2cb32-9dac-73f0-87cc-ba0472be5ab4"},{"type":"turn.completed","turnId":"turn_01a2cb32-9d84-769c-8aff-f7aa31d69048"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9dce-701f-819f-de88af55640e', 7, 1798705421902, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9e2e-73ed-8046-dc32097abbe3","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cb32-9e50-7510-b096-54697a8fea40","toolCallId":"tc_01a2cb32-9e45-75be-b75b-e860c8dbd263","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', 4, 1798705422509, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0"},{"type":"input.taken","messageId":"msg_01a2cb32-a02c-743b-802b-b985c44d7981","turnId":"turn_01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-a0b3-744e-b61d-646cfc596481"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', 7, 1798705422566, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-a0b3-744e-b61d-646cfc596481","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cb32-a0e8-7192-ab07-868e0cd427df","toolCallId":"tc_01a2cb32-a0dc-7029-a088-5720764c771d","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9d3d-761e-8321-6188e56cb77d', 8, 1798705421772, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9d98-77ad-b31f-70d44034000f","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb32-9dcd-773a-b403-3163bd05ef34","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cb32-9dce-701f-819f-de88af55640e","agent":"clerk","toolCallId":"tc_01a2cb32-9dcd-773a-b403-3163bd05ef34","background":false},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9caf-770f-acda-6ce447f8d41f', 12, 1798705421857, 'live.waiting_children', 'tools.children', '[{"type":"child.ended","childRunId":"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6","status":"completed","reason":"answered"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9f96-732b-af3a-515fab5404ff', 3, 1798705422360, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-a01a-716b-93bf-e8d03212ce0e"},{"type":"input.taken","messageId":"msg_01a2cb32-9fc4-75a9-a81b-cda918942e9e","turnId":"turn_01a2cb32-a01a-716b-93bf-e8d03212ce0e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9dce-701f-819f-de88af55640e', 4, 1798705421868, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cb32-9e2e-73ed-8046-db87df5b6a16"},{"type":"input.taken","messageId":"msg_01a2cb32-9dce-701f-819f-e3477dc2a789","turnId":"turn_01a2cb32-9e2e-73ed-8046-db87df5b6a16"},{"type":"model.request.started","modelCallId":"mc_01a2cb32-9e2e-73ed-8046-dc32097abbe3"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9eb3-76f9-97f7-3af4055313aa', 5, 1798705422102, 'live.running', 'backoff', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9f01-764e-9051-85da20b1397b","status":"failed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', 6, 1798705422276, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-9f93-750d-8ae2-abc467417680","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cb32-9faa-7199-bf01-2059965414b5","name":"charge"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9f96-732b-af3a-515fab5404ff', 4, 1798705422623, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb32-a121-731d-94ed-5ddcaf640e8c"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9f96-732b-af3a-515fab5404ff', 8, 1798705422643, 'live.running', 'recalling', '[{"type":"model.request.completed","modelCallId":"mc_01a2cb32-a121-731d-94ed-5ddcaf640e8c","status":"completed","messageId":"msg_01a2cb32-a135-768a-a4a3-7e122a815ebd"},{"type":"turn.completed","turnId":"turn_01a2cb32-a01a-716b-93bf-e8d03212ce0e"},{"type":"turn.started","turnId":"turn_01a2cb32-a136-7709-8475-81e85e2a9333"},{"type":"input.taken","messageId":"msg_01a2cb32-9fd4-77cc-b5cd-83830fa28d2d","turnId":"turn_01a2cb32-a136-7709-8475-81e85e2a9333"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-9f96-732b-af3a-515fab5404ff', 9, 1798705422808, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cb32-a1f1-779a-a21a-b63e5abd3b93"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', 10, 1798705422879, 'live.running', 'tools.judging', '[{"type":"approval.decided","approvalId":"apr_01a2cb32-a0e8-7192-ab07-868e0cd427df","toolCallId":"tc_01a2cb32-a0dc-7029-a088-5720764c771d","status":"approved","by":"ops"},{"type":"run.resumed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', 11, 1798705422922, 'live.running', 'tools.executing', '[{"type":"tool.started","toolCallId":"tc_01a2cb32-a0dc-7029-a088-5720764c771d","name":"refund"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', 13, 1798705422974, 'live.paused', 'held', '[{"type":"tool.completed","toolCallId":"tc_01a2cb32-a0dc-7029-a088-5720764c771d","name":"refund","status":"succeeded"},{"type":"run.waiting","status":"paused"}]');
INSERT INTO fixture_schema.memories VALUES ('01a2cb32-98f8-75c1-9582-c24e74835f32', 'default', 'lan', 'u1', '4tFndKRBnO5m-VwnsmZOUb', 'memory', NULL, '01a2cb32-98f8-75c1-9582-c47de91593fa', 'DtHtM3Pos5Ksw9PCLcOQaj', NULL, NULL, NULL, 1798705420535);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cb32-98e1-72ad-97d5-2e036e089ef7', 'default', 'lan', 'u1', 'memory', 'extraction', 'approved', '"Likes tea"', NULL, 'DtHtM3Pos5Ksw9PCLcOQaj', '[]', 'granted', '"the user said it, and it raises no concern"', 'user', '01a2cb32-98f8-75c1-9582-c24e74835f32', NULL, '01a2cb32-98f8-75c1-9582-c47de91593fa', NULL, '{01a2cb32-95b0-714b-85e3-c10e6cf67366}', '{01a2cb32-9599-72a6-9ffd-0173b43baf04}', '01a2cb32-970f-776c-8b5f-48ab86af1884', NULL, NULL, NULL, 1798705420511, 1798705420561);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cb32-9a11-777f-a978-16e798602e4f', 'default', 'lan', 'u1', 'memory', 'extraction', 'pending', '"Has asthma"', NULL, 'ThyzA6S0M1NBJwqVx7VyO7', '["sensitive"]', 'ask', '"it needs confirmation: sensitive"', 'user', NULL, NULL, NULL, NULL, '{01a2cb32-9743-76ae-a7d5-24bcf0da9a9d}', '{01a2cb32-973f-729f-8088-2754d82dcefb}', '01a2cb32-98ec-729e-820f-18133c06a83f', NULL, NULL, NULL, 1798705420816, NULL);
INSERT INTO fixture_schema.memory_cycles VALUES ('01a2cb32-9f96-732b-af3a-4e9dd812cfd2', 'default', 'lan', 'u1', 'running', 'propose', NULL, '{"status":"active","value":{"running":"propose"},"historyValue":{},"context":{"cycleId":"cycle_01a2cb32-9f96-732b-af3a-4e9dd812cfd2","runId":"run_01a2cb32-9f96-732b-af3a-515fab5404ff","phase":"propose","reason":null},"children":{}}', '{"at":1798705422224,"measures":{"runs":2,"reflections":2,"backlog":1,"sinceLastMs":2236,"recentCycles":0,"on":true,"running":false,"stalled":false},"triggers":{},"cap":{"cycles":24,"perMs":86400000},"requestedBy":"ops","fired":["manual"],"heldBy":null}', '{01a2cb32-95b0-714b-85e3-c10e6cf67366,01a2cb32-9743-76ae-a7d5-24bcf0da9a9d}', '{01a2cb32-970f-776c-8b5f-48ab86af1884,01a2cb32-98ec-729e-820f-18133c06a83f}', '{01a2cb32-98f8-75c1-9582-c47de91593fa}', '[{"phase":"recall","input":"2 unread signals","output":"2 Runs, 2 reflections and 1 memory versions","endedAt":1798705422468},{"phase":"evaluate","input":"2 reflections against 2 drives","output":"2 directions","endedAt":1798705422696}]', '{"drives":[{"drive":"care","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]},{"drive":"candour","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]}],"relationship":"Friendly."}', NULL, false, '{"tokens":100000,"modelCalls":8,"wallClockMs":600000}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', '01a2cb32-9f96-732b-af3a-515fab5404ff', 1798705422224, NULL);
INSERT INTO fixture_schema.memory_migrations VALUES ('001-memory');
INSERT INTO fixture_schema.memory_passages OVERRIDING SYSTEM VALUE VALUES (1, '01a2cb32-98f8-75c1-9582-c24e74835f32', '01a2cb32-98f8-75c1-9582-c47de91593fa', 1, '4tFndKRBnO5m-VwnsmZOUb', 'lan', '"Likes tea"', '', 0);
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cb32-970f-776c-8b5f-48ab86af1884', 'default', 'lan', 'u1', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-95b0-714b-85e3-c10e6cf67366', '01a2cb32-9643-74da-b78d-46b15d1cdd57', '01a2cb32-95b0-714b-85e3-c6fe379f9a6b', '01a2cb32-970f-776c-8b5f-47d70a131622', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cb32-98ec-729e-820f-18133c06a83f', 'default', 'lan', 'u1', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', '01a2cb32-97fb-7409-875d-69720c5b039c', '01a2cb32-9743-76ae-a7d5-2b9671c3cbab', '01a2cb32-98ec-729e-820f-145996c1aade', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cb32-95b0-714b-85e3-c10e6cf67366', '01a2cb32-9599-72a6-9ffd-0173b43baf04', 'default', 'lan', 'u1', false, 108, NULL, 1798705419832, 1798705419988, 1798705420508, NULL);
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', '01a2cb32-973f-729f-8088-2754d82dcefb', 'default', 'lan', 'u1', false, 109, NULL, 1798705420273, 1798705420436, 1798705420807, NULL);
INSERT INTO fixture_schema.memory_terms VALUES (7600273014126424994, 1, 1.4864864);
INSERT INTO fixture_schema.memory_terms VALUES (-4120146542774844209, 1, 1.4864864);
INSERT INTO fixture_schema.memory_versions VALUES ('01a2cb32-98f8-75c1-9582-c47de91593fa', '01a2cb32-98f8-75c1-9582-c24e74835f32', 1, '"Likes tea"', '01a2cb32-98e1-72ad-97d5-2e036e089ef7', NULL, NULL, 1798705420535);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-95b0-714b-85e3-c6fe379f9a6b', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-95b0-714b-85e3-c10e6cf67366', '01a2cb32-9643-74da-b78d-46b15d1cdd57', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"fact: Likes tea"}]}', 1798705419671);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-96d7-763e-8eb1-29c19843169e', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-95b0-714b-85e3-c10e6cf67366', '01a2cb32-9643-74da-b78d-46b15d1cdd57', '01a2cb32-95b0-714b-85e3-c6fe379f9a6b', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: fact: Likes tea"}],"origin":{"route":"scripted:scripted","prefix":"oJeZECE1WKAFwdBCIDHUc1","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":102}}', 1798705419988);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9724-76e0-bbd0-c9e1aaa3e7d0', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-970f-776c-8b5f-47d70a131622', '01a2cb32-9766-70fb-919a-476f455e04fc', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798705420062);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9743-76ae-a7d5-2b9671c3cbab', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', '01a2cb32-97fb-7409-875d-69720c5b039c', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"secret: Has asthma"}]}', 1798705420095);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9809-71a8-8a12-5427c121cc31', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-970f-776c-8b5f-47d70a131622', '01a2cb32-9766-70fb-919a-476f455e04fc', '01a2cb32-9724-76e0-bbd0-c9e1aaa3e7d0', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798705420295);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9896-7239-a48f-f26d4655929a', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', '01a2cb32-97fb-7409-875d-69720c5b039c', '01a2cb32-9743-76ae-a7d5-2b9671c3cbab', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: secret: Has asthma"}],"origin":{"route":"scripted:scripted","prefix":"G4jGvJ7zlqd6OiTwGcVl6o","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":103}}', 1798705420436);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9901-75d2-8804-b2148bd7fb8d', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-98ec-729e-820f-145996c1aade', '01a2cb32-9939-7238-af61-e8b5ec2fd34b', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798705420533);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-99c1-7769-b4d6-023de2699c86', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-98ec-729e-820f-145996c1aade', '01a2cb32-9939-7238-af61-e8b5ec2fd34b', '01a2cb32-9901-75d2-8804-b2148bd7fb8d', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798705420735);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9a72-7697-a411-2f5e674424bd', '01a2cb32-9a70-77ee-8e37-0c83814f1fe8', '01a2cb32-9a72-7697-a411-2b62046c947e', '01a2cb32-9ab4-763f-9e8d-a3399cdcc396', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}]}', 1798705420913);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9ac4-778f-99cd-620f72b01d58', '01a2cb32-9a70-77ee-8e37-0c83814f1fe8', '01a2cb32-9a72-7697-a411-2b62046c947e', '01a2cb32-9ab4-763f-9e8d-a3399cdcc396', '01a2cb32-9a72-7697-a411-2f5e674424bd', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"ufCEHcn5EsC3Zt_NGfSlnX","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798705420994);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9b0f-71a6-a673-7bbe567be5d8', '01a2cb32-9b0a-707e-b929-1c7cd4d84eea', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b5a-77d3-8edb-2c1aaac70f63', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798705421066);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9b90-712d-b41f-372f63a4901a', '01a2cb32-9b0a-707e-b929-1c7cd4d84eea', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b5a-77d3-8edb-2c1aaac70f63', '01a2cb32-9b0f-71a6-a673-7bbe567be5d8', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"type":"tool_call","id":"tc_01a2cb32-9b7e-718a-a525-c9b4c866da4a","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"},"providerId":"call_5_0"}],"origin":{"route":"scripted:scripted","prefix":"gnbVvCwC6vI9MUii8BRsxz","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798705421198);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9bc9-73f3-b030-f3a33086cc35', '01a2cb32-9bc8-7775-8a46-5b094d9cb1b5', '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', '01a2cb32-9c06-7098-8d06-bf6e3820a274', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"unknown"}]}', 1798705421256);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9c51-7575-9fb6-9030a45639bd', '01a2cb32-9bc8-7775-8a46-5b094d9cb1b5', '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', '01a2cb32-9c06-7098-8d06-bf6e3820a274', '01a2cb32-9bc9-73f3-b030-f3a33086cc35', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb32-9c2d-732d-8c91-ead6a51512e7","name":"ship","input":{},"providerId":"call_6_0"}],"origin":{"route":"scripted:scripted","prefix":"eSpXM-vQceZpd0KPlHfNMh","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798705421391);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9caf-770f-acda-7241a28dffaf', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9cf8-70b9-9a35-47a18c9affa1', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"tree"}]}', 1798705421476);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9d22-732e-b743-0ecca275e08d', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9cf8-70b9-9a35-47a18c9affa1', '01a2cb32-9caf-770f-acda-7241a28dffaf', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb32-9d21-725e-9946-50a5e196eed5","name":"delegate","input":{"agent":"clerk","task":"branch","background":false},"providerId":"call_7_0"},{"type":"tool_call","id":"tc_01a2cb32-9d21-725e-9946-56c1fe7956de","name":"delegate","input":{"agent":"clerk","task":"hello","background":true},"providerId":"call_7_1"}],"origin":{"route":"scripted:scripted","prefix":"MU90iGJvTSPnVBNbvBDv3T","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798705421600);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9d3e-70fa-a988-b53dab69d651', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9cf8-70b9-9a35-47a18c9affa1', '01a2cb32-9d22-732e-b743-0ecca275e08d', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cb32-9d21-725e-9946-56c1fe7956de","source":"runtime","text":"{\"runId\":\"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6\",\"status\":\"started\"}","isError":false}]}', 1798705421600);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9d3d-761e-8321-6dbcd82d23e7', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9d3d-761e-8321-69d1792fd1f6', '01a2cb32-9d84-769c-8aff-f7aa31d69048', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}],"aside":true}', 1798705421600);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9d3d-761e-8321-675c37b04f16', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9d3d-761e-8321-6188e56cb77d', '01a2cb32-9d97-7379-9aee-1fa6f1ae45ef', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"branch"}],"aside":true}', 1798705421600);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9dac-73f0-87cc-ba0472be5ab4', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9d3d-761e-8321-69d1792fd1f6', '01a2cb32-9d84-769c-8aff-f7aa31d69048', '01a2cb32-9d3d-761e-8321-6dbcd82d23e7', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"22LdwmnKyTvbjmKLA-a9N4","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798705421738);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9dce-701f-819f-d95bcd1d871b', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9d3d-761e-8321-6188e56cb77d', '01a2cb32-9d97-7379-9aee-1fa6f1ae45ef', '01a2cb32-9d3d-761e-8321-675c37b04f16', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb32-9dcd-773a-b403-3163bd05ef34","name":"delegate","input":{"agent":"clerk","task":"approval","background":false},"providerId":"call_9_0"}],"origin":{"route":"scripted:scripted","prefix":"j34-zoV_ORtjWrsicWRL5O","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798705421772);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9e29-70a8-bb3a-b5b5f37fa33c', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', NULL, NULL, 1, 'handoff', 'queued', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cb32-9d21-725e-9946-56c1fe7956de","source":"child:clerk","text":"{\"runId\":\"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6\",\"agent\":\"clerk\",\"status\":\"completed\",\"reason\":\"answered\",\"conclusion\":\"Done: hello\",\"evidenceIds\":[],\"artifactIds\":[],\"unfinished\":[],\"errors\":[],\"usage\":{\"inputTokens\":744,\"cacheReadTokens\":0,\"outputTokens\":3,\"estimatedTokens\":0,\"costMicros\":null,\"modelCalls\":1,\"toolCalls\":0}}","isError":false}],"childId":"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6"}', 1798705421857);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9dce-701f-819f-e3477dc2a789', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9dce-701f-819f-de88af55640e', '01a2cb32-9e2e-73ed-8046-db87df5b6a16', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}],"aside":true}', 1798705421772);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9e50-7510-b096-53d96c38e6b2', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9dce-701f-819f-de88af55640e', '01a2cb32-9e2e-73ed-8046-db87df5b6a16', '01a2cb32-9dce-701f-819f-e3477dc2a789', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"type":"tool_call","id":"tc_01a2cb32-9e45-75be-b75b-e860c8dbd263","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"},"providerId":"call_10_0"}],"origin":{"route":"scripted:scripted","prefix":"dkSRRy0LFtK3t9dPVDuBiO","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":745}}', 1798705421902);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9e8a-7774-9112-0c2b66ab5914', '01a2cb32-9b0a-707e-b929-1c7cd4d84eea', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', NULL, NULL, 1, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"behind the approval"}]}', 1798705421944);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9f45-73fb-9cdf-e6e3e3af3dab', '01a2cb32-9f39-701a-a2b7-262fa3ed0ca2', '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', '01a2cb32-9f92-7730-a2ad-7f78a24cc592', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"writing"}]}', 1798705422137);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9eb3-76f9-97f7-3eb37580370e', '01a2cb32-9eaf-730d-b772-48e1e1c397d8', '01a2cb32-9eb3-76f9-97f7-3af4055313aa', '01a2cb32-9f00-75ad-881d-aa26cb86651a', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"backoff"}]}', 1798705422000);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9ee1-7618-bc91-299b71b188b2', '01a2cb32-9edf-741a-8817-7087b3101498', '01a2cb32-9ee1-7618-bc91-248133bbc473', '01a2cb32-9f3b-76db-891c-4e66503c46a1', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"streaming"}]}', 1798705422044);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-a02c-743b-802b-b985c44d7981', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798705422377);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9fc4-75a9-a81b-cda918942e9e', '01a2cb32-9fa7-766d-a3e7-704a7497e347', '01a2cb32-9f96-732b-af3a-515fab5404ff', '01a2cb32-a01a-716b-93bf-e8d03212ce0e', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Evaluate the window above, drive by drive."}],"aside":true,"agent":"lan.evaluate"}', 1798705422246);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-a0e8-7192-ab07-8277c603b300', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0', '01a2cb32-a02c-743b-802b-b985c44d7981', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"type":"tool_call","id":"tc_01a2cb32-a0dc-7029-a088-5720764c771d","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"},"providerId":"call_14_0"}],"origin":{"route":"scripted:scripted","prefix":"-2gvi24beO4yKYJ0Jay096","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798705422566);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9fd4-77cc-b5cd-83830fa28d2d', '01a2cb32-9fa7-766d-a3e7-704a7497e347', '01a2cb32-9f96-732b-af3a-515fab5404ff', '01a2cb32-a136-7709-8475-81e85e2a9333', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Draft the changes that the findings above support."}],"aside":true,"agent":"lan.propose"}', 1798705422246);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-9fc6-7509-b735-309f5f3ef7cb', '01a2cb32-9f39-701a-a2b7-262fa3ed0ca2', '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', '01a2cb32-9f92-7730-a2ad-7f78a24cc592', '01a2cb32-9f45-73fb-9cdf-e6e3e3af3dab', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"tool_call","id":"tc_01a2cb32-9faa-7199-bf01-2059965414b5","name":"charge","input":{},"providerId":"call_13_0"}],"origin":{"route":"scripted:scripted","prefix":"QaonFJXSzCS-cANdPOkbX0","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798705422276);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-a135-768a-a4a3-7e122a815ebd', '01a2cb32-9fa7-766d-a3e7-704a7497e347', '01a2cb32-9f96-732b-af3a-515fab5404ff', '01a2cb32-a01a-716b-93bf-e8d03212ce0e', '01a2cb32-9fc4-75a9-a81b-cda918942e9e', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798705422643);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-a280-746f-8a06-302b815d0449', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0', '01a2cb32-a0e8-7192-ab07-8277c603b300', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cb32-a0dc-7029-a088-5720764c771d","source":"tool:refund","text":"refunded","isError":false}]}', 1798705422974);
INSERT INTO fixture_schema.messages VALUES ('01a2cb32-a2e3-71c6-ba1e-45db331964ca', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a2e3-71c6-ba1e-431cbe47607e', NULL, NULL, 0, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"queued"}]}', 1798705423034);
INSERT INTO fixture_schema.migrations VALUES ('001-runs');
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-96c1-72d5-b3df-d640e9c62b42', '01a2cb32-95b0-714b-85e3-c10e6cf67366', '01a2cb32-9643-74da-b78d-46b15d1cdd57', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_0"', 'end', '"end"', NULL, 'provider', 102, 0, 0, 6, NULL, 0, NULL, NULL, 'oJeZECE1WKAFwdBCIDHUc1', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cb32-95b0-714b-85e3-c6fe379f9a6b', 1, NULL, 329, NULL, '01a2cb32-96d7-763e-8eb1-29c19843169e', 1798705419965, 1798705419988, 1798705419988);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-97dd-73cb-a00e-c9dfcd1a4b9b', '01a2cb32-970f-776c-8b5f-47d70a131622', '01a2cb32-9766-70fb-919a-476f455e04fc', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_1"', 'end', '"end"', NULL, 'provider', 656, 0, 0, 43, NULL, 0, NULL, NULL, 'eUbKXAurEFM9KU32yuTIz3', '7Wga3JlNecKs9ubg7mih1w', '01a2cb32-9724-76e0-bbd0-c9e1aaa3e7d0', 1, NULL, 2268, NULL, '01a2cb32-9809-71a8-8a12-5427c121cc31', 1798705420237, 1798705420284, 1798705420295);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9873-752e-a79e-b0d390b49434', '01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', '01a2cb32-97fb-7409-875d-69720c5b039c', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_2"', 'end', '"end"', NULL, 'provider', 103, 0, 0, 6, NULL, 0, NULL, NULL, 'G4jGvJ7zlqd6OiTwGcVl6o', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cb32-9743-76ae-a7d5-2b9671c3cbab', 1, NULL, 331, NULL, '01a2cb32-9896-7239-a48f-f26d4655929a', 1798705420385, 1798705420436, 1798705420436);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-99a4-779e-a198-2a8e3036fcb0', '01a2cb32-98ec-729e-820f-145996c1aade', '01a2cb32-9939-7238-af61-e8b5ec2fd34b', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_3"', 'end', '"end"', NULL, 'provider', 670, 0, 0, 46, NULL, 0, NULL, NULL, 'YZAwRCfRutL6LXPPVtxHO5', '7Wga3JlNecKs9ubg7mih1w', '01a2cb32-9901-75d2-8804-b2148bd7fb8d', 1, NULL, 2313, NULL, '01a2cb32-99c1-7769-b4d6-023de2699c86', 1798705420706, 1798705420735, 1798705420735);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9ab5-75ce-a7c1-60b6be7e8b58', '01a2cb32-9a72-7697-a411-2b62046c947e', '01a2cb32-9ab4-763f-9e8d-a3399cdcc396', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_4"', 'end', '"end"', NULL, 'provider', 570, 0, 0, 3, NULL, 0, NULL, NULL, 'ufCEHcn5EsC3Zt_NGfSlnX', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-9a72-7697-a411-2f5e674424bd', 1, NULL, 1522, NULL, '01a2cb32-9ac4-778f-99cd-620f72b01d58', 1798705420978, 1798705420994, 1798705420994);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9b61-7439-83e0-203c58a2517c', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b5a-77d3-8edb-2c1aaac70f63', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_5"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, 'gnbVvCwC6vI9MUii8BRsxz', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-9b0f-71a6-a673-7bbe567be5d8', 1, NULL, 1524, NULL, '01a2cb32-9b90-712d-b41f-372f63a4901a', 1798705421144, 1798705421179, 1798705421198);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9c0f-7717-ae2c-d720b8d6b7dd', '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', '01a2cb32-9c06-7098-8d06-bf6e3820a274', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_6"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 'eSpXM-vQceZpd0KPlHfNMh', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-9bc9-73f3-b030-f3a33086cc35', 1, NULL, 1523, NULL, '01a2cb32-9c51-7575-9fb6-9030a45639bd', 1798705421316, 1798705421355, 1798705421391);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9cf9-7472-9175-86f045a51e55', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9cf8-70b9-9a35-47a18c9affa1', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_7"', 'tool_calls', '"tool_calls"', NULL, 'provider', 570, 0, 0, 26, NULL, 0, NULL, NULL, 'MU90iGJvTSPnVBNbvBDv3T', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-9caf-770f-acda-7241a28dffaf', 1, NULL, 1522, NULL, '01a2cb32-9d22-732e-b743-0ecca275e08d', 1798705421558, 1798705421599, 1798705421600);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9d85-712b-8b51-99679ec42d66', '01a2cb32-9d3d-761e-8321-69d1792fd1f6', '01a2cb32-9d84-769c-8aff-f7aa31d69048', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_8"', 'end', '"end"', NULL, 'provider', 744, 0, 0, 3, NULL, 0, NULL, NULL, '22LdwmnKyTvbjmKLA-a9N4', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cb32-9d3d-761e-8321-6dbcd82d23e7', 1, NULL, 1952, NULL, '01a2cb32-9dac-73f0-87cc-ba0472be5ab4', 1798705421698, 1798705421721, 1798705421738);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9d98-77ad-b31f-70d44034000f', '01a2cb32-9d3d-761e-8321-6188e56cb77d', '01a2cb32-9d97-7379-9aee-1fa6f1ae45ef', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_9"', 'tool_calls', '"tool_calls"', NULL, 'provider', 744, 0, 0, 14, NULL, 0, NULL, NULL, 'j34-zoV_ORtjWrsicWRL5O', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cb32-9d3d-761e-8321-675c37b04f16', 1, NULL, 1953, NULL, '01a2cb32-9dce-701f-819f-d95bcd1d871b', 1798705421717, 1798705421771, 1798705421772);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9e2e-73ed-8046-dc32097abbe3', '01a2cb32-9dce-701f-819f-de88af55640e', '01a2cb32-9e2e-73ed-8046-db87df5b6a16', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_10"', 'tool_calls', '"tool_calls"', NULL, 'provider', 745, 0, 0, 12, 3, 0, NULL, NULL, 'dkSRRy0LFtK3t9dPVDuBiO', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cb32-9dce-701f-819f-e3477dc2a789', 1, NULL, 1954, NULL, '01a2cb32-9e50-7510-b096-53d96c38e6b2', 1798705421868, 1798705421891, 1798705421902);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9f01-764e-9051-85da20b1397b', '01a2cb32-9eb3-76f9-97f7-3af4055313aa', '01a2cb32-9f00-75ad-881d-aa26cb86651a', 'step', 1, 'scripted', 'scripted', 'failed', NULL, NULL, NULL, '"Busy"', 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '32IIYS0ti8gpwDAvbteMMg', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-9eb3-76f9-97f7-3eb37580370e', 1, NULL, 1523, NULL, NULL, 1798705422078, NULL, 1798705422102);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9f44-7639-a668-b98c36277074', '01a2cb32-9ee1-7618-bc91-248133bbc473', '01a2cb32-9f3b-76db-891c-4e66503c46a1', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'DTrdH-qrZcEDkKQ-vJNgQW', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-9ee1-7618-bc91-299b71b188b2', 1, NULL, 1524, NULL, NULL, 1798705422136, NULL, NULL);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-9f93-750d-8ae2-abc467417680', '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', '01a2cb32-9f92-7730-a2ad-7f78a24cc592', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_13"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 'QaonFJXSzCS-cANdPOkbX0', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-9f45-73fb-9cdf-e6e3e3af3dab', 1, NULL, 1523, NULL, '01a2cb32-9fc6-7509-b735-309f5f3ef7cb', 1798705422224, 1798705422248, 1798705422276);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-a0b3-744e-b61d-646cfc596481', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_14"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, '-2gvi24beO4yKYJ0Jay096', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cb32-a02c-743b-802b-b985c44d7981', 1, NULL, 1524, NULL, '01a2cb32-a0e8-7192-ab07-8277c603b300', 1798705422509, 1798705422545, 1798705422566);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-a121-731d-94ed-5ddcaf640e8c', '01a2cb32-9f96-732b-af3a-515fab5404ff', '01a2cb32-a01a-716b-93bf-e8d03212ce0e', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_15"', 'end', '"end"', NULL, 'provider', 443, 0, 0, 51, NULL, 0, NULL, NULL, '7N3HGYWgNF4VCRXRYrB42V', 'WzHHNRf1FaO2_YnsB8xkA6', '01a2cb32-9fc4-75a9-a81b-cda918942e9e', 1, NULL, 1612, NULL, '01a2cb32-a135-768a-a4a3-7e122a815ebd', 1798705422623, 1798705422636, 1798705422643);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cb32-a1f1-779a-a21a-b63e5abd3b93', '01a2cb32-9f96-732b-af3a-515fab5404ff', '01a2cb32-a136-7709-8475-81e85e2a9333', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'rujMwhiXe1bGsjCfBE7s6Z', '3qec3hQXOQF4-FwRD6F6lZ', '01a2cb32-9fd4-77cc-b5cd-83830fa28d2d', 1, NULL, 2546, NULL, NULL, 1798705422808, NULL, NULL);
INSERT INTO fixture_schema.receipts VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a0dc-7029-a088-5720764c771d', 1, 'tool', 'done', '{"source":"tool:refund","text":"refunded"}', NULL, 1798705422943);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-95b0-714b-85e3-c10e6cf67366', 'root', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-95b0-714b-85e3-c10e6cf67366', NULL, 'default', 'u1', 'lan', '{"agentDigest":"f1VKmyI1wpr02TLtAzRJyL","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb32-96d7-763e-8eb1-29c19843169e"]}', '{"inputTokens":102,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb32-96d7-763e-8eb1-29c19843169e', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798705419671, 1798705419832, 1798705419988);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-970f-776c-8b5f-47d70a131622', 'background', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-970f-776c-8b5f-47d70a131622', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"BySPiRlkH8faZ6L6pwgURw","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb32-9809-71a8-8a12-5427c121cc31"],"structured":true}', '{"inputTokens":656,"cacheReadTokens":0,"outputTokens":43,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb32-9809-71a8-8a12-5427c121cc31', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798705540131, 1798705540131, 1798705420062, 1798705420131, 1798705420295);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', 'root', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', NULL, 'default', 'u1', 'lan', '{"agentDigest":"f1VKmyI1wpr02TLtAzRJyL","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb32-9896-7239-a48f-f26d4655929a"]}', '{"inputTokens":103,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb32-9896-7239-a48f-f26d4655929a', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798705420095, 1798705420273, 1798705420436);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9a72-7697-a411-2b62046c947e', 'root', '01a2cb32-9a70-77ee-8e37-0c83814f1fe8', '01a2cb32-9a72-7697-a411-2b62046c947e', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb32-9ac4-778f-99cd-620f72b01d58"]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb32-9ac4-778f-99cd-620f72b01d58', NULL, NULL, 7, 2, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798705420913, 1798705420978, 1798705420994);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-98ec-729e-820f-145996c1aade', 'background', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-98ec-729e-820f-145996c1aade', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"BySPiRlkH8faZ6L6pwgURw","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb32-99c1-7769-b4d6-023de2699c86"],"structured":true}', '{"inputTokens":670,"cacheReadTokens":0,"outputTokens":46,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb32-99c1-7769-b4d6-023de2699c86', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798705540599, 1798705540599, 1798705420533, 1798705420599, 1798705420735);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9caf-770f-acda-6ce447f8d41f', 'root', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_children', NULL, 'children', '{"childUsage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0},"receivedIds":[]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":26,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":2}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cb32-9caf-770f-acda-6ce447f8d41f","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":1343,"modelCalls":2,"toolCalls":2,"children":1},"lent":{"modelCalls":83,"toolCalls":332,"children":11},"slots":8,"slotsLent":3,"unadmitted":[],"liveChildren":["run_01a2cb32-9d3d-761e-8321-6188e56cb77d"],"handedOff":["run_01a2cb32-9d3d-761e-8321-69d1792fd1f6"],"queued":{"inputs":0,"handoffs":1},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-9cf8-70b9-9a35-47a18c9affa1","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb32-9d21-725e-9946-50a5e196eed5","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cb32-9d3d-761e-8321-6188e56cb77d":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cb32-9d3d-761e-8321-6188e56cb77d","agent":"clerk","toolCallId":"tc_01a2cb32-9d21-725e-9946-50a5e196eed5","background":false,"share":{"modelCalls":83,"toolCalls":332,"children":11},"slots":3,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false},"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6":{"snapshot":{"status":"active","value":"handed_off","historyValue":{},"context":{"childId":"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6","agent":"clerk","toolCallId":"tc_01a2cb32-9d21-725e-9946-56c1fe7956de","background":true,"share":{"modelCalls":83,"toolCalls":333,"children":11},"slots":2,"headId":"msg_01a2cb32-9dac-73f0-87cc-ba0472be5ab4"},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cb32-9d3e-70fa-a988-b53dab69d651', NULL, NULL, 12, 3, 2, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798705421476, 1798705421558, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9b0f-71a6-a673-762be0ff33b0', 'root', '01a2cb32-9b0a-707e-b929-1c7cd4d84eea', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cb32-9b0f-71a6-a673-762be0ff33b0","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":583,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":1,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-9b5a-77d3-8edb-2c1aaac70f63","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb32-9b7e-718a-a525-c9b4c866da4a","write":true,"state":"asking","until":1799310221198,"round":0}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-9b90-712d-b41f-372f63a4901a', NULL, NULL, 7, 3, 2, 1, 1, 0, true, false, NULL, 1799310221198, NULL, NULL, 1798705421066, 1798705421144, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9bc9-73f3-b030-ec8169c3ee24', 'root', '01a2cb32-9bc8-7775-8a46-5b094d9cb1b5', '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'unknown_outcome', NULL, 'unknown_outcome', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"unknown_outcome"},"historyValue":{},"context":{"runId":"run_01a2cb32-9bc9-73f3-b030-ec8169c3ee24","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":572,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"unknown_outcome","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"unknown_outcome"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-9c06-7098-8d06-bf6e3820a274","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb32-9c2d-732d-8c91-ead6a51512e7","write":true,"state":"unknown","round":2,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-9c51-7575-9fb6-9030a45639bd', NULL, NULL, 8, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798705421256, 1798705421316, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9d3d-761e-8321-69d1792fd1f6', 'child', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9caf-770f-acda-6ce447f8d41f', 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"depth":2,"modelCalls":83,"toolCalls":333,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cb32-9dac-73f0-87cc-ba0472be5ab4"],"handoff":{"runId":"run_01a2cb32-9d3d-761e-8321-69d1792fd1f6","agent":"clerk","status":"completed","reason":"answered","conclusion":"Done: hello","evidenceIds":[],"artifactIds":[],"unfinished":[],"errors":[],"usage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}}}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cb32-9dac-73f0-87cc-ba0472be5ab4', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798705421600, 1798705421698, 1798705421738);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9d3d-761e-8321-6188e56cb77d', 'child', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9caf-770f-acda-6ce447f8d41f', 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_children', NULL, 'children', '{}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":14,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cb32-9d3d-761e-8321-6188e56cb77d","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"spent":{"tokens":758,"modelCalls":1,"toolCalls":1},"lent":{"modelCalls":41,"toolCalls":165,"children":5},"slots":3,"slotsLent":1,"unadmitted":[],"liveChildren":["run_01a2cb32-9dce-701f-819f-de88af55640e"],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-9d97-7379-9aee-1fa6f1ae45ef","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb32-9dcd-773a-b403-3163bd05ef34","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cb32-9dce-701f-819f-de88af55640e":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cb32-9dce-701f-819f-de88af55640e","agent":"clerk","toolCallId":"tc_01a2cb32-9dcd-773a-b403-3163bd05ef34","background":false,"share":{"modelCalls":41,"toolCalls":165,"children":5},"slots":1,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cb32-9dce-701f-819f-d95bcd1d871b', NULL, NULL, 8, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798705421600, 1798705421717, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-a02c-743b-802b-b72d78b71354', 'root', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a02c-743b-802b-b72d78b71354', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'paused', NULL, 'pause', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"paused"},"historyValue":{},"context":{"runId":"run_01a2cb32-a02c-743b-802b-b72d78b71354","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":583,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"step","answered":false,"pause":"tree","ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"held","historyValue":{},"context":{"turnId":"turn_01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-a280-746f-8a06-302b815d0449', NULL, NULL, 13, 7, 4, 4, 4, 0, true, false, NULL, NULL, NULL, NULL, 1798705422377, 1798705422509, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9dce-701f-819f-de88af55640e', 'child', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9d3d-761e-8321-6188e56cb77d', 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":745,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cb32-9dce-701f-819f-de88af55640e","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"spent":{"tokens":757,"modelCalls":1,"toolCalls":1},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-9e2e-73ed-8046-db87df5b6a16","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb32-9e45-75be-b75b-e860c8dbd263","write":true,"state":"asking","until":1799310221902,"round":0}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-9e50-7510-b096-53d96c38e6b2', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, 1799310221902, NULL, NULL, 1798705421772, 1798705421868, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9eb3-76f9-97f7-3af4055313aa', 'root', '01a2cb32-9eaf-730d-b772-48e1e1c397d8', '01a2cb32-9eb3-76f9-97f7-3af4055313aa', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'backoff', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb32-9eb3-76f9-97f7-3af4055313aa","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"modelCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"backoff","historyValue":{},"context":{"turnId":"turn_01a2cb32-9f00-75ad-881d-aa26cb86651a","modelCallId":null,"route":0,"step":{"attempts":1,"failures":1,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":1798705722102,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-9eb3-76f9-97f7-3eb37580370e', NULL, NULL, 5, 2, 1, 0, 0, 0, true, false, NULL, 1798705722102, NULL, NULL, 1798705422000, 1798705422078, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9ee1-7618-bc91-248133bbc473', 'root', '01a2cb32-9edf-741a-8817-7087b3101498', '01a2cb32-9ee1-7618-bc91-248133bbc473', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'model', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb32-9ee1-7618-bc91-248133bbc473","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-9f3b-76db-891c-4e66503c46a1","modelCallId":"mc_01a2cb32-9f44-7639-a668-b98c36277074","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-9ee1-7618-bc91-299b71b188b2', '01a2cb32-9f44-7639-a668-b98c36277074', '"Half of an "', 4, 1, 1, 0, 0, 0, true, false, 'worker_01a2cb32-9213-7029-96f2-f51aefe51320', 1798705439622, NULL, NULL, 1798705422044, 1798705422136, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', 'root', '01a2cb32-9f39-701a-a2b7-262fa3ed0ca2', '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'tool', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb32-9f45-73fb-9cdf-e09d72bd4d49","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":572,"modelCalls":1,"toolCalls":1},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"executing"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-9f92-7730-a2ad-7f78a24cc592","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cb32-9faa-7199-bf01-2059965414b5","write":true,"state":"running","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-9fc6-7509-b735-309f5f3ef7cb', NULL, NULL, 6, 2, 1, 0, 0, 0, true, false, 'worker_01a2cb32-9213-7029-96f2-f51aefe51320', 1798705439622, NULL, NULL, 1798705422137, 1798705422224, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-9f96-732b-af3a-515fab5404ff', 'background', '01a2cb32-9fa7-766d-a3e7-704a7497e347', '01a2cb32-9f96-732b-af3a-515fab5404ff', NULL, 'default', 'u1', 'lan.evaluate', '{"agentDigest":"eqJaCPq3qioBuVRMQ_YCKk","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"grants":[]}', 'running', NULL, 'model', '{"answerIds":["msg_01a2cb32-a135-768a-a4a3-7e122a815ebd"],"structured":true}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cb32-9f96-732b-af3a-515fab5404ff","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"spent":{"tokens":494,"modelCalls":1},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":2,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cb32-a136-7709-8475-81e85e2a9333","modelCallId":"mc_01a2cb32-a1f1-779a-a21a-b63e5abd3b93","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cb32-9fd4-77cc-b5cd-83830fa28d2d', '01a2cb32-a1f1-779a-a21a-b63e5abd3b93', NULL, 9, 4, 1, 0, 0, 0, true, false, 'worker_01a2cb32-9213-7029-96f2-f51aefe51320', 1798705439622, 1798706022360, 1798706022360, 1798705422246, 1798705422360, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cb32-a2e3-71c6-ba1e-431cbe47607e', 'root', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a2e3-71c6-ba1e-431cbe47607e', NULL, 'default', NULL, 'clerk', '{"agentDigest":"33_-dsFqweipeGsyERzXEU","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[],"narrowed":"lylPBcNgOIGmRm54frhybd"}', 'queued', NULL, 'queue', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, NULL, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, false, false, NULL, NULL, NULL, NULL, 1798705423034, NULL, NULL);
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'fact: Likes tea', '7zWg9tn4SkZVQBpnM8fGrm', '01a2cb32-9599-72a6-9ffd-0173b43baf04', '01a2cb32-95b0-714b-85e3-c10e6cf67366', '01a2cb32-95b0-714b-85e3-c6fe379f9a6b');
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'secret: Has asthma', 'f_SVnX0CUKObrCUHfFuDYf', '01a2cb32-973f-729f-8088-2754d82dcefb', '01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', '01a2cb32-9743-76ae-a7d5-2b9671c3cbab');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'hello', 'eIevG_MefvSfvrLLyRxmxP', '01a2cb32-9a70-77ee-8e37-0c83814f1fe8', '01a2cb32-9a72-7697-a411-2b62046c947e', '01a2cb32-9a72-7697-a411-2f5e674424bd');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'approval', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cb32-9b0a-707e-b929-1c7cd4d84eea', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b0f-71a6-a673-7bbe567be5d8');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'unknown', 'W6O0HXyVaXxbawGhnLRuVU', '01a2cb32-9bc8-7775-8a46-5b094d9cb1b5', '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', '01a2cb32-9bc9-73f3-b030-f3a33086cc35');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'tree', '2OgmG628WIIWsDJh8Rk5wd', '01a2cb32-9ca7-770e-994b-68f6fded2e81', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9caf-770f-acda-7241a28dffaf');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'behind the approval', 'WJH15SnJiiTOy4apqBR0oS', '01a2cb32-9b0a-707e-b929-1c7cd4d84eea', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9e8a-7774-9112-0c2b66ab5914');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'backoff', 'CNa-MV7s7GAfYCMrjqmq02', '01a2cb32-9eaf-730d-b772-48e1e1c397d8', '01a2cb32-9eb3-76f9-97f7-3af4055313aa', '01a2cb32-9eb3-76f9-97f7-3eb37580370e');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'streaming', 'BDs3mwNRJnhg1GV7nykSMn', '01a2cb32-9edf-741a-8817-7087b3101498', '01a2cb32-9ee1-7618-bc91-248133bbc473', '01a2cb32-9ee1-7618-bc91-299b71b188b2');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'writing', 'Nm4OrYo1jooU_jRxVFZcfl', '01a2cb32-9f39-701a-a2b7-262fa3ed0ca2', '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', '01a2cb32-9f45-73fb-9cdf-e6e3e3af3dab');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'paused', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a02c-743b-802b-b985c44d7981');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'queued', 'EJirlep_jUXx_8wTKC5VNB', '01a2cb32-a029-71dd-8b6c-ccfd6ac79c2f', '01a2cb32-a2e3-71c6-ba1e-431cbe47607e', '01a2cb32-a2e3-71c6-ba1e-45db331964ca');
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-9b7e-718a-a525-c9b4c866da4a', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b5a-77d3-8edb-2c1aaac70f63', '01a2cb32-9b90-712d-b41f-372f63a4901a', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798705421198, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-9c2d-732d-8c91-ead6a51512e7', '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', '01a2cb32-9c06-7098-8d06-bf6e3820a274', '01a2cb32-9c51-7575-9fb6-9030a45639bd', NULL, '"ship"', 'write', 'unknown_outcome', 1, 'granted', '"a granted write"', '"It threw an error that does not prove that it failed: socket hang up"', 1798705421391, 1798705421391, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-9d21-725e-9946-50a5e196eed5', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9cf8-70b9-9a35-47a18c9affa1', '01a2cb32-9d22-732e-b743-0ecca275e08d', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798705421600, 1798705421600, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-9d21-725e-9946-56c1fe7956de', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9cf8-70b9-9a35-47a18c9affa1', '01a2cb32-9d22-732e-b743-0ecca275e08d', '01a2cb32-9d3e-70fa-a988-b53dab69d651', '"delegate"', 'read', 'succeeded', 1, 'granted', '"a granted read"', NULL, 1798705421600, 1798705421600, 1798705421600);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-9dcd-773a-b403-3163bd05ef34', '01a2cb32-9d3d-761e-8321-6188e56cb77d', '01a2cb32-9d97-7379-9aee-1fa6f1ae45ef', '01a2cb32-9dce-701f-819f-d95bcd1d871b', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798705421772, 1798705421772, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-9e45-75be-b75b-e860c8dbd263', '01a2cb32-9dce-701f-819f-de88af55640e', '01a2cb32-9e2e-73ed-8046-db87df5b6a16', '01a2cb32-9e50-7510-b096-53d96c38e6b2', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798705421902, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-9faa-7199-bf01-2059965414b5', '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', '01a2cb32-9f92-7730-a2ad-7f78a24cc592', '01a2cb32-9fc6-7509-b735-309f5f3ef7cb', NULL, '"charge"', 'write', 'running', 1, 'granted', '"a granted write"', NULL, 1798705422276, 1798705422276, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cb32-a0dc-7029-a088-5720764c771d', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0', '01a2cb32-a0e8-7192-ab07-8277c603b300', '01a2cb32-a280-746f-8a06-302b815d0449', '"refund"', 'write', 'succeeded', 1, 'ask', '"a write that needs approval"', NULL, 1798705422566, 1798705422922, 1798705422974);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9643-74da-b78d-46b15d1cdd57', '01a2cb32-95b0-714b-85e3-c10e6cf67366', '01a2cb32-95b0-714b-85e3-c6fe379f9a6b', 'completed', 'answered', '["msg_01a2cb32-96d7-763e-8eb1-29c19843169e"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798705419832, 1798705419988);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9766-70fb-919a-476f455e04fc', '01a2cb32-970f-776c-8b5f-47d70a131622', '01a2cb32-9724-76e0-bbd0-c9e1aaa3e7d0', 'completed', 'answered', '["msg_01a2cb32-9809-71a8-8a12-5427c121cc31"]', '[]', 1798705420131, 1798705420295);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-97fb-7409-875d-69720c5b039c', '01a2cb32-9743-76ae-a7d5-24bcf0da9a9d', '01a2cb32-9743-76ae-a7d5-2b9671c3cbab', 'completed', 'answered', '["msg_01a2cb32-9896-7239-a48f-f26d4655929a"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798705420273, 1798705420436);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9939-7238-af61-e8b5ec2fd34b', '01a2cb32-98ec-729e-820f-145996c1aade', '01a2cb32-9901-75d2-8804-b2148bd7fb8d', 'completed', 'answered', '["msg_01a2cb32-99c1-7769-b4d6-023de2699c86"]', '["mv_01a2cb32-98f8-75c1-9582-c47de91593fa"]', 1798705420599, 1798705420735);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9ab4-763f-9e8d-a3399cdcc396', '01a2cb32-9a72-7697-a411-2b62046c947e', '01a2cb32-9a72-7697-a411-2f5e674424bd', 'completed', 'answered', '["msg_01a2cb32-9ac4-778f-99cd-620f72b01d58"]', '[]', 1798705420978, 1798705420994);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9b5a-77d3-8edb-2c1aaac70f63', '01a2cb32-9b0f-71a6-a673-762be0ff33b0', '01a2cb32-9b0f-71a6-a673-7bbe567be5d8', 'running', NULL, '[]', '[]', 1798705421144, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9c06-7098-8d06-bf6e3820a274', '01a2cb32-9bc9-73f3-b030-ec8169c3ee24', '01a2cb32-9bc9-73f3-b030-f3a33086cc35', 'running', NULL, '[]', '[]', 1798705421316, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9cf8-70b9-9a35-47a18c9affa1', '01a2cb32-9caf-770f-acda-6ce447f8d41f', '01a2cb32-9caf-770f-acda-7241a28dffaf', 'running', NULL, '[]', '[]', 1798705421558, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9d97-7379-9aee-1fa6f1ae45ef', '01a2cb32-9d3d-761e-8321-6188e56cb77d', '01a2cb32-9d3d-761e-8321-675c37b04f16', 'running', NULL, '[]', '[]', 1798705421717, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9d84-769c-8aff-f7aa31d69048', '01a2cb32-9d3d-761e-8321-69d1792fd1f6', '01a2cb32-9d3d-761e-8321-6dbcd82d23e7', 'completed', 'answered', '["msg_01a2cb32-9dac-73f0-87cc-ba0472be5ab4"]', '[]', 1798705421698, 1798705421738);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9e2e-73ed-8046-db87df5b6a16', '01a2cb32-9dce-701f-819f-de88af55640e', '01a2cb32-9dce-701f-819f-e3477dc2a789', 'running', NULL, '[]', '[]', 1798705421868, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9f00-75ad-881d-aa26cb86651a', '01a2cb32-9eb3-76f9-97f7-3af4055313aa', '01a2cb32-9eb3-76f9-97f7-3eb37580370e', 'running', NULL, '[]', '[]', 1798705422078, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9f3b-76db-891c-4e66503c46a1', '01a2cb32-9ee1-7618-bc91-248133bbc473', '01a2cb32-9ee1-7618-bc91-299b71b188b2', 'running', NULL, '[]', '[]', 1798705422136, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-9f92-7730-a2ad-7f78a24cc592', '01a2cb32-9f45-73fb-9cdf-e09d72bd4d49', '01a2cb32-9f45-73fb-9cdf-e6e3e3af3dab', 'running', NULL, '[]', '[]', 1798705422224, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-a0b2-77dc-99ab-ba4aad5c4bc0', '01a2cb32-a02c-743b-802b-b72d78b71354', '01a2cb32-a02c-743b-802b-b985c44d7981', 'running', NULL, '[]', '[]', 1798705422509, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-a01a-716b-93bf-e8d03212ce0e', '01a2cb32-9f96-732b-af3a-515fab5404ff', '01a2cb32-9fc4-75a9-a81b-cda918942e9e', 'completed', 'answered', '["msg_01a2cb32-a135-768a-a4a3-7e122a815ebd"]', '["mv_01a2cb32-98f8-75c1-9582-c47de91593fa","refl_01a2cb32-970f-776c-8b5f-48ab86af1884","refl_01a2cb32-98ec-729e-820f-18133c06a83f"]', 1798705422360, 1798705422643);
INSERT INTO fixture_schema.turns VALUES ('01a2cb32-a136-7709-8475-81e85e2a9333', '01a2cb32-9f96-732b-af3a-515fab5404ff', '01a2cb32-9fd4-77cc-b5cd-83830fa28d2d', 'running', NULL, '[]', '["mv_01a2cb32-98f8-75c1-9582-c47de91593fa","refl_01a2cb32-970f-776c-8b5f-48ab86af1884","refl_01a2cb32-98ec-729e-820f-18133c06a83f"]', 1798705422643, NULL);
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
