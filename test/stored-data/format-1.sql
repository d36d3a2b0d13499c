-- written at 1798716366788
CREATE SCHEMA fixture_schema;
CREATE FUNCTION fixture_schema.add_artifact_pages(new_pages text) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  insert into "fixture_schema".artifact_pages select * from (select f[1]::uuid as id, f[2]::int as page, f[3]::int as pages, f[4]::uuid as conversation_id, f[5]::uuid as run_id, f[6]::boolean as of_root, f[7]::text as name, f[8]::text as text from (select string_to_array(unnest(string_to_array(new_pages, chr(30))), chr(31), chr(29)) as f) packed) p
  where exists (select from "fixture_schema".conversations where id = p.conversation_id for key share)
  on conflict do nothing;
end $$;
CREATE FUNCTION fixture_schema.add_receipt(receipt text, body text) RETURNS json
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  p "fixture_schema".receipts;
begin
  select * into p from (select f[1]::uuid as run_id, f[2]::uuid as tool_call_id, f[3]::int as attempt, f[4]::text as source, f[5]::text as outcome, f[6]::text as result, f[7]::text as by, f[8]::bigint as at from (select string_to_array(unnest(string_to_array(receipt, chr(30))), chr(31), chr(29)) as f) packed) sent;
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
CREATE FUNCTION fixture_schema.commit_runs(heads text, head_ids uuid[], claims text, born uuid[], lock_conversations uuid[], lock_runs uuid[], inbox_readers uuid[], ended_roots text, new_conversations text, new_runs text, new_messages text, new_turns text, new_model_calls text, new_tool_calls text, new_receipts text, new_approvals text, new_events text, signals text) RETURNS json
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    AS $$
declare
  t bigint := "fixture_schema".now_ms();
  refused json;
  told record;
begin
  if lock_conversations is not null then
    perform from "fixture_schema".conversations where id = any(lock_conversations) order by id for update;
  end if;
  if lock_runs is not null then
    perform from "fixture_schema".runs where id = any(lock_runs) order by id for update;
  end if;
  if claims is not null then
    refused := "fixture_schema".refusals(claims, born);
    if refused is not null then return refused; end if;
  end if;
  if heads is not null then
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
    from (select f[1]::uuid as id, f[2]::int as epoch, f[3]::int as version, f[4]::int as inbox_read, f[5]::int as event_seq, f[6]::int as recoveries, f[7]::text as status, f[8]::text as reason, f[9]::text as stage, f[10]::text as detail, f[11]::text as usage, f[12]::int as format, f[13]::text as snapshot, f[14]::uuid as head_id, f[15]::uuid as model_call_id, f[16]::boolean as ready, f[17]::text as worker_id, f[18]::bigint as wake_at, f[19]::bigint as deadline_at, f[20]::bigint as started_at, f[21]::bigint as ended_at from (select string_to_array(unnest(string_to_array(heads, chr(30))), chr(31), chr(29)) as f) packed) h
    where r.id = any(head_ids) and r.id = h.id
      and r.epoch = h.epoch and r.version = h.version - 1 and r.inbox_seq = h.inbox_read;
    if not found then return "fixture_schema".refusals(heads, null); end if;
  end if;
  if inbox_readers is not null then delete from "fixture_schema".inbox where run_id = any(inbox_readers); end if;
  
  if new_conversations is not null then
    insert into "fixture_schema".conversations select * from (select f[1]::uuid as id, f[2]::text as tenant, f[3]::text as user_id, f[4]::text as agent, f[5]::text as title, f[6]::uuid as head_id, f[7]::uuid as active_run_id, f[8]::bigint as created_at, f[9]::bigint as updated_at from (select string_to_array(unnest(string_to_array(new_conversations, chr(30))), chr(31), chr(29)) as f) packed) fresh ;
  end if;
  
  if new_runs is not null then
    insert into "fixture_schema".runs select * from (select f[1]::uuid as id, f[2]::text as kind, f[3]::uuid as conversation_id, f[4]::uuid as root_id, f[5]::uuid as parent_id, f[6]::text as tenant, f[7]::text as user_id, f[8]::text as agent, f[9]::text as spec, f[10]::text as status, f[11]::text as reason, f[12]::text as stage, f[13]::text as detail, f[14]::text as usage, f[15]::int as format, f[16]::text as snapshot, f[17]::uuid as head_id, f[18]::uuid as model_call_id, f[19]::text as partial, f[20]::int as event_seq, f[21]::int as version, f[22]::int as epoch, f[23]::int as inbox_seq, f[24]::int as inbox_read, f[25]::int as recoveries, f[26]::boolean as admitted, f[27]::boolean as ready, f[28]::text as worker_id, f[29]::bigint as wake_at, f[30]::bigint as stop_at, f[31]::bigint as deadline_at, f[32]::bigint as created_at, f[33]::bigint as started_at, f[34]::bigint as ended_at from (select string_to_array(unnest(string_to_array(new_runs, chr(30))), chr(31), chr(29)) as f) packed) fresh ;
  end if;
  
  if new_events is not null then
    insert into "fixture_schema".events select * from (select f[1]::uuid as run_id, f[2]::int as last_seq, f[3]::bigint as at, f[4]::text as run_state, f[5]::text as turn_state, f[6]::text as facts from (select string_to_array(unnest(string_to_array(new_events, chr(30))), chr(31), chr(29)) as f) packed) fresh ;
  end if;
  
  if new_messages is not null then
    insert into "fixture_schema".messages select * from (select f[1]::uuid as id, f[2]::uuid as conversation_id, f[3]::uuid as run_id, f[4]::uuid as turn_id, f[5]::uuid as parent_id, f[6]::int as position, f[7]::text as role, f[8]::text as status, f[9]::int as summarizes, f[10]::text as body, f[11]::bigint as created_at from (select string_to_array(unnest(string_to_array(new_messages, chr(30))), chr(31), chr(29)) as f) packed) fresh on conflict (id) do update set (run_id, turn_id, parent_id, position, status) = row(excluded.run_id, excluded.turn_id, excluded.parent_id, excluded.position, excluded.status);
  end if;
  
  if new_turns is not null then
    insert into "fixture_schema".turns select * from (select f[1]::uuid as id, f[2]::uuid as run_id, f[3]::uuid as input_id, f[4]::text as status, f[5]::text as reason, f[6]::text as answer_ids, f[7]::text as recalled, f[8]::bigint as started_at, f[9]::bigint as ended_at from (select string_to_array(unnest(string_to_array(new_turns, chr(30))), chr(31), chr(29)) as f) packed) fresh on conflict (run_id, id) do update set (status, reason, answer_ids, recalled, ended_at) = row(excluded.status, excluded.reason, excluded.answer_ids, excluded.recalled, excluded.ended_at);
  end if;
  
  if new_model_calls is not null then
    insert into "fixture_schema".model_calls select * from (select f[1]::uuid as id, f[2]::uuid as run_id, f[3]::uuid as turn_id, f[4]::text as purpose, f[5]::int as attempt, f[6]::text as provider, f[7]::text as model, f[8]::text as status, f[9]::text as request_id, f[10]::text as stop_reason, f[11]::text as raw_stop_reason, f[12]::text as error, f[13]::text as usage_source, f[14]::int as uncached_input_tokens, f[15]::int as cache_write_tokens, f[16]::int as cache_read_tokens, f[17]::int as output_tokens, f[18]::int as reasoning_tokens, f[19]::int as estimated_tokens, f[20]::bigint as cost_micros, f[21]::boolean as gateway_cache_hit, f[22]::text as context_digest, f[23]::text as stable_digest, f[24]::uuid as context_last_id, f[25]::int as context_messages, f[26]::uuid as context_summary_id, f[27]::int as context_tokens, f[28]::text as prompt, f[29]::uuid as message_id, f[30]::bigint as started_at, f[31]::bigint as first_token_at, f[32]::bigint as ended_at from (select string_to_array(unnest(string_to_array(new_model_calls, chr(30))), chr(31), chr(29)) as f) packed) fresh on conflict (run_id, id) do update set (status, request_id, stop_reason, raw_stop_reason, error, usage_source, uncached_input_tokens, cache_write_tokens,
    cache_read_tokens, output_tokens, reasoning_tokens, estimated_tokens, cost_micros, gateway_cache_hit, message_id,
    first_token_at, ended_at) = row(excluded.status, excluded.request_id, excluded.stop_reason, excluded.raw_stop_reason, excluded.error, excluded.usage_source, excluded.uncached_input_tokens, excluded.cache_write_tokens,
    excluded.cache_read_tokens, excluded.output_tokens, excluded.reasoning_tokens, excluded.estimated_tokens, excluded.cost_micros, excluded.gateway_cache_hit, excluded.message_id,
    excluded.first_token_at, excluded.ended_at);
  end if;
  
  if new_tool_calls is not null then
    insert into "fixture_schema".tool_calls select * from (select f[1]::uuid as id, f[2]::uuid as run_id, f[3]::uuid as turn_id, f[4]::uuid as message_id, f[5]::uuid as result_id, f[6]::text as name, f[7]::text as effect, f[8]::text as status, f[9]::int as attempts, f[10]::text as autonomy_level, f[11]::text as policy_reason, f[12]::text as doubt, f[13]::bigint as created_at, f[14]::bigint as started_at, f[15]::bigint as ended_at from (select string_to_array(unnest(string_to_array(new_tool_calls, chr(30))), chr(31), chr(29)) as f) packed) fresh on conflict (run_id, id) do update set (result_id, effect, status, attempts, autonomy_level, policy_reason, doubt, started_at, ended_at) = row(excluded.result_id, excluded.effect, excluded.status, excluded.attempts, excluded.autonomy_level, excluded.policy_reason, excluded.doubt, excluded.started_at, excluded.ended_at);
  end if;
  
  if new_receipts is not null then
    insert into "fixture_schema".receipts select * from (select f[1]::uuid as run_id, f[2]::uuid as tool_call_id, f[3]::int as attempt, f[4]::text as source, f[5]::text as outcome, f[6]::text as result, f[7]::text as by, f[8]::bigint as at from (select string_to_array(unnest(string_to_array(new_receipts, chr(30))), chr(31), chr(29)) as f) packed) fresh ;
  end if;
  
  if new_approvals is not null then
    insert into "fixture_schema".approvals select * from (select f[1]::uuid as id, f[2]::uuid as run_id, f[3]::uuid as root_run_id, f[4]::uuid as conversation_id, f[5]::uuid as tool_call_id, f[6]::text as tenant, f[7]::text as user_id, f[8]::text as tool, f[9]::text as tool_digest, f[10]::text as input, f[11]::text as reason, f[12]::text as approver, f[13]::text as status, f[14]::text as decided_by, f[15]::text as note, f[16]::bigint as created_at, f[17]::bigint as expires_at, f[18]::bigint as decided_at from (select string_to_array(unnest(string_to_array(new_approvals, chr(30))), chr(31), chr(29)) as f) packed) fresh on conflict (id) do update set (status, decided_at) = row(excluded.status, excluded.decided_at);
  end if;
  if ended_roots is not null then perform "fixture_schema".pass_conversations(ended_roots); end if;
  if signals is not null then
    for told in select * from (select f[1]::uuid as run_id, f[2]::text as body, f[3]::text as effect from (select string_to_array(unnest(string_to_array(signals, chr(30))), chr(31), chr(29)) as f) packed) sent loop
      perform "fixture_schema".signal(array[told.run_id], told.body, told.effect);
    end loop;
  end if;
  return null;
end $$;
CREATE FUNCTION fixture_schema.keep_cancelled_input(conversation uuid, head uuid) RETURNS uuid
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  input uuid;
begin
  for input in
    select m.id from "fixture_schema".runs n join "fixture_schema".messages m on m.run_id = n.id and m.status = 'queued'
    where n.conversation_id = conversation and n.kind = 'root' and not n.admitted and n.stop_at is not null
    order by n.created_at, n.id, m.position, m.id
  loop
    update "fixture_schema".messages set
      parent_id = head, status = 'completed', position = coalesce((select position from "fixture_schema".messages where id = head), 0) + 1
    where id = input;
    head := input;
  end loop;
  return head;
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
  update "fixture_schema".memory_candidates repeat
  set status = 'pending', memory_id = original.memory_id, merged_into = null, decided_at = null
  from "fixture_schema".memory_candidates original
  where original.id = any(ids) and original.status = 'withdrawn' and repeat.merged_into = original.id and repeat.text is not null;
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
CREATE FUNCTION fixture_schema.pass_conversations(ended_roots text) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  followed record;
  head uuid;
  next_run uuid;
begin
  for followed in
    with passed as (
      update "fixture_schema".conversations c set head_id = h.head_id, updated_at = "fixture_schema".now_ms(), active_run_id = null
      from (select f[1]::uuid as id, f[2]::uuid as conversation_id, f[3]::uuid as head_id from (select string_to_array(unnest(string_to_array(ended_roots, chr(30))), chr(31), chr(29)) as f) packed) h
      where c.id = h.conversation_id and c.active_run_id = h.id
      returning c.id, c.head_id
    )
    select * from passed c
    where exists (select from "fixture_schema".runs where conversation_id = c.id and parent_id is null and not admitted offset 0)
  loop
    head := "fixture_schema".keep_cancelled_input(followed.id, followed.head_id);
    update "fixture_schema".runs set admitted = true, ready = true, head_id = head
    where id = (
      select id from "fixture_schema".runs where conversation_id = followed.id and parent_id is null and not admitted and stop_at is null
      order by created_at, id limit 1
    ) returning id into next_run;
    update "fixture_schema".conversations set head_id = head, active_run_id = next_run where id = followed.id;
  end loop;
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
CREATE FUNCTION fixture_schema.refusals(claims text, born uuid[]) RETURNS json
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
begin
  return (
    select json_agg(checked) from (
      select h.id as run, h.epoch, case
        when r.id is null then case when array_position(born, h.id) is null then 'fenced' end
        when r.epoch <> h.epoch then 'fenced'
        when r.version = h.version then 'committed'
        when r.version <> h.version - 1 then 'fenced'
        when r.inbox_seq <> h.inbox_read then 'outdated'
      end as verdict
      from (select f[1]::uuid as id, f[2]::int as epoch, f[3]::int as version, f[4]::int as inbox_read from (select string_to_array(unnest(string_to_array(claims, chr(30))), chr(31), chr(29)) as f) packed) h
      left join "fixture_schema".runs r on r.id = h.id
    ) checked where verdict is not null
  );
end $$;
CREATE FUNCTION fixture_schema.renew_leases(ids uuid[], epochs integer[], lease_ms bigint) RETURNS json
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  kept json;
begin
  perform from "fixture_schema".runs where id = any(ids) order by id for update;
  with renewed as (
    update "fixture_schema".runs r set wake_at = "fixture_schema".lease_end("fixture_schema".now_ms(), lease_ms, stop_at)
    from unnest(ids, epochs) as held(id, epoch) where r.id = held.id and r.epoch = held.epoch and r.worker_id is not null
    returning r.id
  )
  select to_json(array(select id from renewed)) into kept;
  return kept;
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
INSERT INTO fixture_schema.approvals VALUES ('01a2cbd9-943b-77d0-b22d-15652c4bf6a6', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-942a-7ef5-8516-a98c0b61584e', '01a2cbd9-9437-7d3c-8ab3-e8f4f011ecd5', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798716363834, 1799321163834, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cbd9-94ae-7026-9f63-50bac4346f2b', '01a2cbd9-9486-7444-a902-ac60a914703d', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-94ab-7c3c-9932-16a96bbacf2e', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798716363949, 1799321163949, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cbd9-951f-7e90-a394-971aabff74a7', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-9519-79ed-8591-f2ab41ab6fa0', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'approved', 'ops', NULL, 1798716364062, 1799321164062, 1798716364125);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-931f-7a7a-ba04-5348df465fde', 'default', 'u1', 'lan', '"fact: Likes tea"', '01a2cbd9-936c-73fd-b883-261685eac7f9', NULL, 1798716363551, 1798716363635);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-9383-702e-8d0a-bbf989256ba2', 'default', 'u1', 'lan', '"secret: Has asthma"', '01a2cbd9-93ae-7467-987a-ba437f59de74', NULL, 1798716363651, 1798716363703);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-9416-7342-bde9-0bf43e83e9f1', 'default', NULL, 'clerk', '"hello"', '01a2cbd9-9424-79ab-ae5c-43454c22bd7d', NULL, 1798716363799, 1798716363814);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-942a-7ef5-8516-a98c0b61584e', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', 1798716363819, 1798716363819);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-9442-76ca-913d-0726a5e2be74', 'default', NULL, 'clerk', '"unknown"', NULL, '01a2cbd9-9443-7054-8c95-f4787c5364ce', 1798716363842, 1798716363842);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-945d-7215-80f8-8868d7b79bb2', 'default', NULL, 'clerk', '"tree"', NULL, '01a2cbd9-945e-7ab9-b58d-248402c5780b', 1798716363869, 1798716363869);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-94c6-789a-9346-3135c3cc0849', 'default', NULL, 'clerk', '"backoff"', NULL, '01a2cbd9-94c8-79d6-9ad5-04707f947c05', 1798716363974, 1798716363974);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-94cf-7e18-b381-9cce1be2684e', 'default', NULL, 'clerk', '"streaming"', NULL, '01a2cbd9-94d1-7b13-9263-a60118f64073', 1798716363983, 1798716363983);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-94df-7477-9ef5-e0e76eec0253', 'default', NULL, 'clerk', '"writing"', NULL, '01a2cbd9-94e2-74c8-9d9d-225abaafb770', 1798716363999, 1798716363999);
INSERT INTO fixture_schema.conversations VALUES ('01a2cbd9-9506-7a5d-b664-d56ce243724c', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cbd9-9508-74b2-86ec-cfc008f4c523', 1798716364038, 1798716364152);
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9323-7198-baa9-9f6f7cb597a1', 3, 1798716363582, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9341-79e1-bcf1-276bfeece2a4"},{"type":"input.taken","messageId":"msg_01a2cbd9-9323-7198-baa9-9f703d6c93ce","turnId":"turn_01a2cbd9-9341-79e1-bcf1-276bfeece2a4"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9323-7198-baa9-9f6f7cb597a1', 4, 1798716363613, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cbd9-9360-7f20-aa51-9b1277be7698"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9323-7198-baa9-9f6f7cb597a1', 7, 1798716363627, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-9360-7f20-aa51-9b1277be7698","status":"completed","messageId":"msg_01a2cbd9-936c-73fd-b883-261685eac7f9"},{"type":"turn.completed","turnId":"turn_01a2cbd9-9341-79e1-bcf1-276bfeece2a4"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9377-7617-a1d6-c8c3196d7d08', 3, 1798716363656, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9389-731d-9ef6-6f4472033b87"},{"type":"input.taken","messageId":"msg_01a2cbd9-937c-7802-8367-576f6505a432","turnId":"turn_01a2cbd9-9389-731d-9ef6-6f4472033b87"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9384-7c8e-ad1b-f967464a641b', 3, 1798716363673, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-939a-7dd8-86e3-1aef645c2ff2"},{"type":"input.taken","messageId":"msg_01a2cbd9-9384-7c8e-ad1b-f96802895397","turnId":"turn_01a2cbd9-939a-7dd8-86e3-1aef645c2ff2"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9384-7c8e-ad1b-f967464a641b', 4, 1798716363685, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cbd9-93a6-762f-9ff4-1eadd08dec7f"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9377-7617-a1d6-c8c3196d7d08', 4, 1798716363688, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cbd9-93aa-795d-82f1-808e6f9b2e1f"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9384-7c8e-ad1b-f967464a641b', 7, 1798716363693, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-93a6-762f-9ff4-1eadd08dec7f","status":"completed","messageId":"msg_01a2cbd9-93ae-7467-987a-ba437f59de74"},{"type":"turn.completed","turnId":"turn_01a2cbd9-939a-7dd8-86e3-1aef645c2ff2"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9377-7617-a1d6-c8c3196d7d08', 7, 1798716363698, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-93aa-795d-82f1-808e6f9b2e1f","status":"completed","messageId":"msg_01a2cbd9-93b3-704a-b219-1f2df8e9a333"},{"type":"turn.completed","turnId":"turn_01a2cbd9-9389-731d-9ef6-6f4472033b87"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', 3, 1798716363730, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-93d4-7eb1-a904-b40d6e3bf301"},{"type":"input.taken","messageId":"msg_01a2cbd9-93bd-7c5c-8135-58dafce5fd36","turnId":"turn_01a2cbd9-93d4-7eb1-a904-b40d6e3bf301"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', 4, 1798716363754, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cbd9-93eb-7f16-bf4d-d119f4e11fc3"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', 7, 1798716363757, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-93eb-7f16-bf4d-d119f4e11fc3","status":"completed","messageId":"msg_01a2cbd9-93ef-7ed7-a982-5823c5b7c442"},{"type":"turn.completed","turnId":"turn_01a2cbd9-93d4-7eb1-a904-b40d6e3bf301"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9417-7da6-a233-047ca0b8f97b', 4, 1798716363807, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9420-7d33-9f63-c36002a86f9d"},{"type":"input.taken","messageId":"msg_01a2cbd9-9417-7da6-a233-047d7e85b077","turnId":"turn_01a2cbd9-9420-7d33-9f63-c36002a86f9d"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-9421-76c4-b55d-bf2161d89155"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9417-7da6-a233-047ca0b8f97b', 7, 1798716363811, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-9421-76c4-b55d-bf2161d89155","status":"completed","messageId":"msg_01a2cbd9-9424-79ab-ae5c-43454c22bd7d"},{"type":"turn.completed","turnId":"turn_01a2cbd9-9420-7d33-9f63-c36002a86f9d"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', 4, 1798716363825, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9432-7256-873d-3bfbf7f1aaca"},{"type":"input.taken","messageId":"msg_01a2cbd9-942b-7d5a-aee7-a3d1ed32ef32","turnId":"turn_01a2cbd9-9432-7256-873d-3bfbf7f1aaca"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-9433-7f44-83ef-3d015e5f4237"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', 7, 1798716363834, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-9433-7f44-83ef-3d015e5f4237","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cbd9-943b-77d0-b22d-15652c4bf6a6","toolCallId":"tc_01a2cbd9-9437-7d3c-8ab3-e8f4f011ecd5","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9443-7054-8c95-f4787c5364ce', 4, 1798716363848, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9449-711e-94f9-dcf1b8af0917"},{"type":"input.taken","messageId":"msg_01a2cbd9-9443-7054-8c95-f47984bf6a85","turnId":"turn_01a2cbd9-9449-711e-94f9-dcf1b8af0917"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-944a-70c6-987e-96e3fe31d3ed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9443-7054-8c95-f4787c5364ce', 6, 1798716363854, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-944a-70c6-987e-96e3fe31d3ed","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cbd9-944c-7334-9259-af1a947ab503","name":"ship"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9443-7054-8c95-f4787c5364ce', 8, 1798716363861, 'live.unknown_outcome', 'tools.unknown_outcome', '[{"type":"tool.unknown","toolCallId":"tc_01a2cbd9-944c-7334-9259-af1a947ab503","name":"ship","reconciling":false},{"type":"run.waiting","status":"unknown_outcome"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-945e-7ab9-b58d-248402c5780b', 4, 1798716363877, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9466-745c-8791-477b084126b9"},{"type":"input.taken","messageId":"msg_01a2cbd9-945e-7ab9-b58d-24853988069e","turnId":"turn_01a2cbd9-9466-745c-8791-477b084126b9"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-9466-745c-8791-477c9e98f249"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-945e-7ab9-b58d-248402c5780b', 11, 1798716363881, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-9466-745c-8791-477c9e98f249","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836e9ca680f3","name":"delegate"},{"type":"tool.started","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836f3a10f39d","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cbd9-946b-783a-b063-1d7a7e37bca7","agent":"clerk","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836e9ca680f3","background":false},{"type":"child.spawned","childRunId":"run_01a2cbd9-946c-706e-9749-7b365c373bf2","agent":"clerk","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836f3a10f39d","background":true},{"type":"tool.completed","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836f3a10f39d","name":"delegate","status":"succeeded"},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-946b-783a-b063-1d7a7e37bca7', 4, 1798716363900, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-947e-76c0-a6d4-9955f814c59f"},{"type":"input.taken","messageId":"msg_01a2cbd9-946b-783a-b063-1d7ba0575597","turnId":"turn_01a2cbd9-947e-76c0-a6d4-9955f814c59f"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-947e-76c0-a6d4-995689efadaf"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-946c-706e-9749-7b365c373bf2', 4, 1798716363905, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9482-75e1-897f-85c91cd76bbf"},{"type":"input.taken","messageId":"msg_01a2cbd9-946c-706e-9749-7b3732bbb224","turnId":"turn_01a2cbd9-9482-75e1-897f-85c91cd76bbf"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-9483-7748-933d-57dbc7ea551e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-946c-706e-9749-7b365c373bf2', 7, 1798716363912, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-9483-7748-933d-57dbc7ea551e","status":"completed","messageId":"msg_01a2cbd9-9489-79c2-9f7a-5c77c1c35965"},{"type":"turn.completed","turnId":"turn_01a2cbd9-9482-75e1-897f-85c91cd76bbf"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-946b-783a-b063-1d7a7e37bca7', 8, 1798716363908, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-947e-76c0-a6d4-995689efadaf","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cbd9-9485-7eb2-b01c-cb5a6e0b4db9","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cbd9-9486-7444-a902-ac60a914703d","agent":"clerk","toolCallId":"tc_01a2cbd9-9485-7eb2-b01c-cb5a6e0b4db9","background":false},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-945e-7ab9-b58d-248402c5780b', 12, 1798716363937, 'live.waiting_children', 'tools.children', '[{"type":"child.ended","childRunId":"run_01a2cbd9-946c-706e-9749-7b365c373bf2","status":"completed","reason":"answered"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9486-7444-a902-ac60a914703d', 4, 1798716363942, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-94a7-766e-98f9-e16a77a85683"},{"type":"input.taken","messageId":"msg_01a2cbd9-9486-7444-a902-ac61b7067802","turnId":"turn_01a2cbd9-94a7-766e-98f9-e16a77a85683"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-94a8-7e49-a373-06f6b7f31029"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94c8-79d6-9ad5-04707f947c05', 4, 1798716363985, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-94d2-7f66-ae0a-b2783f18b6b1"},{"type":"input.taken","messageId":"msg_01a2cbd9-94c8-79d6-9ad5-047195113e8c","turnId":"turn_01a2cbd9-94d2-7f66-ae0a-b2783f18b6b1"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-94d3-7597-b262-5915bc55ed73"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94c8-79d6-9ad5-04707f947c05', 5, 1798716363992, 'live.running', 'backoff', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-94d3-7597-b262-5915bc55ed73","status":"failed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', 4, 1798716364052, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9515-7351-b81d-07d44e24f834"},{"type":"input.taken","messageId":"msg_01a2cbd9-9508-74b2-86ec-cfc13c8abd19","turnId":"turn_01a2cbd9-9515-7351-b81d-07d44e24f834"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-9515-7351-b81d-07d5506ec551"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', 7, 1798716364062, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-9515-7351-b81d-07d5506ec551","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cbd9-951f-7e90-a394-971aabff74a7","toolCallId":"tc_01a2cbd9-9519-79ed-8591-f2ab41ab6fa0","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', 10, 1798716364135, 'live.running', 'tools.judging', '[{"type":"approval.decided","approvalId":"apr_01a2cbd9-951f-7e90-a394-971aabff74a7","toolCallId":"tc_01a2cbd9-9519-79ed-8591-f2ab41ab6fa0","status":"approved","by":"ops"},{"type":"run.resumed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', 13, 1798716364143, 'live.paused', 'held', '[{"type":"tool.completed","toolCallId":"tc_01a2cbd9-9519-79ed-8591-f2ab41ab6fa0","name":"refund","status":"succeeded"},{"type":"run.waiting","status":"paused"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9486-7444-a902-ac60a914703d', 7, 1798716363949, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-94a8-7e49-a373-06f6b7f31029","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cbd9-94ae-7026-9f63-50bac4346f2b","toolCallId":"tc_01a2cbd9-94ab-7c3c-9932-16a96bbacf2e","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', 8, 1798716364106, 'live.waiting_approval', 'tools.approval', '[{"type":"run.requested","request":"pause","by":"ops"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94d1-7b13-9263-a60118f64073', 4, 1798716364000, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-94e1-7973-bcf2-24d13dfef4ec"},{"type":"input.taken","messageId":"msg_01a2cbd9-94d1-7b13-9263-a602289f3736","turnId":"turn_01a2cbd9-94e1-7973-bcf2-24d13dfef4ec"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-94e2-74c8-9d9d-22598986f29c"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94e2-74c8-9d9d-225abaafb770', 4, 1798716364012, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-94ee-72af-938e-6d812d9d519c"},{"type":"input.taken","messageId":"msg_01a2cbd9-94e2-74c8-9d9d-225b087b8cfb","turnId":"turn_01a2cbd9-94ee-72af-938e-6d812d9d519c"},{"type":"model.request.started","modelCallId":"mc_01a2cbd9-94ee-72af-938e-6d8202f8b8b5"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94e2-74c8-9d9d-225abaafb770', 6, 1798716364026, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-94ee-72af-938e-6d8202f8b8b5","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cbd9-94f8-79e4-9571-a07b9113c2d7","name":"charge"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94f3-746c-b323-ebcc16cb966d', 3, 1798716364038, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cbd9-9507-723b-a381-b8b63d40051b"},{"type":"input.taken","messageId":"msg_01a2cbd9-94fa-7b0a-a94f-9f0070cca3ea","turnId":"turn_01a2cbd9-9507-723b-a381-b8b63d40051b"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94f3-746c-b323-ebcc16cb966d', 4, 1798716364079, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cbd9-9530-7ff9-bb86-61ebf471b622"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94f3-746c-b323-ebcc16cb966d', 8, 1798716364086, 'live.running', 'recalling', '[{"type":"model.request.completed","modelCallId":"mc_01a2cbd9-9530-7ff9-bb86-61ebf471b622","status":"completed","messageId":"msg_01a2cbd9-9537-706c-972a-58a5e5c2617e"},{"type":"turn.completed","turnId":"turn_01a2cbd9-9507-723b-a381-b8b63d40051b"},{"type":"turn.started","turnId":"turn_01a2cbd9-9537-706c-972a-58a68ba91f8b"},{"type":"input.taken","messageId":"msg_01a2cbd9-94fd-7cd8-b793-457e3309fcde","turnId":"turn_01a2cbd9-9537-706c-972a-58a68ba91f8b"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-94f3-746c-b323-ebcc16cb966d', 9, 1798716364123, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cbd9-955c-7665-b073-41ddc8a02592"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', 11, 1798716364141, 'live.running', 'tools.executing', '[{"type":"tool.started","toolCallId":"tc_01a2cbd9-9519-79ed-8591-f2ab41ab6fa0","name":"refund"}]');
INSERT INTO fixture_schema.memories VALUES ('01a2cbd9-93d5-7636-b018-23fccb5dc968', 'default', 'lan', 'u1', '4tFndKRBnO5m-VwnsmZOUb', 'memory', NULL, '01a2cbd9-93d5-7636-b018-23fd00572875', 'DtHtM3Pos5Ksw9PCLcOQaj', NULL, NULL, NULL, 1798716363732);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cbd9-93ca-727a-9205-18e5909691cb', 'default', 'lan', 'u1', 'memory', 'extraction', 'approved', '"Likes tea"', NULL, 'DtHtM3Pos5Ksw9PCLcOQaj', '[]', 'granted', '"the user said it, and it raises no concern"', 'user', '01a2cbd9-93d5-7636-b018-23fccb5dc968', NULL, '01a2cbd9-93d5-7636-b018-23fd00572875', NULL, '{01a2cbd9-9323-7198-baa9-9f6f7cb597a1}', '{01a2cbd9-931f-7a7a-ba04-5348df465fde}', '01a2cbd9-9377-7617-a1d6-c8c4f8c7725c', NULL, NULL, NULL, 1798716363721, 1798716363740);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cbd9-93fa-75f5-b92f-235c88abd524', 'default', 'lan', 'u1', 'memory', 'extraction', 'pending', '"Has asthma"', NULL, 'ThyzA6S0M1NBJwqVx7VyO7', '["sensitive"]', 'ask', '"it needs confirmation: sensitive"', 'user', NULL, NULL, NULL, NULL, '{01a2cbd9-9384-7c8e-ad1b-f967464a641b}', '{01a2cbd9-9383-702e-8d0a-bbf989256ba2}', '01a2cbd9-93bb-7152-b62e-7bb40691b70d', NULL, NULL, NULL, 1798716363769, NULL);
INSERT INTO fixture_schema.memory_cycles VALUES ('01a2cbd9-94f3-746c-b323-ebcba6747498', 'default', 'lan', 'u1', 'running', 'propose', NULL, '{"status":"active","value":{"running":"propose"},"historyValue":{},"context":{"cycleId":"cycle_01a2cbd9-94f3-746c-b323-ebcba6747498","runId":"run_01a2cbd9-94f3-746c-b323-ebcc16cb966d","phase":"propose","reason":null},"children":{}}', '{"at":1798716364019,"measures":{"runs":2,"reflections":2,"backlog":1,"sinceLastMs":392,"recentCycles":0,"on":true,"running":false,"stalled":false},"triggers":{},"cap":{"cycles":24,"perMs":86400000},"requestedBy":"ops","fired":["manual"],"heldBy":null}', '{01a2cbd9-9323-7198-baa9-9f6f7cb597a1,01a2cbd9-9384-7c8e-ad1b-f967464a641b}', '{01a2cbd9-9377-7617-a1d6-c8c4f8c7725c,01a2cbd9-93bb-7152-b62e-7bb40691b70d}', '{01a2cbd9-93d5-7636-b018-23fd00572875}', '[{"phase":"recall","input":"2 unread signals","output":"2 Runs, 2 reflections and 1 memory versions","endedAt":1798716364060},{"phase":"evaluate","input":"2 reflections against 2 drives","output":"2 directions","endedAt":1798716364093}]', '{"drives":[{"drive":"care","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]},{"drive":"candour","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]}],"relationship":"Friendly."}', NULL, false, '{"tokens":100000,"modelCalls":8,"wallClockMs":600000}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', 1798716364019, NULL);
INSERT INTO fixture_schema.memory_migrations VALUES ('001-memory');
INSERT INTO fixture_schema.memory_passages OVERRIDING SYSTEM VALUE VALUES (1, '01a2cbd9-93d5-7636-b018-23fccb5dc968', '01a2cbd9-93d5-7636-b018-23fd00572875', 1, '4tFndKRBnO5m-VwnsmZOUb', 'lan', '"Likes tea"', '', 0);
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cbd9-9377-7617-a1d6-c8c4f8c7725c', 'default', 'lan', 'u1', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9323-7198-baa9-9f6f7cb597a1', '01a2cbd9-9341-79e1-bcf1-276bfeece2a4', '01a2cbd9-9323-7198-baa9-9f703d6c93ce', '01a2cbd9-9377-7617-a1d6-c8c3196d7d08', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cbd9-93bb-7152-b62e-7bb40691b70d', 'default', 'lan', 'u1', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-9384-7c8e-ad1b-f967464a641b', '01a2cbd9-939a-7dd8-86e3-1aef645c2ff2', '01a2cbd9-9384-7c8e-ad1b-f96802895397', '01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cbd9-9323-7198-baa9-9f6f7cb597a1', '01a2cbd9-931f-7a7a-ba04-5348df465fde', 'default', 'lan', 'u1', false, 108, NULL, 1798716363582, 1798716363627, 1798716363721, NULL);
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cbd9-9384-7c8e-ad1b-f967464a641b', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', 'default', 'lan', 'u1', false, 109, NULL, 1798716363673, 1798716363693, 1798716363770, NULL);
INSERT INTO fixture_schema.memory_terms VALUES (7600273014126424994, 1, 1.4864864);
INSERT INTO fixture_schema.memory_terms VALUES (-4120146542774844209, 1, 1.4864864);
INSERT INTO fixture_schema.memory_versions VALUES ('01a2cbd9-93d5-7636-b018-23fd00572875', '01a2cbd9-93d5-7636-b018-23fccb5dc968', 1, '"Likes tea"', '01a2cbd9-93ca-727a-9205-18e5909691cb', NULL, NULL, 1798716363732);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9323-7198-baa9-9f703d6c93ce', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9323-7198-baa9-9f6f7cb597a1', '01a2cbd9-9341-79e1-bcf1-276bfeece2a4', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"fact: Likes tea"}]}', 1798716363551);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-936c-73fd-b883-261685eac7f9', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9323-7198-baa9-9f6f7cb597a1', '01a2cbd9-9341-79e1-bcf1-276bfeece2a4', '01a2cbd9-9323-7198-baa9-9f703d6c93ce', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: fact: Likes tea"}],"origin":{"route":"scripted:scripted","prefix":"29sQN1-msg3tf-iRvRgYR3","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":102}}', 1798716363627);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-937c-7802-8367-576f6505a432', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9377-7617-a1d6-c8c3196d7d08', '01a2cbd9-9389-731d-9ef6-6f4472033b87', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798716363640);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9384-7c8e-ad1b-f96802895397', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-9384-7c8e-ad1b-f967464a641b', '01a2cbd9-939a-7dd8-86e3-1aef645c2ff2', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"secret: Has asthma"}]}', 1798716363651);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-93ae-7467-987a-ba437f59de74', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-9384-7c8e-ad1b-f967464a641b', '01a2cbd9-939a-7dd8-86e3-1aef645c2ff2', '01a2cbd9-9384-7c8e-ad1b-f96802895397', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: secret: Has asthma"}],"origin":{"route":"scripted:scripted","prefix":"c0cdNzYIRdlGdv1g9Og-Er","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":103}}', 1798716363693);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-93b3-704a-b219-1f2df8e9a333', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9377-7617-a1d6-c8c3196d7d08', '01a2cbd9-9389-731d-9ef6-6f4472033b87', '01a2cbd9-937c-7802-8367-576f6505a432', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798716363698);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-93bd-7c5c-8135-58dafce5fd36', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', '01a2cbd9-93d4-7eb1-a904-b40d6e3bf301', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798716363707);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-93ef-7ed7-a982-5823c5b7c442', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', '01a2cbd9-93d4-7eb1-a904-b40d6e3bf301', '01a2cbd9-93bd-7c5c-8135-58dafce5fd36', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798716363757);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9417-7da6-a233-047d7e85b077', '01a2cbd9-9416-7342-bde9-0bf43e83e9f1', '01a2cbd9-9417-7da6-a233-047ca0b8f97b', '01a2cbd9-9420-7d33-9f63-c36002a86f9d', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}]}', 1798716363799);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9424-79ab-ae5c-43454c22bd7d', '01a2cbd9-9416-7342-bde9-0bf43e83e9f1', '01a2cbd9-9417-7da6-a233-047ca0b8f97b', '01a2cbd9-9420-7d33-9f63-c36002a86f9d', '01a2cbd9-9417-7da6-a233-047d7e85b077', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"JILmPzzUhoWE1-etDooyYx","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798716363811);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-942b-7d5a-aee7-a3d1ed32ef32', '01a2cbd9-942a-7ef5-8516-a98c0b61584e', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-9432-7256-873d-3bfbf7f1aaca', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798716363819);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-943b-77d0-b22d-156419a6e90e', '01a2cbd9-942a-7ef5-8516-a98c0b61584e', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-9432-7256-873d-3bfbf7f1aaca', '01a2cbd9-942b-7d5a-aee7-a3d1ed32ef32', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"providerId":"call_5_0","type":"tool_call","id":"tc_01a2cbd9-9437-7d3c-8ab3-e8f4f011ecd5","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"}}],"origin":{"route":"scripted:scripted","prefix":"SnGYOLS_s5W6nasEdTnV5n","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798716363834);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9443-7054-8c95-f47984bf6a85', '01a2cbd9-9442-76ca-913d-0726a5e2be74', '01a2cbd9-9443-7054-8c95-f4787c5364ce', '01a2cbd9-9449-711e-94f9-dcf1b8af0917', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"unknown"}]}', 1798716363842);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-944f-7031-9436-72413647365e', '01a2cbd9-9442-76ca-913d-0726a5e2be74', '01a2cbd9-9443-7054-8c95-f4787c5364ce', '01a2cbd9-9449-711e-94f9-dcf1b8af0917', '01a2cbd9-9443-7054-8c95-f47984bf6a85', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_6_0","type":"tool_call","id":"tc_01a2cbd9-944c-7334-9259-af1a947ab503","name":"ship","input":{}}],"origin":{"route":"scripted:scripted","prefix":"eMhQMF-ImIz_ee7zgveu8P","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798716363854);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-945e-7ab9-b58d-24853988069e', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-9466-745c-8791-477b084126b9', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"tree"}]}', 1798716363869);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-946a-799a-b56f-71a220dbd2e7', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-9466-745c-8791-477b084126b9', '01a2cbd9-945e-7ab9-b58d-24853988069e', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_7_0","type":"tool_call","id":"tc_01a2cbd9-9469-729b-ab13-836e9ca680f3","name":"delegate","input":{"agent":"clerk","task":"branch","background":false}},{"providerId":"call_7_1","type":"tool_call","id":"tc_01a2cbd9-9469-729b-ab13-836f3a10f39d","name":"delegate","input":{"agent":"clerk","task":"hello","background":true}}],"origin":{"route":"scripted:scripted","prefix":"5oiYLFgWR-ZmIjh1K8dsnE","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798716363881);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-946d-7380-82eb-d608657dc84e', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-9466-745c-8791-477b084126b9', '01a2cbd9-946a-799a-b56f-71a220dbd2e7', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836f3a10f39d","source":"runtime","text":"{\"runId\":\"run_01a2cbd9-946c-706e-9749-7b365c373bf2\",\"status\":\"started\"}","isError":false}]}', 1798716363881);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-946b-783a-b063-1d7ba0575597', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-946b-783a-b063-1d7a7e37bca7', '01a2cbd9-947e-76c0-a6d4-9955f814c59f', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"branch"}],"aside":true}', 1798716363881);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-946c-706e-9749-7b3732bbb224', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-946c-706e-9749-7b365c373bf2', '01a2cbd9-9482-75e1-897f-85c91cd76bbf', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}],"aside":true}', 1798716363881);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9489-79c2-9f7a-5c77c1c35965', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-946c-706e-9749-7b365c373bf2', '01a2cbd9-9482-75e1-897f-85c91cd76bbf', '01a2cbd9-946c-706e-9749-7b3732bbb224', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"y1LaRudasQkWXkd0YKIfCd","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798716363912);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9485-7eb2-b01c-cb5b1f0a3702', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-946b-783a-b063-1d7a7e37bca7', '01a2cbd9-947e-76c0-a6d4-9955f814c59f', '01a2cbd9-946b-783a-b063-1d7ba0575597', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_8_0","type":"tool_call","id":"tc_01a2cbd9-9485-7eb2-b01c-cb5a6e0b4db9","name":"delegate","input":{"agent":"clerk","task":"approval","background":false}}],"origin":{"route":"scripted:scripted","prefix":"O_AF6FtQkkO8W2pFbLcHi9","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798716363908);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94a2-7a21-82b9-221a4a7f15d0', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', NULL, NULL, 1, 'handoff', 'queued', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836f3a10f39d","source":"child:clerk","text":"{\"runId\":\"run_01a2cbd9-946c-706e-9749-7b365c373bf2\",\"agent\":\"clerk\",\"status\":\"completed\",\"reason\":\"answered\",\"conclusion\":\"Done: hello\",\"evidenceIds\":[],\"artifactIds\":[],\"unfinished\":[],\"errors\":[],\"usage\":{\"inputTokens\":744,\"cacheReadTokens\":0,\"outputTokens\":3,\"estimatedTokens\":0,\"costMicros\":null,\"modelCalls\":1,\"toolCalls\":0}}","isError":false}],"childId":"run_01a2cbd9-946c-706e-9749-7b365c373bf2"}', 1798716363937);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9486-7444-a902-ac61b7067802', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-9486-7444-a902-ac60a914703d', '01a2cbd9-94a7-766e-98f9-e16a77a85683', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}],"aside":true}', 1798716363908);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94ae-7026-9f63-50b9aa12c59e', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-9486-7444-a902-ac60a914703d', '01a2cbd9-94a7-766e-98f9-e16a77a85683', '01a2cbd9-9486-7444-a902-ac61b7067802', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"providerId":"call_10_0","type":"tool_call","id":"tc_01a2cbd9-94ab-7c3c-9932-16a96bbacf2e","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"}}],"origin":{"route":"scripted:scripted","prefix":"crnAv7elpnbpoDCJJUwkKL","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":745}}', 1798716363949);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94bb-7fc9-92bb-19af058e7a6c', '01a2cbd9-942a-7ef5-8516-a98c0b61584e', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', NULL, NULL, 1, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"behind the approval"}]}', 1798716363960);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94e2-74c8-9d9d-225b087b8cfb', '01a2cbd9-94df-7477-9ef5-e0e76eec0253', '01a2cbd9-94e2-74c8-9d9d-225abaafb770', '01a2cbd9-94ee-72af-938e-6d812d9d519c', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"writing"}]}', 1798716363999);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94c8-79d6-9ad5-047195113e8c', '01a2cbd9-94c6-789a-9346-3135c3cc0849', '01a2cbd9-94c8-79d6-9ad5-04707f947c05', '01a2cbd9-94d2-7f66-ae0a-b2783f18b6b1', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"backoff"}]}', 1798716363974);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94d1-7b13-9263-a602289f3736', '01a2cbd9-94cf-7e18-b381-9cce1be2684e', '01a2cbd9-94d1-7b13-9263-a60118f64073', '01a2cbd9-94e1-7973-bcf2-24d13dfef4ec', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"streaming"}]}', 1798716363983);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94fb-79f8-a637-553c5e7d96d2', '01a2cbd9-94df-7477-9ef5-e0e76eec0253', '01a2cbd9-94e2-74c8-9d9d-225abaafb770', '01a2cbd9-94ee-72af-938e-6d812d9d519c', '01a2cbd9-94e2-74c8-9d9d-225b087b8cfb', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_13_0","type":"tool_call","id":"tc_01a2cbd9-94f8-79e4-9571-a07b9113c2d7","name":"charge","input":{}}],"origin":{"route":"scripted:scripted","prefix":"t-YB6yd84hAwV-BOSAkdDr","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798716364026);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9537-706c-972a-58a5e5c2617e', '01a2cbd9-94f6-7dfc-995a-cb42cdeb573f', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', '01a2cbd9-9507-723b-a381-b8b63d40051b', '01a2cbd9-94fa-7b0a-a94f-9f0070cca3ea', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798716364086);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94fa-7b0a-a94f-9f0070cca3ea', '01a2cbd9-94f6-7dfc-995a-cb42cdeb573f', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', '01a2cbd9-9507-723b-a381-b8b63d40051b', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Evaluate the window above, drive by drive."}],"aside":true,"agent":"lan.evaluate"}', 1798716364021);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9508-74b2-86ec-cfc13c8abd19', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9515-7351-b81d-07d44e24f834', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798716364038);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-94fd-7cd8-b793-457e3309fcde', '01a2cbd9-94f6-7dfc-995a-cb42cdeb573f', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', '01a2cbd9-9537-706c-972a-58a68ba91f8b', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Draft the changes that the findings above support."}],"aside":true,"agent":"lan.propose"}', 1798716364021);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-951f-7e90-a394-971933928355', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9515-7351-b81d-07d44e24f834', '01a2cbd9-9508-74b2-86ec-cfc13c8abd19', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"providerId":"call_14_0","type":"tool_call","id":"tc_01a2cbd9-9519-79ed-8591-f2ab41ab6fa0","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"}}],"origin":{"route":"scripted:scripted","prefix":"VDyYp-aawoSdAJirBN0Kf2","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798716364062);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-9570-7692-bfd4-fa6236a052cc', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9515-7351-b81d-07d44e24f834', '01a2cbd9-951f-7e90-a394-971933928355', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cbd9-9519-79ed-8591-f2ab41ab6fa0","source":"tool:refund","text":"refunded","isError":false}]}', 1798716364143);
INSERT INTO fixture_schema.messages VALUES ('01a2cbd9-957a-7930-b5ee-5d007d1bd1f1', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-957a-7930-b5ee-5cff89bac5fb', NULL, NULL, 0, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"queued"}]}', 1798716364152);
INSERT INTO fixture_schema.migrations VALUES ('001-runs');
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-9360-7f20-aa51-9b1277be7698', '01a2cbd9-9323-7198-baa9-9f6f7cb597a1', '01a2cbd9-9341-79e1-bcf1-276bfeece2a4', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_0"', 'end', '"end"', NULL, 'provider', 102, 0, 0, 6, NULL, 0, NULL, NULL, '29sQN1-msg3tf-iRvRgYR3', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cbd9-9323-7198-baa9-9f703d6c93ce', 1, NULL, 329, NULL, '01a2cbd9-936c-73fd-b883-261685eac7f9', 1798716363613, 1798716363626, 1798716363627);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-93a6-762f-9ff4-1eadd08dec7f', '01a2cbd9-9384-7c8e-ad1b-f967464a641b', '01a2cbd9-939a-7dd8-86e3-1aef645c2ff2', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_1"', 'end', '"end"', NULL, 'provider', 103, 0, 0, 6, NULL, 0, NULL, NULL, 'c0cdNzYIRdlGdv1g9Og-Er', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cbd9-9384-7c8e-ad1b-f96802895397', 1, NULL, 331, NULL, '01a2cbd9-93ae-7467-987a-ba437f59de74', 1798716363685, 1798716363693, 1798716363693);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-93aa-795d-82f1-808e6f9b2e1f', '01a2cbd9-9377-7617-a1d6-c8c3196d7d08', '01a2cbd9-9389-731d-9ef6-6f4472033b87', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_2"', 'end', '"end"', NULL, 'provider', 656, 0, 0, 43, NULL, 0, NULL, NULL, 'jLfrFqiK9jSxygCgsL6rE6', '7Wga3JlNecKs9ubg7mih1w', '01a2cbd9-937c-7802-8367-576f6505a432', 1, NULL, 2268, NULL, '01a2cbd9-93b3-704a-b219-1f2df8e9a333', 1798716363688, 1798716363696, 1798716363698);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-93eb-7f16-bf4d-d119f4e11fc3', '01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', '01a2cbd9-93d4-7eb1-a904-b40d6e3bf301', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_3"', 'end', '"end"', NULL, 'provider', 670, 0, 0, 46, NULL, 0, NULL, NULL, '0HnTY473yVYyE0nfOwdmBn', '7Wga3JlNecKs9ubg7mih1w', '01a2cbd9-93bd-7c5c-8135-58dafce5fd36', 1, NULL, 2313, NULL, '01a2cbd9-93ef-7ed7-a982-5823c5b7c442', 1798716363754, 1798716363757, 1798716363757);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-9421-76c4-b55d-bf2161d89155', '01a2cbd9-9417-7da6-a233-047ca0b8f97b', '01a2cbd9-9420-7d33-9f63-c36002a86f9d', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_4"', 'end', '"end"', NULL, 'provider', 570, 0, 0, 3, NULL, 0, NULL, NULL, 'JILmPzzUhoWE1-etDooyYx', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-9417-7da6-a233-047d7e85b077', 1, NULL, 1522, NULL, '01a2cbd9-9424-79ab-ae5c-43454c22bd7d', 1798716363807, 1798716363811, 1798716363811);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-9433-7f44-83ef-3d015e5f4237', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-9432-7256-873d-3bfbf7f1aaca', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_5"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, 'SnGYOLS_s5W6nasEdTnV5n', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-942b-7d5a-aee7-a3d1ed32ef32', 1, NULL, 1524, NULL, '01a2cbd9-943b-77d0-b22d-156419a6e90e', 1798716363825, 1798716363829, 1798716363834);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-944a-70c6-987e-96e3fe31d3ed', '01a2cbd9-9443-7054-8c95-f4787c5364ce', '01a2cbd9-9449-711e-94f9-dcf1b8af0917', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_6"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 'eMhQMF-ImIz_ee7zgveu8P', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-9443-7054-8c95-f47984bf6a85', 1, NULL, 1523, NULL, '01a2cbd9-944f-7031-9436-72413647365e', 1798716363848, 1798716363851, 1798716363854);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-9466-745c-8791-477c9e98f249', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-9466-745c-8791-477b084126b9', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_7"', 'tool_calls', '"tool_calls"', NULL, 'provider', 570, 0, 0, 26, NULL, 0, NULL, NULL, '5oiYLFgWR-ZmIjh1K8dsnE', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-945e-7ab9-b58d-24853988069e', 1, NULL, 1522, NULL, '01a2cbd9-946a-799a-b56f-71a220dbd2e7', 1798716363877, 1798716363880, 1798716363881);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-9483-7748-933d-57dbc7ea551e', '01a2cbd9-946c-706e-9749-7b365c373bf2', '01a2cbd9-9482-75e1-897f-85c91cd76bbf', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_9"', 'end', '"end"', NULL, 'provider', 744, 0, 0, 3, NULL, 0, NULL, NULL, 'y1LaRudasQkWXkd0YKIfCd', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cbd9-946c-706e-9749-7b3732bbb224', 1, NULL, 1952, NULL, '01a2cbd9-9489-79c2-9f7a-5c77c1c35965', 1798716363905, 1798716363911, 1798716363912);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-947e-76c0-a6d4-995689efadaf', '01a2cbd9-946b-783a-b063-1d7a7e37bca7', '01a2cbd9-947e-76c0-a6d4-9955f814c59f', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_8"', 'tool_calls', '"tool_calls"', NULL, 'provider', 744, 0, 0, 14, NULL, 0, NULL, NULL, 'O_AF6FtQkkO8W2pFbLcHi9', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cbd9-946b-783a-b063-1d7ba0575597', 1, NULL, 1953, NULL, '01a2cbd9-9485-7eb2-b01c-cb5b1f0a3702', 1798716363900, 1798716363908, 1798716363908);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-94a8-7e49-a373-06f6b7f31029', '01a2cbd9-9486-7444-a902-ac60a914703d', '01a2cbd9-94a7-766e-98f9-e16a77a85683', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_10"', 'tool_calls', '"tool_calls"', NULL, 'provider', 745, 0, 0, 12, 3, 0, NULL, NULL, 'crnAv7elpnbpoDCJJUwkKL', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cbd9-9486-7444-a902-ac61b7067802', 1, NULL, 1954, NULL, '01a2cbd9-94ae-7026-9f63-50b9aa12c59e', 1798716363942, 1798716363946, 1798716363949);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-94d3-7597-b262-5915bc55ed73', '01a2cbd9-94c8-79d6-9ad5-04707f947c05', '01a2cbd9-94d2-7f66-ae0a-b2783f18b6b1', 'step', 1, 'scripted', 'scripted', 'failed', NULL, NULL, NULL, '"Busy"', 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '-SUZvx1MwH2WlZ1cU2QQgD', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-94c8-79d6-9ad5-047195113e8c', 1, NULL, 1523, NULL, NULL, 1798716363985, NULL, 1798716363992);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-94e2-74c8-9d9d-22598986f29c', '01a2cbd9-94d1-7b13-9263-a60118f64073', '01a2cbd9-94e1-7973-bcf2-24d13dfef4ec', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'kpOpFP_aAy02mpbjYJ_cIa', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-94d1-7b13-9263-a602289f3736', 1, NULL, 1524, NULL, NULL, 1798716364000, NULL, NULL);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-94ee-72af-938e-6d8202f8b8b5', '01a2cbd9-94e2-74c8-9d9d-225abaafb770', '01a2cbd9-94ee-72af-938e-6d812d9d519c', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_13"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 't-YB6yd84hAwV-BOSAkdDr', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-94e2-74c8-9d9d-225b087b8cfb', 1, NULL, 1523, NULL, '01a2cbd9-94fb-79f8-a637-553c5e7d96d2', 1798716364012, 1798716364023, 1798716364026);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-9515-7351-b81d-07d5506ec551', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9515-7351-b81d-07d44e24f834', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_14"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, 'VDyYp-aawoSdAJirBN0Kf2', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cbd9-9508-74b2-86ec-cfc13c8abd19', 1, NULL, 1524, NULL, '01a2cbd9-951f-7e90-a394-971933928355', 1798716364052, 1798716364055, 1798716364062);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-9530-7ff9-bb86-61ebf471b622', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', '01a2cbd9-9507-723b-a381-b8b63d40051b', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_15"', 'end', '"end"', NULL, 'provider', 443, 0, 0, 51, NULL, 0, NULL, NULL, 't6feWSfB6hagDKtwKWyAYO', 'WzHHNRf1FaO2_YnsB8xkA6', '01a2cbd9-94fa-7b0a-a94f-9f0070cca3ea', 1, NULL, 1612, NULL, '01a2cbd9-9537-706c-972a-58a5e5c2617e', 1798716364079, 1798716364084, 1798716364086);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cbd9-955c-7665-b073-41ddc8a02592', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', '01a2cbd9-9537-706c-972a-58a68ba91f8b', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'mqiT7NloV-PtObhQAc5WND', '3qec3hQXOQF4-FwRD6F6lZ', '01a2cbd9-94fd-7cd8-b793-457e3309fcde', 1, NULL, 2546, NULL, NULL, 1798716364123, NULL, NULL);
INSERT INTO fixture_schema.receipts VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9519-79ed-8591-f2ab41ab6fa0', 1, 'tool', 'done', '{"source":"tool:refund","text":"refunded"}', NULL, 1798716364143);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-9323-7198-baa9-9f6f7cb597a1', 'root', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9323-7198-baa9-9f6f7cb597a1', NULL, 'default', 'u1', 'lan', '{"agentDigest":"2kxY1fiU2UtIH7ZgUoCyaE","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cbd9-936c-73fd-b883-261685eac7f9"]}', '{"inputTokens":102,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cbd9-936c-73fd-b883-261685eac7f9', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798716363551, 1798716363582, 1798716363627);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-9384-7c8e-ad1b-f967464a641b', 'root', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-9384-7c8e-ad1b-f967464a641b', NULL, 'default', 'u1', 'lan', '{"agentDigest":"2kxY1fiU2UtIH7ZgUoCyaE","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cbd9-93ae-7467-987a-ba437f59de74"]}', '{"inputTokens":103,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cbd9-93ae-7467-987a-ba437f59de74', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798716363651, 1798716363673, 1798716363693);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-9377-7617-a1d6-c8c3196d7d08', 'background', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9377-7617-a1d6-c8c3196d7d08', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"MAtcNlaHLwhSo0A4bKd3ek","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cbd9-93b3-704a-b219-1f2df8e9a333"],"structured":true}', '{"inputTokens":656,"cacheReadTokens":0,"outputTokens":43,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cbd9-93b3-704a-b219-1f2df8e9a333', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798716483656, 1798716483656, 1798716363640, 1798716363656, 1798716363698);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-9443-7054-8c95-f4787c5364ce', 'root', '01a2cbd9-9442-76ca-913d-0726a5e2be74', '01a2cbd9-9443-7054-8c95-f4787c5364ce', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'unknown_outcome', NULL, 'unknown_outcome', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"unknown_outcome"},"historyValue":{},"context":{"runId":"run_01a2cbd9-9443-7054-8c95-f4787c5364ce","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"unknown_outcome","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"unknown_outcome"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-9449-711e-94f9-dcf1b8af0917","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cbd9-944c-7334-9259-af1a947ab503","write":true,"state":"unknown","round":2,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-944f-7031-9436-72413647365e', NULL, NULL, 8, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798716363842, 1798716363848, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', 'root', '01a2cbd9-942a-7ef5-8516-a98c0b61584e', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cbd9-942b-7d5a-aee7-a3d04d7988c9","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":1,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-9432-7256-873d-3bfbf7f1aaca","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cbd9-9437-7d3c-8ab3-e8f4f011ecd5","write":true,"state":"asking","round":0,"until":1799321163834}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-943b-77d0-b22d-156419a6e90e', NULL, NULL, 7, 3, 2, 1, 1, 0, true, false, NULL, 1799321163834, NULL, NULL, 1798716363819, 1798716363825, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', 'background', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"MAtcNlaHLwhSo0A4bKd3ek","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cbd9-93ef-7ed7-a982-5823c5b7c442"],"structured":true}', '{"inputTokens":670,"cacheReadTokens":0,"outputTokens":46,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cbd9-93ef-7ed7-a982-5823c5b7c442', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798716483730, 1798716483730, 1798716363707, 1798716363730, 1798716363757);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-9417-7da6-a233-047ca0b8f97b', 'root', '01a2cbd9-9416-7342-bde9-0bf43e83e9f1', '01a2cbd9-9417-7da6-a233-047ca0b8f97b', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cbd9-9424-79ab-ae5c-43454c22bd7d"]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cbd9-9424-79ab-ae5c-43454c22bd7d', NULL, NULL, 7, 2, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798716363799, 1798716363807, 1798716363811);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-945e-7ab9-b58d-248402c5780b', 'root', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_children', NULL, 'children', '{"childUsage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0},"receivedIds":[]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":26,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":2}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cbd9-945e-7ab9-b58d-248402c5780b","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":747,"modelCalls":1,"children":1},"lent":{"modelCalls":83,"toolCalls":332,"children":11},"slots":8,"slotsLent":3,"unadmitted":[],"liveChildren":["run_01a2cbd9-946b-783a-b063-1d7a7e37bca7"],"handedOff":["run_01a2cbd9-946c-706e-9749-7b365c373bf2"],"queued":{"inputs":0,"handoffs":1},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-9466-745c-8791-477b084126b9","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cbd9-9469-729b-ab13-836e9ca680f3","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cbd9-946b-783a-b063-1d7a7e37bca7":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cbd9-946b-783a-b063-1d7a7e37bca7","agent":"clerk","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836e9ca680f3","background":false,"share":{"modelCalls":83,"toolCalls":332,"children":11},"slots":3,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false},"run_01a2cbd9-946c-706e-9749-7b365c373bf2":{"snapshot":{"status":"active","value":"handed_off","historyValue":{},"context":{"childId":"run_01a2cbd9-946c-706e-9749-7b365c373bf2","agent":"clerk","toolCallId":"tc_01a2cbd9-9469-729b-ab13-836f3a10f39d","background":true,"share":{"modelCalls":83,"toolCalls":333,"children":11},"slots":2,"headId":"msg_01a2cbd9-9489-79c2-9f7a-5c77c1c35965"},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cbd9-946d-7380-82eb-d608657dc84e', NULL, NULL, 12, 3, 2, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798716363869, 1798716363877, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-957a-7930-b5ee-5cff89bac5fb', 'root', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-957a-7930-b5ee-5cff89bac5fb', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[],"narrowed":"lylPBcNgOIGmRm54frhybd"}', 'queued', NULL, 'queue', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, NULL, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, false, false, NULL, NULL, NULL, NULL, 1798716364152, NULL, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-946b-783a-b063-1d7a7e37bca7', 'child', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-945e-7ab9-b58d-248402c5780b', 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_children', NULL, 'children', '{}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":14,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cbd9-946b-783a-b063-1d7a7e37bca7","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"spent":{},"lent":{"modelCalls":41,"toolCalls":165,"children":5},"slots":3,"slotsLent":1,"unadmitted":[],"liveChildren":["run_01a2cbd9-9486-7444-a902-ac60a914703d"],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-947e-76c0-a6d4-9955f814c59f","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cbd9-9485-7eb2-b01c-cb5a6e0b4db9","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cbd9-9486-7444-a902-ac60a914703d":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cbd9-9486-7444-a902-ac60a914703d","agent":"clerk","toolCallId":"tc_01a2cbd9-9485-7eb2-b01c-cb5a6e0b4db9","background":false,"share":{"modelCalls":41,"toolCalls":165,"children":5},"slots":1,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cbd9-9485-7eb2-b01c-cb5b1f0a3702', NULL, NULL, 8, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798716363881, 1798716363900, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-946c-706e-9749-7b365c373bf2', 'child', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-945e-7ab9-b58d-248402c5780b', 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"depth":2,"modelCalls":83,"toolCalls":333,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cbd9-9489-79c2-9f7a-5c77c1c35965"],"handoff":{"runId":"run_01a2cbd9-946c-706e-9749-7b365c373bf2","agent":"clerk","status":"completed","reason":"answered","conclusion":"Done: hello","evidenceIds":[],"artifactIds":[],"unfinished":[],"errors":[],"usage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}}}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cbd9-9489-79c2-9f7a-5c77c1c35965', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798716363881, 1798716363905, 1798716363912);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-9486-7444-a902-ac60a914703d', 'child', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-946b-783a-b063-1d7a7e37bca7', 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":745,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cbd9-9486-7444-a902-ac60a914703d","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"spent":{},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-94a7-766e-98f9-e16a77a85683","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cbd9-94ab-7c3c-9932-16a96bbacf2e","write":true,"state":"asking","round":0,"until":1799321163949}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-94ae-7026-9f63-50b9aa12c59e', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, 1799321163949, NULL, NULL, 1798716363908, 1798716363942, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-94c8-79d6-9ad5-04707f947c05', 'root', '01a2cbd9-94c6-789a-9346-3135c3cc0849', '01a2cbd9-94c8-79d6-9ad5-04707f947c05', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'backoff', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cbd9-94c8-79d6-9ad5-04707f947c05","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"backoff","historyValue":{},"context":{"turnId":"turn_01a2cbd9-94d2-7f66-ae0a-b2783f18b6b1","modelCallId":null,"route":0,"step":{"attempts":1,"failures":1,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":1798716663992,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-94c8-79d6-9ad5-047195113e8c', NULL, NULL, 5, 2, 1, 0, 0, 0, true, false, NULL, 1798716663992, NULL, NULL, 1798716363974, 1798716363985, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-94e2-74c8-9d9d-225abaafb770', 'root', '01a2cbd9-94df-7477-9ef5-e0e76eec0253', '01a2cbd9-94e2-74c8-9d9d-225abaafb770', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'tool', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cbd9-94e2-74c8-9d9d-225abaafb770","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"executing"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-94ee-72af-938e-6d812d9d519c","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cbd9-94f8-79e4-9571-a07b9113c2d7","write":true,"state":"running","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-94fb-79f8-a637-553c5e7d96d2', NULL, NULL, 6, 2, 1, 0, 0, 0, true, false, 'worker_01a2cbd9-92c4-7b37-a5dc-276be30237fe', 1798716379010, NULL, NULL, 1798716363999, 1798716364012, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-94d1-7b13-9263-a60118f64073', 'root', '01a2cbd9-94cf-7e18-b381-9cce1be2684e', '01a2cbd9-94d1-7b13-9263-a60118f64073', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'model', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cbd9-94d1-7b13-9263-a60118f64073","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-94e1-7973-bcf2-24d13dfef4ec","modelCallId":"mc_01a2cbd9-94e2-74c8-9d9d-22598986f29c","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-94d1-7b13-9263-a602289f3736', '01a2cbd9-94e2-74c8-9d9d-22598986f29c', '"Half of an "', 4, 1, 1, 0, 0, 0, true, false, 'worker_01a2cbd9-92c4-7b37-a5dc-276be30237fe', 1798716378997, NULL, NULL, 1798716363983, 1798716364000, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-94f3-746c-b323-ebcc16cb966d', 'background', '01a2cbd9-94f6-7dfc-995a-cb42cdeb573f', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', NULL, 'default', 'u1', 'lan.evaluate', '{"agentDigest":"aOuPjCBlLrZ5FM9N3n4vtp","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"grants":[]}', 'running', NULL, 'model', '{"answerIds":["msg_01a2cbd9-9537-706c-972a-58a5e5c2617e"],"structured":true}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cbd9-94f3-746c-b323-ebcc16cb966d","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"spent":{},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":2,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cbd9-9537-706c-972a-58a68ba91f8b","modelCallId":"mc_01a2cbd9-955c-7665-b073-41ddc8a02592","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-94fd-7cd8-b793-457e3309fcde', '01a2cbd9-955c-7665-b073-41ddc8a02592', NULL, 9, 4, 1, 0, 0, 0, true, false, 'worker_01a2cbd9-92c4-7b37-a5dc-276be30237fe', 1798716379033, 1798716964038, 1798716964038, 1798716364021, 1798716364038, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cbd9-9508-74b2-86ec-cfc008f4c523', 'root', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'paused', NULL, 'pause', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"paused"},"historyValue":{},"context":{"runId":"run_01a2cbd9-9508-74b2-86ec-cfc008f4c523","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"step","answered":false,"pause":"tree","ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"held","historyValue":{},"context":{"turnId":"turn_01a2cbd9-9515-7351-b81d-07d44e24f834","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cbd9-9570-7692-bfd4-fa6236a052cc', NULL, NULL, 13, 7, 4, 3, 3, 0, true, false, NULL, NULL, NULL, NULL, 1798716364038, 1798716364052, NULL);
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'fact: Likes tea', '7zWg9tn4SkZVQBpnM8fGrm', '01a2cbd9-931f-7a7a-ba04-5348df465fde', '01a2cbd9-9323-7198-baa9-9f6f7cb597a1', '01a2cbd9-9323-7198-baa9-9f703d6c93ce');
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'secret: Has asthma', 'f_SVnX0CUKObrCUHfFuDYf', '01a2cbd9-9383-702e-8d0a-bbf989256ba2', '01a2cbd9-9384-7c8e-ad1b-f967464a641b', '01a2cbd9-9384-7c8e-ad1b-f96802895397');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'hello', 'eIevG_MefvSfvrLLyRxmxP', '01a2cbd9-9416-7342-bde9-0bf43e83e9f1', '01a2cbd9-9417-7da6-a233-047ca0b8f97b', '01a2cbd9-9417-7da6-a233-047d7e85b077');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'approval', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cbd9-942a-7ef5-8516-a98c0b61584e', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-942b-7d5a-aee7-a3d1ed32ef32');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'unknown', 'W6O0HXyVaXxbawGhnLRuVU', '01a2cbd9-9442-76ca-913d-0726a5e2be74', '01a2cbd9-9443-7054-8c95-f4787c5364ce', '01a2cbd9-9443-7054-8c95-f47984bf6a85');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'tree', '2OgmG628WIIWsDJh8Rk5wd', '01a2cbd9-945d-7215-80f8-8868d7b79bb2', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-945e-7ab9-b58d-24853988069e');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'behind the approval', 'lD8EQStWaJiJA7_RiQuYpv', '01a2cbd9-942a-7ef5-8516-a98c0b61584e', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-94bb-7fc9-92bb-19af058e7a6c');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'backoff', 'CNa-MV7s7GAfYCMrjqmq02', '01a2cbd9-94c6-789a-9346-3135c3cc0849', '01a2cbd9-94c8-79d6-9ad5-04707f947c05', '01a2cbd9-94c8-79d6-9ad5-047195113e8c');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'streaming', 'BDs3mwNRJnhg1GV7nykSMn', '01a2cbd9-94cf-7e18-b381-9cce1be2684e', '01a2cbd9-94d1-7b13-9263-a60118f64073', '01a2cbd9-94d1-7b13-9263-a602289f3736');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'writing', 'Nm4OrYo1jooU_jRxVFZcfl', '01a2cbd9-94df-7477-9ef5-e0e76eec0253', '01a2cbd9-94e2-74c8-9d9d-225abaafb770', '01a2cbd9-94e2-74c8-9d9d-225b087b8cfb');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'paused', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9508-74b2-86ec-cfc13c8abd19');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'queued', 'LPK_SmHSaV0fAmQTqrINlk', '01a2cbd9-9506-7a5d-b664-d56ce243724c', '01a2cbd9-957a-7930-b5ee-5cff89bac5fb', '01a2cbd9-957a-7930-b5ee-5d007d1bd1f1');
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-9437-7d3c-8ab3-e8f4f011ecd5', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-9432-7256-873d-3bfbf7f1aaca', '01a2cbd9-943b-77d0-b22d-156419a6e90e', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798716363834, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-944c-7334-9259-af1a947ab503', '01a2cbd9-9443-7054-8c95-f4787c5364ce', '01a2cbd9-9449-711e-94f9-dcf1b8af0917', '01a2cbd9-944f-7031-9436-72413647365e', NULL, '"ship"', 'write', 'unknown_outcome', 1, 'granted', '"a granted write"', '"It threw an error that does not prove that it failed: socket hang up"', 1798716363854, 1798716363854, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-9469-729b-ab13-836e9ca680f3', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-9466-745c-8791-477b084126b9', '01a2cbd9-946a-799a-b56f-71a220dbd2e7', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798716363881, 1798716363881, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-9469-729b-ab13-836f3a10f39d', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-9466-745c-8791-477b084126b9', '01a2cbd9-946a-799a-b56f-71a220dbd2e7', '01a2cbd9-946d-7380-82eb-d608657dc84e', '"delegate"', 'read', 'succeeded', 1, 'granted', '"a granted read"', NULL, 1798716363881, 1798716363881, 1798716363881);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-9485-7eb2-b01c-cb5a6e0b4db9', '01a2cbd9-946b-783a-b063-1d7a7e37bca7', '01a2cbd9-947e-76c0-a6d4-9955f814c59f', '01a2cbd9-9485-7eb2-b01c-cb5b1f0a3702', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798716363908, 1798716363908, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-94ab-7c3c-9932-16a96bbacf2e', '01a2cbd9-9486-7444-a902-ac60a914703d', '01a2cbd9-94a7-766e-98f9-e16a77a85683', '01a2cbd9-94ae-7026-9f63-50b9aa12c59e', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798716363949, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-94f8-79e4-9571-a07b9113c2d7', '01a2cbd9-94e2-74c8-9d9d-225abaafb770', '01a2cbd9-94ee-72af-938e-6d812d9d519c', '01a2cbd9-94fb-79f8-a637-553c5e7d96d2', NULL, '"charge"', 'write', 'running', 1, 'granted', '"a granted write"', NULL, 1798716364026, 1798716364026, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cbd9-9519-79ed-8591-f2ab41ab6fa0', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9515-7351-b81d-07d44e24f834', '01a2cbd9-951f-7e90-a394-971933928355', '01a2cbd9-9570-7692-bfd4-fa6236a052cc', '"refund"', 'write', 'succeeded', 1, 'ask', '"a write that needs approval"', NULL, 1798716364062, 1798716364141, 1798716364143);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9341-79e1-bcf1-276bfeece2a4', '01a2cbd9-9323-7198-baa9-9f6f7cb597a1', '01a2cbd9-9323-7198-baa9-9f703d6c93ce', 'completed', 'answered', '["msg_01a2cbd9-936c-73fd-b883-261685eac7f9"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798716363582, 1798716363627);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-939a-7dd8-86e3-1aef645c2ff2', '01a2cbd9-9384-7c8e-ad1b-f967464a641b', '01a2cbd9-9384-7c8e-ad1b-f96802895397', 'completed', 'answered', '["msg_01a2cbd9-93ae-7467-987a-ba437f59de74"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798716363673, 1798716363693);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9389-731d-9ef6-6f4472033b87', '01a2cbd9-9377-7617-a1d6-c8c3196d7d08', '01a2cbd9-937c-7802-8367-576f6505a432', 'completed', 'answered', '["msg_01a2cbd9-93b3-704a-b219-1f2df8e9a333"]', '[]', 1798716363656, 1798716363698);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-93d4-7eb1-a904-b40d6e3bf301', '01a2cbd9-93bb-7152-b62e-7bb33dd6a3bc', '01a2cbd9-93bd-7c5c-8135-58dafce5fd36', 'completed', 'answered', '["msg_01a2cbd9-93ef-7ed7-a982-5823c5b7c442"]', '["mv_01a2cbd9-93d5-7636-b018-23fd00572875"]', 1798716363730, 1798716363757);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9420-7d33-9f63-c36002a86f9d', '01a2cbd9-9417-7da6-a233-047ca0b8f97b', '01a2cbd9-9417-7da6-a233-047d7e85b077', 'completed', 'answered', '["msg_01a2cbd9-9424-79ab-ae5c-43454c22bd7d"]', '[]', 1798716363807, 1798716363811);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9432-7256-873d-3bfbf7f1aaca', '01a2cbd9-942b-7d5a-aee7-a3d04d7988c9', '01a2cbd9-942b-7d5a-aee7-a3d1ed32ef32', 'running', NULL, '[]', '[]', 1798716363825, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9449-711e-94f9-dcf1b8af0917', '01a2cbd9-9443-7054-8c95-f4787c5364ce', '01a2cbd9-9443-7054-8c95-f47984bf6a85', 'running', NULL, '[]', '[]', 1798716363848, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9466-745c-8791-477b084126b9', '01a2cbd9-945e-7ab9-b58d-248402c5780b', '01a2cbd9-945e-7ab9-b58d-24853988069e', 'running', NULL, '[]', '[]', 1798716363877, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-947e-76c0-a6d4-9955f814c59f', '01a2cbd9-946b-783a-b063-1d7a7e37bca7', '01a2cbd9-946b-783a-b063-1d7ba0575597', 'running', NULL, '[]', '[]', 1798716363900, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9482-75e1-897f-85c91cd76bbf', '01a2cbd9-946c-706e-9749-7b365c373bf2', '01a2cbd9-946c-706e-9749-7b3732bbb224', 'completed', 'answered', '["msg_01a2cbd9-9489-79c2-9f7a-5c77c1c35965"]', '[]', 1798716363905, 1798716363912);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-94a7-766e-98f9-e16a77a85683', '01a2cbd9-9486-7444-a902-ac60a914703d', '01a2cbd9-9486-7444-a902-ac61b7067802', 'running', NULL, '[]', '[]', 1798716363942, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-94d2-7f66-ae0a-b2783f18b6b1', '01a2cbd9-94c8-79d6-9ad5-04707f947c05', '01a2cbd9-94c8-79d6-9ad5-047195113e8c', 'running', NULL, '[]', '[]', 1798716363985, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-94e1-7973-bcf2-24d13dfef4ec', '01a2cbd9-94d1-7b13-9263-a60118f64073', '01a2cbd9-94d1-7b13-9263-a602289f3736', 'running', NULL, '[]', '[]', 1798716364000, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-94ee-72af-938e-6d812d9d519c', '01a2cbd9-94e2-74c8-9d9d-225abaafb770', '01a2cbd9-94e2-74c8-9d9d-225b087b8cfb', 'running', NULL, '[]', '[]', 1798716364012, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9515-7351-b81d-07d44e24f834', '01a2cbd9-9508-74b2-86ec-cfc008f4c523', '01a2cbd9-9508-74b2-86ec-cfc13c8abd19', 'running', NULL, '[]', '[]', 1798716364052, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9507-723b-a381-b8b63d40051b', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', '01a2cbd9-94fa-7b0a-a94f-9f0070cca3ea', 'completed', 'answered', '["msg_01a2cbd9-9537-706c-972a-58a5e5c2617e"]', '["mv_01a2cbd9-93d5-7636-b018-23fd00572875","refl_01a2cbd9-9377-7617-a1d6-c8c4f8c7725c","refl_01a2cbd9-93bb-7152-b62e-7bb40691b70d"]', 1798716364038, 1798716364086);
INSERT INTO fixture_schema.turns VALUES ('01a2cbd9-9537-706c-972a-58a68ba91f8b', '01a2cbd9-94f3-746c-b323-ebcc16cb966d', '01a2cbd9-94fd-7cd8-b793-457e3309fcde', 'running', NULL, '[]', '["mv_01a2cbd9-93d5-7636-b018-23fd00572875","refl_01a2cbd9-9377-7617-a1d6-c8c4f8c7725c","refl_01a2cbd9-93bb-7152-b62e-7bb40691b70d"]', 1798716364086, NULL);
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
CREATE INDEX conversations_tenant_id_idx ON fixture_schema.conversations USING btree (tenant, id) WHERE (tenant IS NOT NULL);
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
CREATE INDEX runs_agent_id_idx ON fixture_schema.runs USING btree (agent, id) WHERE (agent IS NOT NULL);
CREATE INDEX runs_conversation_id_id_idx ON fixture_schema.runs USING btree (conversation_id, id) WHERE (conversation_id IS NOT NULL);
CREATE INDEX runs_kind_id_idx ON fixture_schema.runs USING btree (kind, id) WHERE (kind <> 'root'::text);
CREATE INDEX runs_ready ON fixture_schema.runs USING btree (tenant, id) WHERE ready;
CREATE INDEX runs_root_id_idx ON fixture_schema.runs USING btree (root_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX runs_status_id_idx ON fixture_schema.runs USING btree (status, id) WHERE (status <> 'completed'::text);
CREATE INDEX runs_stopping ON fixture_schema.runs USING btree (stop_at) WHERE ((stop_at IS NOT NULL) AND (wake_at IS NOT NULL));
CREATE INDEX runs_tenant_id_idx ON fixture_schema.runs USING btree (tenant, id) WHERE (tenant IS NOT NULL);
CREATE INDEX runs_tenant_user_id_id_idx ON fixture_schema.runs USING btree (tenant, user_id, id) WHERE (user_id IS NOT NULL);
CREATE INDEX runs_waking ON fixture_schema.runs USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX send_keys_conversation_id_idx ON fixture_schema.send_keys USING btree (conversation_id);
CREATE INDEX tool_calls_id_idx ON fixture_schema.tool_calls USING btree (id) WHERE (doubt IS NOT NULL);
CREATE TRIGGER memory_conversation_deleted AFTER DELETE ON fixture_schema.conversations FOR EACH ROW WHEN ((old.user_id IS NOT NULL)) EXECUTE FUNCTION fixture_schema.memory_conversation_deleted();
ALTER TABLE ONLY fixture_schema.memory_versions
    ADD CONSTRAINT memory_versions_memory_id_fkey FOREIGN KEY (memory_id) REFERENCES fixture_schema.memories(id) ON DELETE CASCADE;
