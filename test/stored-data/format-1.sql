-- written at 1798719284642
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
CREATE FUNCTION fixture_schema.commit_runs(heads text, head_ids uuid[], claims text, born uuid[], lock_conversations uuid[], lock_runs uuid[], inbox_readers uuid[], ended_roots text, new_conversations text, new_runs text, new_messages text, new_turns text, new_model_calls text, new_tool_calls text, new_receipts text, new_approvals text, new_events text, signals text, new_send_keys text) RETURNS json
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
    refused := "fixture_schema".refusals(claims, born, new_send_keys);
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
    if not found then return "fixture_schema".refusals(heads, null, null); end if;
  end if;
  if inbox_readers is not null then delete from "fixture_schema".inbox where run_id = any(inbox_readers); end if;
  
  if new_send_keys is not null then
    insert into "fixture_schema".send_keys select * from (select f[1]::text as tenant, f[2]::text as user_id, f[3]::text as key, f[4]::text as digest, f[5]::uuid as conversation_id, f[6]::uuid as run_id, f[7]::uuid as message_id from (select string_to_array(unnest(string_to_array(new_send_keys, chr(30))), chr(31), chr(29)) as f) packed) fresh order by tenant, user_id, key;
  end if;
  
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
CREATE FUNCTION fixture_schema.refusals(claims text, born uuid[], keys text) RETURNS json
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
        when r.id is null then case
          when array_position(born, h.id) is null then 'fenced'
          when h.id = any(array(
            select k.run_id from (select f[1]::text as tenant, f[2]::text as user_id, f[3]::text as key, f[4]::text as digest, f[5]::uuid as conversation_id, f[6]::uuid as run_id, f[7]::uuid as message_id from (select string_to_array(unnest(string_to_array(keys, chr(30))), chr(31), chr(29)) as f) packed) k
            where exists (select from "fixture_schema".send_keys where (tenant, user_id, key) = (k.tenant, k.user_id, k.key) offset 0)
          )) then 'duplicate' end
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
INSERT INTO fixture_schema.approvals VALUES ('01a2cc06-1adc-79d7-ae84-38be9ac0861c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad0-712d-8265-0b2b945f515c', '01a2cc06-1adb-711b-b846-a3907b68ef19', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798719281883, 1799324081883, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cc06-1b17-707f-9a50-9c6e5d9c34dc', '01a2cc06-1b00-720d-b64c-b907c96c3333', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1b14-7367-abcd-3eb72f1dd271', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'pending', NULL, NULL, 1798719281942, 1799324081942, NULL);
INSERT INTO fixture_schema.approvals VALUES ('01a2cc06-1b43-7083-b09b-8b501473b307', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b43-7083-b09b-8b4eba283b9b', 'default', NULL, 'refund', 'rgiQhWbnuP02wS19cuWQIs', '{"cents":5,"note":"周天\u0000\ud800"}', '"a write that needs approval"', 'operator', 'approved', 'ops', NULL, 1798719281986, 1799324081986, 1798719282022);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1a27-73f8-89b7-89c03cb347f7', 'default', 'u1', 'lan', '"fact: Likes tea"', '01a2cc06-1a53-7e80-b5c9-aac91b1bcfe7', NULL, 1798719281702, 1798719281751);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1a60-780a-a702-71601872a937', 'default', 'u1', 'lan', '"secret: Has asthma"', '01a2cc06-1a7b-72af-80b4-520e81768729', NULL, 1798719281759, 1798719281793);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1ac4-706f-9096-63ab350bd099', 'default', NULL, 'clerk', '"hello"', '01a2cc06-1acd-7878-8300-686d2d179ce6', NULL, 1798719281860, 1798719281870);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1ad0-712d-8265-0b2b945f515c', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cc06-1ad0-712d-8265-0b2c16ca9409', 1798719281871, 1798719281871);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1ae3-70ca-a636-f1e842cbaa45', 'default', NULL, 'clerk', '"unknown"', NULL, '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', 1798719281890, 1798719281890);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1aed-7d94-9a0b-598e92e9171c', 'default', NULL, 'clerk', '"tree"', NULL, '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', 1798719281900, 1798719281900);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1b22-7044-93f4-e7321abadf47', 'default', NULL, 'clerk', '"backoff"', NULL, '01a2cc06-1b22-7044-93f4-e733122ee0b2', 1798719281953, 1798719281953);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1b2b-7e2f-b39e-0cb23787e186', 'default', NULL, 'clerk', '"streaming"', NULL, '01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', 1798719281962, 1798719281962);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1b2f-7d19-b559-c023924fe7a3', 'default', NULL, 'clerk', '"writing"', NULL, '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', 1798719281967, 1798719281967);
INSERT INTO fixture_schema.conversations VALUES ('01a2cc06-1b40-7bb0-9419-2020f1cbac79', 'default', NULL, 'clerk', '"approval"', NULL, '01a2cc06-1b40-7bb0-9419-2021ea698c73', 1798719281983, 1798719282055);
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a27-73f8-89b7-89c13112dee5', 3, 1798719281706, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1a2d-7129-874e-2985eebf5ea3"},{"type":"input.taken","messageId":"msg_01a2cc06-1a27-73f8-89b7-89c2bd5cb474","turnId":"turn_01a2cc06-1a2d-7129-874e-2985eebf5ea3"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a27-73f8-89b7-89c13112dee5', 4, 1798719281739, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cc06-1a4d-7c2c-8c4a-54daa29646ea"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a27-73f8-89b7-89c13112dee5', 7, 1798719281747, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1a4d-7c2c-8c4a-54daa29646ea","status":"completed","messageId":"msg_01a2cc06-1a53-7e80-b5c9-aac91b1bcfe7"},{"type":"turn.completed","turnId":"turn_01a2cc06-1a2d-7129-874e-2985eebf5ea3"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a60-780a-a702-7161d9a7a2c1', 3, 1798719281760, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1a61-7d76-ad4d-9addf4287d24"},{"type":"input.taken","messageId":"msg_01a2cc06-1a60-780a-a702-716289bdf18b","turnId":"turn_01a2cc06-1a61-7d76-ad4d-9addf4287d24"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a5b-78f4-bfa0-32882ba43c90', 3, 1798719281767, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1a68-71b8-9ae8-602a950fa5b4"},{"type":"input.taken","messageId":"msg_01a2cc06-1a5d-711e-8cd6-02cb43426d18","turnId":"turn_01a2cc06-1a68-71b8-9ae8-602a950fa5b4"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a60-780a-a702-7161d9a7a2c1', 4, 1798719281780, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cc06-1a75-7fc1-858b-b6e3451cff6e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a5b-78f4-bfa0-32882ba43c90', 4, 1798719281782, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cc06-1a78-72c5-a27c-8ac5b53154bf"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a60-780a-a702-7161d9a7a2c1', 7, 1798719281786, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1a75-7fc1-858b-b6e3451cff6e","status":"completed","messageId":"msg_01a2cc06-1a7b-72af-80b4-520e81768729"},{"type":"turn.completed","turnId":"turn_01a2cc06-1a61-7d76-ad4d-9addf4287d24"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a5b-78f4-bfa0-32882ba43c90', 7, 1798719281789, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1a78-72c5-a27c-8ac5b53154bf","status":"completed","messageId":"msg_01a2cc06-1a7e-7eb9-8791-120dcf1a1bd7"},{"type":"turn.completed","turnId":"turn_01a2cc06-1a68-71b8-9ae8-602a950fa5b4"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a86-7537-865a-19aac7c02df8', 3, 1798719281813, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1a96-73f0-9b55-a00955f156b9"},{"type":"input.taken","messageId":"msg_01a2cc06-1a89-733d-bb9f-6af2ce0ec557","turnId":"turn_01a2cc06-1a96-73f0-9b55-a00955f156b9"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a86-7537-865a-19aac7c02df8', 4, 1798719281828, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cc06-1aa5-77ab-a938-78285836e8fb"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1a86-7537-865a-19aac7c02df8', 7, 1798719281836, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1aa5-77ab-a938-78285836e8fb","status":"completed","messageId":"msg_01a2cc06-1aac-78d1-9bfb-699c94a17bfe"},{"type":"turn.completed","turnId":"turn_01a2cc06-1a96-73f0-9b55-a00955f156b9"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1ac4-706f-9096-63ac955d0dab', 4, 1798719281860, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1ac5-79f3-a0a7-c2154a2c9e96"},{"type":"input.taken","messageId":"msg_01a2cc06-1ac5-79f3-a0a7-c214f81c169b","turnId":"turn_01a2cc06-1ac5-79f3-a0a7-c2154a2c9e96"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1ac6-7944-bd1b-6ff6c8fc35dc"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1ac4-706f-9096-63ac955d0dab', 7, 1798719281868, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1ac6-7944-bd1b-6ff6c8fc35dc","status":"completed","messageId":"msg_01a2cc06-1acd-7878-8300-686d2d179ce6"},{"type":"turn.completed","turnId":"turn_01a2cc06-1ac5-79f3-a0a7-c2154a2c9e96"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1ad0-712d-8265-0b2c16ca9409', 4, 1798719281872, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1ad1-7837-b8a7-a4f55de2749a"},{"type":"input.taken","messageId":"msg_01a2cc06-1ad0-712d-8265-0b2d9cde8bcf","turnId":"turn_01a2cc06-1ad1-7837-b8a7-a4f55de2749a"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1ad1-7837-b8a7-a4f6aee4d62c"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1ad0-712d-8265-0b2c16ca9409', 7, 1798719281883, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1ad1-7837-b8a7-a4f6aee4d62c","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cc06-1adc-79d7-ae84-38be9ac0861c","toolCallId":"tc_01a2cc06-1adb-711b-b846-a3907b68ef19","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', 4, 1798719281891, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1ae3-70ca-a636-f1eb8e96c84e"},{"type":"input.taken","messageId":"msg_01a2cc06-1ae3-70ca-a636-f1eabfdbb442","turnId":"turn_01a2cc06-1ae3-70ca-a636-f1eb8e96c84e"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1ae4-785e-bf7e-458f1d46696e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', 6, 1798719281893, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1ae4-785e-bf7e-458f1d46696e","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cc06-1ae6-7f92-aeaf-7032dd5df1e4","name":"ship"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', 8, 1798719281897, 'live.unknown_outcome', 'tools.unknown_outcome', '[{"type":"tool.unknown","toolCallId":"tc_01a2cc06-1ae6-7f92-aeaf-7032dd5df1e4","name":"ship","reconciling":false},{"type":"run.waiting","status":"unknown_outcome"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1aed-7d94-9a0b-598f0b4818d9', 4, 1798719281900, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1aed-7d94-9a0b-5991d4bfba95"},{"type":"input.taken","messageId":"msg_01a2cc06-1aed-7d94-9a0b-5990d07c8bf5","turnId":"turn_01a2cc06-1aed-7d94-9a0b-5991d4bfba95"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1aee-713a-bb5b-e7393148b867"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1aed-7d94-9a0b-598f0b4818d9', 11, 1798719281904, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1aee-713a-bb5b-e7393148b867","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa544c41b50","name":"delegate"},{"type":"tool.started","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa633384bd4","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cc06-1af1-7bd3-be72-28b9974082ea","agent":"clerk","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa544c41b50","background":false},{"type":"child.spawned","childRunId":"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe","agent":"clerk","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa633384bd4","background":true},{"type":"tool.completed","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa633384bd4","name":"delegate","status":"succeeded"},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1af1-7bd3-be72-28b9974082ea', 4, 1798719281914, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1afb-79ad-8226-6a5f2db15be0"},{"type":"input.taken","messageId":"msg_01a2cc06-1af1-7bd3-be72-28ba3550d6cf","turnId":"turn_01a2cc06-1afb-79ad-8226-6a5f2db15be0"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1afb-79ad-8226-6a60b4e44859"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1af1-7bd3-be72-28bb6cec46fe', 4, 1798719281915, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1afc-7ef1-b2a1-a423943749d8"},{"type":"input.taken","messageId":"msg_01a2cc06-1af1-7bd3-be72-28bcd930b50e","turnId":"turn_01a2cc06-1afc-7ef1-b2a1-a423943749d8"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1afc-7ef1-b2a1-a4248b57f92e"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1af1-7bd3-be72-28b9974082ea', 8, 1798719281919, 'live.waiting_children', 'tools.children', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1afb-79ad-8226-6a60b4e44859","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cc06-1b00-720d-b64c-b9050758f705","name":"delegate"},{"type":"child.spawned","childRunId":"run_01a2cc06-1b00-720d-b64c-b907c96c3333","agent":"clerk","toolCallId":"tc_01a2cc06-1b00-720d-b64c-b9050758f705","background":false},{"type":"run.waiting","status":"waiting_children"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1af1-7bd3-be72-28bb6cec46fe', 7, 1798719281921, 'completed', NULL, '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1afc-7ef1-b2a1-a4248b57f92e","status":"completed","messageId":"msg_01a2cc06-1b02-706d-98d5-39d19d3cf36b"},{"type":"turn.completed","turnId":"turn_01a2cc06-1afc-7ef1-b2a1-a423943749d8"},{"type":"run.completed","reason":"answered","stage":null,"unverified":[]}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b40-7bb0-9419-2021ea698c73', 10, 1798719282043, 'live.running', 'tools.judging', '[{"type":"run.requested","request":"pause","by":"ops"},{"type":"approval.decided","approvalId":"apr_01a2cc06-1b43-7083-b09b-8b501473b307","toolCallId":"tc_01a2cc06-1b43-7083-b09b-8b4eba283b9b","status":"approved","by":"ops"},{"type":"run.resumed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1aed-7d94-9a0b-598f0b4818d9', 12, 1798719281932, 'live.waiting_children', 'tools.children', '[{"type":"child.ended","childRunId":"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe","status":"completed","reason":"answered"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b00-720d-b64c-b907c96c3333', 7, 1798719281942, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1b0f-725f-b5be-33f473258377","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cc06-1b17-707f-9a50-9c6e5d9c34dc","toolCallId":"tc_01a2cc06-1b14-7367-abcd-3eb72f1dd271","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b2f-7d19-b559-c024ef92ebcc', 6, 1798719281970, 'live.running', 'tools.executing', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1b30-7ae6-9ab4-681cbab36ae6","status":"completed"},{"type":"tool.started","toolCallId":"tc_01a2cc06-1b33-724f-832d-c39e61582e86","name":"charge"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b40-7bb0-9419-2021ea698c73', 4, 1798719281984, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1b40-7bb0-9419-2023ca0bc8d0"},{"type":"input.taken","messageId":"msg_01a2cc06-1b40-7bb0-9419-202245f6ae12","turnId":"turn_01a2cc06-1b40-7bb0-9419-2023ca0bc8d0"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1b41-7bcb-976b-c04c146d86cc"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b40-7bb0-9419-2021ea698c73', 7, 1798719281986, 'live.waiting_approval', 'tools.approval', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1b41-7bcb-976b-c04c146d86cc","status":"completed"},{"type":"approval.requested","approvalId":"apr_01a2cc06-1b43-7083-b09b-8b501473b307","toolCallId":"tc_01a2cc06-1b43-7083-b09b-8b4eba283b9b","name":"refund"},{"type":"run.waiting","status":"waiting_approval"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b00-720d-b64c-b907c96c3333', 4, 1798719281934, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1b0e-7da5-948b-009f5a1a04b0"},{"type":"input.taken","messageId":"msg_01a2cc06-1b00-720d-b64c-b9087ac25c67","turnId":"turn_01a2cc06-1b0e-7da5-948b-009f5a1a04b0"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1b0f-725f-b5be-33f473258377"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b22-7044-93f4-e733122ee0b2', 4, 1798719281953, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1b22-7044-93f4-e735681f5fea"},{"type":"input.taken","messageId":"msg_01a2cc06-1b22-7044-93f4-e7342b03aeae","turnId":"turn_01a2cc06-1b22-7044-93f4-e735681f5fea"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1b22-7044-93f4-e736515e7ac6"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', 4, 1798719281962, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1b2b-7e2f-b39e-0cb57fe603e7"},{"type":"input.taken","messageId":"msg_01a2cc06-1b2b-7e2f-b39e-0cb429bde8ca","turnId":"turn_01a2cc06-1b2b-7e2f-b39e-0cb57fe603e7"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1b2b-7e2f-b39e-0cb692d8c4c4"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b22-7044-93f4-e733122ee0b2', 5, 1798719281963, 'live.running', 'backoff', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1b22-7044-93f4-e736515e7ac6","status":"failed"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b2f-7d19-b559-c024ef92ebcc', 4, 1798719281967, 'live.running', 'model.calling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1b30-7ae6-9ab4-681b048152d5"},{"type":"input.taken","messageId":"msg_01a2cc06-1b2f-7d19-b559-c025edd756b8","turnId":"turn_01a2cc06-1b30-7ae6-9ab4-681b048152d5"},{"type":"model.request.started","modelCallId":"mc_01a2cc06-1b30-7ae6-9ab4-681cbab36ae6"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b38-73f1-addf-fe1c560337c8', 3, 1798719281982, 'live.running', 'recalling', '[{"type":"run.started"},{"type":"turn.started","turnId":"turn_01a2cc06-1b3f-7440-992d-3072a7aa1e28"},{"type":"input.taken","messageId":"msg_01a2cc06-1b3a-756b-a9ff-3398dfb0b95a","turnId":"turn_01a2cc06-1b3f-7440-992d-3072a7aa1e28"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b38-73f1-addf-fe1c560337c8', 4, 1798719282007, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cc06-1b58-717a-93c2-445bfa1879e4"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b38-73f1-addf-fe1c560337c8', 8, 1798719282012, 'live.running', 'recalling', '[{"type":"model.request.completed","modelCallId":"mc_01a2cc06-1b58-717a-93c2-445bfa1879e4","status":"completed","messageId":"msg_01a2cc06-1b5c-7052-902b-89325a89337a"},{"type":"turn.completed","turnId":"turn_01a2cc06-1b3f-7440-992d-3072a7aa1e28"},{"type":"turn.started","turnId":"turn_01a2cc06-1b5d-761a-9827-8106568f8402"},{"type":"input.taken","messageId":"msg_01a2cc06-1b3a-756b-a9ff-3399ca7f315f","turnId":"turn_01a2cc06-1b5d-761a-9827-8106568f8402"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b38-73f1-addf-fe1c560337c8', 9, 1798719282034, 'live.running', 'model.calling', '[{"type":"model.request.started","modelCallId":"mc_01a2cc06-1b73-7075-bfe7-a0f90ce5f2c5"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b40-7bb0-9419-2021ea698c73', 11, 1798719282047, 'live.running', 'tools.executing', '[{"type":"tool.started","toolCallId":"tc_01a2cc06-1b43-7083-b09b-8b4eba283b9b","name":"refund"}]');
INSERT INTO fixture_schema.events VALUES ('01a2cc06-1b40-7bb0-9419-2021ea698c73', 13, 1798719282050, 'live.paused', 'held', '[{"type":"tool.completed","toolCallId":"tc_01a2cc06-1b43-7083-b09b-8b4eba283b9b","name":"refund","status":"succeeded"},{"type":"run.waiting","status":"paused"}]');
INSERT INTO fixture_schema.memories VALUES ('01a2cc06-1a99-7534-9c4d-8594eac0a7e7', 'default', 'lan', 'u1', '4tFndKRBnO5m-VwnsmZOUb', 'memory', NULL, '01a2cc06-1a99-7534-9c4d-85950588613e', 'DtHtM3Pos5Ksw9PCLcOQaj', NULL, NULL, NULL, 1798719281816);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cc06-1a91-7128-9f97-1039698dcad8', 'default', 'lan', 'u1', 'memory', 'extraction', 'approved', '"Likes tea"', NULL, 'DtHtM3Pos5Ksw9PCLcOQaj', '[]', 'granted', '"the user said it, and it raises no concern"', 'user', '01a2cc06-1a99-7534-9c4d-8594eac0a7e7', NULL, '01a2cc06-1a99-7534-9c4d-85950588613e', NULL, '{01a2cc06-1a27-73f8-89b7-89c13112dee5}', '{01a2cc06-1a27-73f8-89b7-89c03cb347f7}', '01a2cc06-1a5b-78f4-bfa0-3289c6301a80', NULL, NULL, NULL, 1798719281809, 1798719281827);
INSERT INTO fixture_schema.memory_candidates VALUES ('01a2cc06-1ab5-7013-adda-60902a0c454d', 'default', 'lan', 'u1', 'memory', 'extraction', 'pending', '"Has asthma"', NULL, 'ThyzA6S0M1NBJwqVx7VyO7', '["sensitive"]', 'ask', '"it needs confirmation: sensitive"', 'user', NULL, NULL, NULL, NULL, '{01a2cc06-1a60-780a-a702-7161d9a7a2c1}', '{01a2cc06-1a60-780a-a702-71601872a937}', '01a2cc06-1a86-7537-865a-19ab285aa366', NULL, NULL, NULL, 1798719281845, NULL);
INSERT INTO fixture_schema.memory_cycles VALUES ('01a2cc06-1b38-73f1-addf-fe1b26313a10', 'default', 'lan', 'u1', 'running', 'propose', NULL, '{"status":"active","value":{"running":"propose"},"historyValue":{},"context":{"cycleId":"cycle_01a2cc06-1b38-73f1-addf-fe1b26313a10","runId":"run_01a2cc06-1b38-73f1-addf-fe1c560337c8","phase":"propose","reason":null},"children":{}}', '{"at":1798719281977,"measures":{"runs":2,"reflections":2,"backlog":1,"sinceLastMs":230,"recentCycles":0,"on":true,"running":false,"stalled":false},"triggers":{},"cap":{"cycles":24,"perMs":86400000},"requestedBy":"ops","fired":["manual"],"heldBy":null}', '{01a2cc06-1a27-73f8-89b7-89c13112dee5,01a2cc06-1a60-780a-a702-7161d9a7a2c1}', '{01a2cc06-1a5b-78f4-bfa0-3289c6301a80,01a2cc06-1a86-7537-865a-19ab285aa366}', '{01a2cc06-1a99-7534-9c4d-85950588613e}', '[{"phase":"recall","input":"2 unread signals","output":"2 Runs, 2 reflections and 1 memory versions","endedAt":1798719281993},{"phase":"evaluate","input":"2 reflections against 2 drives","output":"2 directions","endedAt":1798719282019}]', '{"drives":[{"drive":"care","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]},{"drive":"candour","difference":"Too wordy.","direction":"Be brief.","runs":["r1"]}],"relationship":"Friendly."}', NULL, false, '{"tokens":100000,"modelCalls":8,"wallClockMs":600000}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', '01a2cc06-1b38-73f1-addf-fe1c560337c8', 1798719281977, NULL);
INSERT INTO fixture_schema.memory_migrations VALUES ('001-memory');
INSERT INTO fixture_schema.memory_passages OVERRIDING SYSTEM VALUE VALUES (1, '01a2cc06-1a99-7534-9c4d-8594eac0a7e7', '01a2cc06-1a99-7534-9c4d-85950588613e', 1, '4tFndKRBnO5m-VwnsmZOUb', 'lan', '"Likes tea"', '', 0);
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cc06-1a5b-78f4-bfa0-3289c6301a80', 'default', 'lan', 'u1', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a27-73f8-89b7-89c13112dee5', '01a2cc06-1a2d-7129-874e-2985eebf5ea3', '01a2cc06-1a27-73f8-89b7-89c2bd5cb474', '01a2cc06-1a5b-78f4-bfa0-32882ba43c90', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_reflections VALUES ('01a2cc06-1a86-7537-865a-19ab285aa366', 'default', 'lan', 'u1', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a60-780a-a702-7161d9a7a2c1', '01a2cc06-1a61-7d76-ad4d-9addf4287d24', '01a2cc06-1a60-780a-a702-716289bdf18b', '01a2cc06-1a86-7537-865a-19aac7c02df8', 'completed', '"They chatted."', NULL, '{}');
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cc06-1a27-73f8-89b7-89c13112dee5', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', 'default', 'lan', 'u1', false, 108, NULL, 1798719281706, 1798719281747, 1798719281804, NULL);
INSERT INTO fixture_schema.memory_signals VALUES ('01a2cc06-1a60-780a-a702-7161d9a7a2c1', '01a2cc06-1a60-780a-a702-71601872a937', 'default', 'lan', 'u1', false, 109, NULL, 1798719281760, 1798719281786, 1798719281846, NULL);
INSERT INTO fixture_schema.memory_terms VALUES (7600273014126424994, 1, 1.4864864);
INSERT INTO fixture_schema.memory_terms VALUES (-4120146542774844209, 1, 1.4864864);
INSERT INTO fixture_schema.memory_versions VALUES ('01a2cc06-1a99-7534-9c4d-85950588613e', '01a2cc06-1a99-7534-9c4d-8594eac0a7e7', 1, '"Likes tea"', '01a2cc06-1a91-7128-9f97-1039698dcad8', NULL, NULL, 1798719281816);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1a27-73f8-89b7-89c2bd5cb474', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a27-73f8-89b7-89c13112dee5', '01a2cc06-1a2d-7129-874e-2985eebf5ea3', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"fact: Likes tea"}]}', 1798719281702);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1a53-7e80-b5c9-aac91b1bcfe7', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a27-73f8-89b7-89c13112dee5', '01a2cc06-1a2d-7129-874e-2985eebf5ea3', '01a2cc06-1a27-73f8-89b7-89c2bd5cb474', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: fact: Likes tea"}],"origin":{"route":"scripted:scripted","prefix":"taePAYIO2dwQuE4MHZ8SWD","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":102}}', 1798719281747);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1a60-780a-a702-716289bdf18b', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a60-780a-a702-7161d9a7a2c1', '01a2cc06-1a61-7d76-ad4d-9addf4287d24', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"secret: Has asthma"}]}', 1798719281759);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1a5d-711e-8cd6-02cb43426d18', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a5b-78f4-bfa0-32882ba43c90', '01a2cc06-1a68-71b8-9ae8-602a950fa5b4', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798719281756);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1a7b-72af-80b4-520e81768729', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a60-780a-a702-7161d9a7a2c1', '01a2cc06-1a61-7d76-ad4d-9addf4287d24', '01a2cc06-1a60-780a-a702-716289bdf18b', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: secret: Has asthma"}],"origin":{"route":"scripted:scripted","prefix":"pPs5iI4vDyjTXjVW2qK-Ks","stable":"jL0DyxiSMUsP5LWP-UBwni","tokens":103}}', 1798719281786);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1a7e-7eb9-8791-120dcf1a1bd7', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a5b-78f4-bfa0-32882ba43c90', '01a2cc06-1a68-71b8-9ae8-602a950fa5b4', '01a2cc06-1a5d-711e-8cd6-02cb43426d18', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798719281789);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1a89-733d-bb9f-6af2ce0ec557', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a86-7537-865a-19aac7c02df8', '01a2cc06-1a96-73f0-9b55-a00955f156b9', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Reflect on the exchange above, and extract what is worth remembering."}],"aside":true,"agent":"lan.extract"}', 1798719281798);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1aac-78d1-9bfb-699c94a17bfe', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a86-7537-865a-19aac7c02df8', '01a2cc06-1a96-73f0-9b55-a00955f156b9', '01a2cc06-1a89-733d-bb9f-6af2ce0ec557', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798719281836);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1ac5-79f3-a0a7-c214f81c169b', '01a2cc06-1ac4-706f-9096-63ab350bd099', '01a2cc06-1ac4-706f-9096-63ac955d0dab', '01a2cc06-1ac5-79f3-a0a7-c2154a2c9e96', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}]}', 1798719281860);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1acd-7878-8300-686d2d179ce6', '01a2cc06-1ac4-706f-9096-63ab350bd099', '01a2cc06-1ac4-706f-9096-63ac955d0dab', '01a2cc06-1ac5-79f3-a0a7-c2154a2c9e96', '01a2cc06-1ac5-79f3-a0a7-c214f81c169b', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"ClewWz0UPx4ntddO-iBhWs","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798719281868);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1ad0-712d-8265-0b2d9cde8bcf', '01a2cc06-1ad0-712d-8265-0b2b945f515c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad1-7837-b8a7-a4f55de2749a', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798719281871);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1adc-79d7-ae84-38bd01da00b5', '01a2cc06-1ad0-712d-8265-0b2b945f515c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad1-7837-b8a7-a4f55de2749a', '01a2cc06-1ad0-712d-8265-0b2d9cde8bcf', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"providerId":"call_5_0","type":"tool_call","id":"tc_01a2cc06-1adb-711b-b846-a3907b68ef19","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"}}],"origin":{"route":"scripted:scripted","prefix":"sB4HTJfflFBE2hkQLBdQFl","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798719281883);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1ae3-70ca-a636-f1eabfdbb442', '01a2cc06-1ae3-70ca-a636-f1e842cbaa45', '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', '01a2cc06-1ae3-70ca-a636-f1eb8e96c84e', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"unknown"}]}', 1798719281890);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1ae6-7f92-aeaf-70338bd78643', '01a2cc06-1ae3-70ca-a636-f1e842cbaa45', '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', '01a2cc06-1ae3-70ca-a636-f1eb8e96c84e', '01a2cc06-1ae3-70ca-a636-f1eabfdbb442', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_6_0","type":"tool_call","id":"tc_01a2cc06-1ae6-7f92-aeaf-7032dd5df1e4","name":"ship","input":{}}],"origin":{"route":"scripted:scripted","prefix":"JFwWSHu7IiHpa6x4Z0WL_y","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798719281893);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1aed-7d94-9a0b-5990d07c8bf5', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5991d4bfba95', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"tree"}]}', 1798719281900);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1af0-75a6-8965-8264148daf6b', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5991d4bfba95', '01a2cc06-1aed-7d94-9a0b-5990d07c8bf5', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_7_0","type":"tool_call","id":"tc_01a2cc06-1aef-7811-95a5-9fa544c41b50","name":"delegate","input":{"agent":"clerk","task":"branch","background":false}},{"providerId":"call_7_1","type":"tool_call","id":"tc_01a2cc06-1aef-7811-95a5-9fa633384bd4","name":"delegate","input":{"agent":"clerk","task":"hello","background":true}}],"origin":{"route":"scripted:scripted","prefix":"zi0ZDTUDFrZglfvd2MMiMb","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":570}}', 1798719281904);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1af3-73ec-a334-36f482c84d4a', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5991d4bfba95', '01a2cc06-1af0-75a6-8965-8264148daf6b', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa633384bd4","source":"runtime","text":"{\"runId\":\"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe\",\"status\":\"started\"}","isError":false}]}', 1798719281904);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1af1-7bd3-be72-28ba3550d6cf', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1af1-7bd3-be72-28b9974082ea', '01a2cc06-1afb-79ad-8226-6a5f2db15be0', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"branch"}],"aside":true}', 1798719281904);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1af1-7bd3-be72-28bcd930b50e', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1af1-7bd3-be72-28bb6cec46fe', '01a2cc06-1afc-7ef1-b2a1-a423943749d8', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"hello"}],"aside":true}', 1798719281904);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b00-720d-b64c-b9065a5c71e1', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1af1-7bd3-be72-28b9974082ea', '01a2cc06-1afb-79ad-8226-6a5f2db15be0', '01a2cc06-1af1-7bd3-be72-28ba3550d6cf', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_8_0","type":"tool_call","id":"tc_01a2cc06-1b00-720d-b64c-b9050758f705","name":"delegate","input":{"agent":"clerk","task":"approval","background":false}}],"origin":{"route":"scripted:scripted","prefix":"N7RT86kCKXjfgqEb2n2Cq3","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798719281919);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b02-706d-98d5-39d19d3cf36b', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1af1-7bd3-be72-28bb6cec46fe', '01a2cc06-1afc-7ef1-b2a1-a423943749d8', '01a2cc06-1af1-7bd3-be72-28bcd930b50e', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"Done: hello"}],"origin":{"route":"scripted:scripted","prefix":"-NoMXhdyhC4eAzTFupMea7","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":744}}', 1798719281921);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b0d-77c3-bcf3-498b44f76992', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', NULL, NULL, 1, 'handoff', 'queued', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa633384bd4","source":"child:clerk","text":"{\"runId\":\"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe\",\"agent\":\"clerk\",\"status\":\"completed\",\"reason\":\"answered\",\"conclusion\":\"Done: hello\",\"evidenceIds\":[],\"artifactIds\":[],\"unfinished\":[],\"errors\":[],\"usage\":{\"inputTokens\":744,\"cacheReadTokens\":0,\"outputTokens\":3,\"estimatedTokens\":0,\"costMicros\":null,\"modelCalls\":1,\"toolCalls\":0}}","isError":false}],"childId":"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe"}', 1798719281932);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b00-720d-b64c-b9087ac25c67', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1b00-720d-b64c-b907c96c3333', '01a2cc06-1b0e-7da5-948b-009f5a1a04b0', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}],"aside":true}', 1798719281919);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b17-707f-9a50-9c6db1343237', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1b00-720d-b64c-b907c96c3333', '01a2cc06-1b0e-7da5-948b-009f5a1a04b0', '01a2cc06-1b00-720d-b64c-b9087ac25c67', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"providerId":"call_10_0","type":"tool_call","id":"tc_01a2cc06-1b14-7367-abcd-3eb72f1dd271","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"}}],"origin":{"route":"scripted:scripted","prefix":"eYaXqU4-EQEAZ6lgLgUJ2Z","stable":"w5uDQlJPG_J7p9dqAxEcCk","tokens":745}}', 1798719281942);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b1f-781f-99b9-3570deb1392d', '01a2cc06-1ad0-712d-8265-0b2b945f515c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', NULL, NULL, 1, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"behind the approval"}]}', 1798719281949);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b22-7044-93f4-e7342b03aeae', '01a2cc06-1b22-7044-93f4-e7321abadf47', '01a2cc06-1b22-7044-93f4-e733122ee0b2', '01a2cc06-1b22-7044-93f4-e735681f5fea', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"backoff"}]}', 1798719281953);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b2b-7e2f-b39e-0cb429bde8ca', '01a2cc06-1b2b-7e2f-b39e-0cb23787e186', '01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', '01a2cc06-1b2b-7e2f-b39e-0cb57fe603e7', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"streaming"}]}', 1798719281962);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b2f-7d19-b559-c025edd756b8', '01a2cc06-1b2f-7d19-b559-c023924fe7a3', '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', '01a2cc06-1b30-7ae6-9ab4-681b048152d5', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"writing"}]}', 1798719281967);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b3a-756b-a9ff-3398dfb0b95a', '01a2cc06-1b39-71d5-8249-a971dc925c57', '01a2cc06-1b38-73f1-addf-fe1c560337c8', '01a2cc06-1b3f-7440-992d-3072a7aa1e28', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Evaluate the window above, drive by drive."}],"aside":true,"agent":"lan.evaluate"}', 1798719281977);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b5c-7052-902b-89325a89337a', '01a2cc06-1b39-71d5-8249-a971dc925c57', '01a2cc06-1b38-73f1-addf-fe1c560337c8', '01a2cc06-1b3f-7440-992d-3072a7aa1e28', '01a2cc06-1b3a-756b-a9ff-3398dfb0b95a', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"text","text":"{\"kept\":false}"}],"aside":true}', 1798719282012);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b3a-756b-a9ff-3399ca7f315f', '01a2cc06-1b39-71d5-8249-a971dc925c57', '01a2cc06-1b38-73f1-addf-fe1c560337c8', '01a2cc06-1b5d-761a-9827-8106568f8402', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"Draft the changes that the findings above support."}],"aside":true,"agent":"lan.propose"}', 1798719281977);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b82-720d-a586-a9b6ae897201', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-2023ca0bc8d0', '01a2cc06-1b43-7083-b09b-8b4f4397d178', 3, 'tool', 'completed', NULL, '{"parts":[{"type":"tool_result","toolCallId":"tc_01a2cc06-1b43-7083-b09b-8b4eba283b9b","source":"tool:refund","text":"refunded","isError":false}]}', 1798719282050);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b89-731f-8cda-893fb737332d', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b89-731f-8cda-893e08e8fcd3', NULL, NULL, 0, 'user', 'queued', NULL, '{"parts":[{"type":"text","text":"queued"}]}', 1798719282055);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b33-724f-832d-c39fc31e863e', '01a2cc06-1b2f-7d19-b559-c023924fe7a3', '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', '01a2cc06-1b30-7ae6-9ab4-681b048152d5', '01a2cc06-1b2f-7d19-b559-c025edd756b8', 2, 'assistant', 'completed', NULL, '{"parts":[{"providerId":"call_13_0","type":"tool_call","id":"tc_01a2cc06-1b33-724f-832d-c39e61582e86","name":"charge","input":{}}],"origin":{"route":"scripted:scripted","prefix":"pTSretyRK-jNJ7YhsU7g5h","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798719281970);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b40-7bb0-9419-202245f6ae12', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-2023ca0bc8d0', NULL, 1, 'user', 'completed', NULL, '{"parts":[{"type":"text","text":"approval"}]}', 1798719281983);
INSERT INTO fixture_schema.messages VALUES ('01a2cc06-1b43-7083-b09b-8b4f4397d178', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-2023ca0bc8d0', '01a2cc06-1b40-7bb0-9419-202245f6ae12', 2, 'assistant', 'completed', NULL, '{"parts":[{"type":"reasoning","signed":{"reasoning":"It is due."}},{"providerId":"call_14_0","type":"tool_call","id":"tc_01a2cc06-1b43-7083-b09b-8b4eba283b9b","name":"refund","input":{"cents":5,"note":"周天\u0000\ud800"}}],"origin":{"route":"scripted:scripted","prefix":"dmmBz4ymE270XqZ3LeWNcR","stable":"gpFl7Vs9aSvv2xalPeNID8","tokens":571}}', 1798719281986);
INSERT INTO fixture_schema.migrations VALUES ('001-runs');
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1a4d-7c2c-8c4a-54daa29646ea', '01a2cc06-1a27-73f8-89b7-89c13112dee5', '01a2cc06-1a2d-7129-874e-2985eebf5ea3', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_0"', 'end', '"end"', NULL, 'provider', 102, 0, 0, 6, NULL, 0, NULL, NULL, 'taePAYIO2dwQuE4MHZ8SWD', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cc06-1a27-73f8-89b7-89c2bd5cb474', 1, NULL, 329, NULL, '01a2cc06-1a53-7e80-b5c9-aac91b1bcfe7', 1798719281739, 1798719281746, 1798719281747);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1a75-7fc1-858b-b6e3451cff6e', '01a2cc06-1a60-780a-a702-7161d9a7a2c1', '01a2cc06-1a61-7d76-ad4d-9addf4287d24', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_1"', 'end', '"end"', NULL, 'provider', 103, 0, 0, 6, NULL, 0, NULL, NULL, 'pPs5iI4vDyjTXjVW2qK-Ks', 'jL0DyxiSMUsP5LWP-UBwni', '01a2cc06-1a60-780a-a702-716289bdf18b', 1, NULL, 331, NULL, '01a2cc06-1a7b-72af-80b4-520e81768729', 1798719281780, 1798719281786, 1798719281786);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1a78-72c5-a27c-8ac5b53154bf', '01a2cc06-1a5b-78f4-bfa0-32882ba43c90', '01a2cc06-1a68-71b8-9ae8-602a950fa5b4', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_2"', 'end', '"end"', NULL, 'provider', 656, 0, 0, 43, NULL, 0, NULL, NULL, 'QbvvdtTXa4Bdlyo6d1Ff2i', '7Wga3JlNecKs9ubg7mih1w', '01a2cc06-1a5d-711e-8cd6-02cb43426d18', 1, NULL, 2268, NULL, '01a2cc06-1a7e-7eb9-8791-120dcf1a1bd7', 1798719281782, 1798719281788, 1798719281789);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1aa5-77ab-a938-78285836e8fb', '01a2cc06-1a86-7537-865a-19aac7c02df8', '01a2cc06-1a96-73f0-9b55-a00955f156b9', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_3"', 'end', '"end"', NULL, 'provider', 657, 0, 0, 46, NULL, 0, NULL, NULL, '5kkKxDFsmhHx90raf9tRFX', '7Wga3JlNecKs9ubg7mih1w', '01a2cc06-1a89-733d-bb9f-6af2ce0ec557', 1, NULL, 2271, NULL, '01a2cc06-1aac-78d1-9bfb-699c94a17bfe', 1798719281828, 1798719281835, 1798719281836);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1ac6-7944-bd1b-6ff6c8fc35dc', '01a2cc06-1ac4-706f-9096-63ac955d0dab', '01a2cc06-1ac5-79f3-a0a7-c2154a2c9e96', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_4"', 'end', '"end"', NULL, 'provider', 570, 0, 0, 3, NULL, 0, NULL, NULL, 'ClewWz0UPx4ntddO-iBhWs', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1ac5-79f3-a0a7-c214f81c169b', 1, NULL, 1522, NULL, '01a2cc06-1acd-7878-8300-686d2d179ce6', 1798719281860, 1798719281868, 1798719281868);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1ad1-7837-b8a7-a4f6aee4d62c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad1-7837-b8a7-a4f55de2749a', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_5"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, 'sB4HTJfflFBE2hkQLBdQFl', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1ad0-712d-8265-0b2d9cde8bcf', 1, NULL, 1524, NULL, '01a2cc06-1adc-79d7-ae84-38bd01da00b5', 1798719281872, 1798719281882, 1798719281883);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1ae4-785e-bf7e-458f1d46696e', '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', '01a2cc06-1ae3-70ca-a636-f1eb8e96c84e', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_6"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 'JFwWSHu7IiHpa6x4Z0WL_y', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1ae3-70ca-a636-f1eabfdbb442', 1, NULL, 1523, NULL, '01a2cc06-1ae6-7f92-aeaf-70338bd78643', 1798719281891, 1798719281893, 1798719281893);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1aee-713a-bb5b-e7393148b867', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5991d4bfba95', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_7"', 'tool_calls', '"tool_calls"', NULL, 'provider', 570, 0, 0, 26, NULL, 0, NULL, NULL, 'zi0ZDTUDFrZglfvd2MMiMb', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1aed-7d94-9a0b-5990d07c8bf5', 1, NULL, 1522, NULL, '01a2cc06-1af0-75a6-8965-8264148daf6b', 1798719281900, 1798719281903, 1798719281904);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1afb-79ad-8226-6a60b4e44859', '01a2cc06-1af1-7bd3-be72-28b9974082ea', '01a2cc06-1afb-79ad-8226-6a5f2db15be0', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_8"', 'tool_calls', '"tool_calls"', NULL, 'provider', 744, 0, 0, 14, NULL, 0, NULL, NULL, 'N7RT86kCKXjfgqEb2n2Cq3', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cc06-1af1-7bd3-be72-28ba3550d6cf', 1, NULL, 1953, NULL, '01a2cc06-1b00-720d-b64c-b9065a5c71e1', 1798719281914, 1798719281919, 1798719281919);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1afc-7ef1-b2a1-a4248b57f92e', '01a2cc06-1af1-7bd3-be72-28bb6cec46fe', '01a2cc06-1afc-7ef1-b2a1-a423943749d8', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_9"', 'end', '"end"', NULL, 'provider', 744, 0, 0, 3, NULL, 0, NULL, NULL, '-NoMXhdyhC4eAzTFupMea7', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cc06-1af1-7bd3-be72-28bcd930b50e', 1, NULL, 1952, NULL, '01a2cc06-1b02-706d-98d5-39d19d3cf36b', 1798719281915, 1798719281919, 1798719281921);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1b0f-725f-b5be-33f473258377', '01a2cc06-1b00-720d-b64c-b907c96c3333', '01a2cc06-1b0e-7da5-948b-009f5a1a04b0', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_10"', 'tool_calls', '"tool_calls"', NULL, 'provider', 745, 0, 0, 12, 3, 0, NULL, NULL, 'eYaXqU4-EQEAZ6lgLgUJ2Z', 'w5uDQlJPG_J7p9dqAxEcCk', '01a2cc06-1b00-720d-b64c-b9087ac25c67', 1, NULL, 1954, NULL, '01a2cc06-1b17-707f-9a50-9c6db1343237', 1798719281934, 1798719281939, 1798719281942);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1b2b-7e2f-b39e-0cb692d8c4c4', '01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', '01a2cc06-1b2b-7e2f-b39e-0cb57fe603e7', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '1kIdJyS23Wyi0FmxG4AvjO', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1b2b-7e2f-b39e-0cb429bde8ca', 1, NULL, 1524, NULL, NULL, 1798719281962, NULL, NULL);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1b22-7044-93f4-e736515e7ac6', '01a2cc06-1b22-7044-93f4-e733122ee0b2', '01a2cc06-1b22-7044-93f4-e735681f5fea', 'step', 1, 'scripted', 'scripted', 'failed', NULL, NULL, NULL, '"Busy"', 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'gQPLmnLWPAapsYXM6AzFBP', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1b22-7044-93f4-e7342b03aeae', 1, NULL, 1523, NULL, NULL, 1798719281953, NULL, 1798719281963);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1b30-7ae6-9ab4-681cbab36ae6', '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', '01a2cc06-1b30-7ae6-9ab4-681b048152d5', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_13"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 1, NULL, 0, NULL, NULL, 'pTSretyRK-jNJ7YhsU7g5h', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1b2f-7d19-b559-c025edd756b8', 1, NULL, 1523, NULL, '01a2cc06-1b33-724f-832d-c39fc31e863e', 1798719281967, 1798719281970, 1798719281970);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1b41-7bcb-976b-c04c146d86cc', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-2023ca0bc8d0', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_14"', 'tool_calls', '"tool_calls"', NULL, 'provider', 571, 0, 0, 12, 3, 0, NULL, NULL, 'dmmBz4ymE270XqZ3LeWNcR', 'gpFl7Vs9aSvv2xalPeNID8', '01a2cc06-1b40-7bb0-9419-202245f6ae12', 1, NULL, 1524, NULL, '01a2cc06-1b43-7083-b09b-8b4f4397d178', 1798719281984, 1798719281986, 1798719281986);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1b58-717a-93c2-445bfa1879e4', '01a2cc06-1b38-73f1-addf-fe1c560337c8', '01a2cc06-1b3f-7440-992d-3072a7aa1e28', 'step', 1, 'scripted', 'scripted', 'completed', '"scripted_15"', 'end', '"end"', NULL, 'provider', 443, 0, 0, 51, NULL, 0, NULL, NULL, 'NBX6ekxxmv8azpO2V4Rnxg', 'WzHHNRf1FaO2_YnsB8xkA6', '01a2cc06-1b3a-756b-a9ff-3398dfb0b95a', 1, NULL, 1612, NULL, '01a2cc06-1b5c-7052-902b-89325a89337a', 1798719282007, 1798719282011, 1798719282012);
INSERT INTO fixture_schema.model_calls VALUES ('01a2cc06-1b73-7075-bfe7-a0f90ce5f2c5', '01a2cc06-1b38-73f1-addf-fe1c560337c8', '01a2cc06-1b5d-761a-9827-8106568f8402', 'step', 1, 'scripted', 'scripted', 'running', NULL, NULL, NULL, NULL, 'unavailable', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'n2KaVQzti3DgXjSMrd9Pw2', '3qec3hQXOQF4-FwRD6F6lZ', '01a2cc06-1b3a-756b-a9ff-3399ca7f315f', 1, NULL, 2546, NULL, NULL, 1798719282034, NULL, NULL);
INSERT INTO fixture_schema.receipts VALUES ('01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b43-7083-b09b-8b4eba283b9b', 1, 'tool', 'done', '{"source":"tool:refund","text":"refunded"}', NULL, 1798719282050);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1a27-73f8-89b7-89c13112dee5', 'root', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a27-73f8-89b7-89c13112dee5', NULL, 'default', 'u1', 'lan', '{"agentDigest":"2kxY1fiU2UtIH7ZgUoCyaE","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cc06-1a53-7e80-b5c9-aac91b1bcfe7"]}', '{"inputTokens":102,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cc06-1a53-7e80-b5c9-aac91b1bcfe7', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798719281702, 1798719281706, 1798719281747);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1a60-780a-a702-7161d9a7a2c1', 'root', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a60-780a-a702-7161d9a7a2c1', NULL, 'default', 'u1', 'lan', '{"agentDigest":"2kxY1fiU2UtIH7ZgUoCyaE","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cc06-1a7b-72af-80b4-520e81768729"]}', '{"inputTokens":103,"cacheReadTokens":0,"outputTokens":6,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cc06-1a7b-72af-80b4-520e81768729', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798719281759, 1798719281760, 1798719281786);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1a5b-78f4-bfa0-32882ba43c90', 'background', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a5b-78f4-bfa0-32882ba43c90', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"MAtcNlaHLwhSo0A4bKd3ek","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cc06-1a7e-7eb9-8791-120dcf1a1bd7"],"structured":true}', '{"inputTokens":656,"cacheReadTokens":0,"outputTokens":43,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cc06-1a7e-7eb9-8791-120dcf1a1bd7', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798719401767, 1798719401767, 1798719281756, 1798719281767, 1798719281789);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1a86-7537-865a-19aac7c02df8', 'background', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a86-7537-865a-19aac7c02df8', NULL, 'default', 'u1', 'lan.extract', '{"agentDigest":"MAtcNlaHLwhSo0A4bKd3ek","budget":{"tokens":60000,"modelCalls":6,"wallClockMs":120000},"grants":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cc06-1aac-78d1-9bfb-699c94a17bfe"],"structured":true}', '{"inputTokens":657,"cacheReadTokens":0,"outputTokens":46,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cc06-1aac-78d1-9bfb-699c94a17bfe', NULL, NULL, 7, 3, 1, 0, 0, 0, true, false, NULL, NULL, 1798719401813, 1798719401813, 1798719281798, 1798719281813, 1798719281836);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1ac4-706f-9096-63ac955d0dab', 'root', '01a2cc06-1ac4-706f-9096-63ab350bd099', '01a2cc06-1ac4-706f-9096-63ac955d0dab', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cc06-1acd-7878-8300-686d2d179ce6"]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cc06-1acd-7878-8300-686d2d179ce6', NULL, NULL, 7, 2, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798719281860, 1798719281860, 1798719281868);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', 'root', '01a2cc06-1ae3-70ca-a636-f1e842cbaa45', '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'unknown_outcome', NULL, 'unknown_outcome', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"unknown_outcome"},"historyValue":{},"context":{"runId":"run_01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"unknown_outcome","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"unknown_outcome"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1ae3-70ca-a636-f1eb8e96c84e","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cc06-1ae6-7f92-aeaf-7032dd5df1e4","write":true,"state":"unknown","round":2,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1ae6-7f92-aeaf-70338bd78643', NULL, NULL, 8, 3, 1, 0, 0, 0, true, false, NULL, NULL, NULL, NULL, 1798719281890, 1798719281891, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1ad0-712d-8265-0b2c16ca9409', 'root', '01a2cc06-1ad0-712d-8265-0b2b945f515c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cc06-1ad0-712d-8265-0b2c16ca9409","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":1,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1ad1-7837-b8a7-a4f55de2749a","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cc06-1adb-711b-b846-a3907b68ef19","write":true,"state":"asking","round":0,"until":1799324081883}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1adc-79d7-ae84-38bd01da00b5', NULL, NULL, 7, 3, 2, 1, 1, 0, true, false, NULL, 1799324081883, NULL, NULL, 1798719281871, 1798719281872, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1af1-7bd3-be72-28b9974082ea', 'child', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_children', NULL, 'children', '{}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":14,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cc06-1af1-7bd3-be72-28b9974082ea","budget":{"depth":2,"modelCalls":83,"toolCalls":332,"children":10,"concurrency":8},"spent":{},"lent":{"modelCalls":41,"toolCalls":165,"children":5},"slots":3,"slotsLent":1,"unadmitted":[],"liveChildren":["run_01a2cc06-1b00-720d-b64c-b907c96c3333"],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1afb-79ad-8226-6a5f2db15be0","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cc06-1b00-720d-b64c-b9050758f705","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cc06-1b00-720d-b64c-b907c96c3333":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cc06-1b00-720d-b64c-b907c96c3333","agent":"clerk","toolCallId":"tc_01a2cc06-1b00-720d-b64c-b9050758f705","background":false,"share":{"modelCalls":41,"toolCalls":165,"children":5},"slots":1,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cc06-1b00-720d-b64c-b9065a5c71e1', NULL, NULL, 8, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798719281904, 1798719281914, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1af1-7bd3-be72-28bb6cec46fe', 'child', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"depth":2,"modelCalls":83,"toolCalls":333,"children":10,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'completed', 'answered', NULL, '{"answerIds":["msg_01a2cc06-1b02-706d-98d5-39d19d3cf36b"],"handoff":{"runId":"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe","agent":"clerk","status":"completed","reason":"answered","conclusion":"Done: hello","evidenceIds":[],"artifactIds":[],"unfinished":[],"errors":[],"usage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}}}', '{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, NULL, '01a2cc06-1b02-706d-98d5-39d19d3cf36b', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798719281904, 1798719281915, 1798719281921);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1aed-7d94-9a0b-598f0b4818d9', 'root', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'waiting_children', NULL, 'children', '{"childUsage":{"inputTokens":744,"cacheReadTokens":0,"outputTokens":3,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0},"receivedIds":[]}', '{"inputTokens":570,"cacheReadTokens":0,"outputTokens":26,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":2}', 1, '{"status":"active","value":{"live":"waiting_children"},"historyValue":{},"context":{"runId":"run_01a2cc06-1aed-7d94-9a0b-598f0b4818d9","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{"tokens":747,"modelCalls":1,"children":1},"lent":{"modelCalls":83,"toolCalls":332,"children":11},"slots":8,"slotsLent":3,"unadmitted":[],"liveChildren":["run_01a2cc06-1af1-7bd3-be72-28b9974082ea"],"handedOff":["run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe"],"queued":{"inputs":0,"handoffs":1},"turns":1,"inTurn":true,"turnNeeds":"children","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"children"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1aed-7d94-9a0b-5991d4bfba95","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cc06-1aef-7811-95a5-9fa544c41b50","write":false,"state":"delegated","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false},"run_01a2cc06-1af1-7bd3-be72-28b9974082ea":{"snapshot":{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"childId":"run_01a2cc06-1af1-7bd3-be72-28b9974082ea","agent":"clerk","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa544c41b50","background":false,"share":{"modelCalls":83,"toolCalls":332,"children":11},"slots":3,"headId":null},"children":{}},"src":"childRun","syncSnapshot":false},"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe":{"snapshot":{"status":"active","value":"handed_off","historyValue":{},"context":{"childId":"run_01a2cc06-1af1-7bd3-be72-28bb6cec46fe","agent":"clerk","toolCallId":"tc_01a2cc06-1aef-7811-95a5-9fa633384bd4","background":true,"share":{"modelCalls":83,"toolCalls":333,"children":11},"slots":2,"headId":"msg_01a2cc06-1b02-706d-98d5-39d19d3cf36b"},"children":{}},"src":"childRun","syncSnapshot":false}}}', '01a2cc06-1af3-73ec-a334-36f482c84d4a', NULL, NULL, 12, 3, 2, 1, 1, 0, true, false, NULL, NULL, NULL, NULL, 1798719281900, 1798719281900, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1b00-720d-b64c-b907c96c3333', 'child', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1af1-7bd3-be72-28b9974082ea', 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"grants":["tool:charge","tool:refund","tool:ship"],"artifactIds":[]}', 'waiting_approval', NULL, 'approval', '{}', '{"inputTokens":745,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"waiting_approval"},"historyValue":{},"context":{"runId":"run_01a2cc06-1b00-720d-b64c-b907c96c3333","budget":{"depth":1,"modelCalls":41,"toolCalls":165,"children":4,"concurrency":3},"spent":{},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"approval","answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"approval"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1b0e-7da5-948b-009f5a1a04b0","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cc06-1b14-7367-abcd-3eb72f1dd271","write":true,"state":"asking","round":0,"until":1799324081942}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1b17-707f-9a50-9c6db1343237', NULL, NULL, 7, 2, 1, 1, 1, 0, true, false, NULL, 1799324081942, NULL, NULL, 1798719281919, 1798719281934, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1b38-73f1-addf-fe1c560337c8', 'background', '01a2cc06-1b39-71d5-8249-a971dc925c57', '01a2cc06-1b38-73f1-addf-fe1c560337c8', NULL, 'default', 'u1', 'lan.evaluate', '{"agentDigest":"aOuPjCBlLrZ5FM9N3n4vtp","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"grants":[]}', 'running', NULL, 'model', '{"answerIds":["msg_01a2cc06-1b5c-7052-902b-89325a89337a"],"structured":true}', '{"inputTokens":443,"cacheReadTokens":0,"outputTokens":51,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cc06-1b38-73f1-addf-fe1c560337c8","budget":{"tokens":100000,"modelCalls":8,"wallClockMs":600000},"spent":{},"lent":{},"slots":1,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":2,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1b5d-761a-9827-8106568f8402","modelCallId":"mc_01a2cc06-1b73-7075-bfe7-a0f90ce5f2c5","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1b3a-756b-a9ff-3399ca7f315f', '01a2cc06-1b73-7075-bfe7-a0f90ce5f2c5', NULL, 9, 4, 1, 0, 0, 0, true, false, 'worker_01a2cc06-19c9-7946-944a-66fca60a9c3d', 1798719296981, 1798719881982, 1798719881982, 1798719281977, 1798719281982, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1b22-7044-93f4-e733122ee0b2', 'root', '01a2cc06-1b22-7044-93f4-e7321abadf47', '01a2cc06-1b22-7044-93f4-e733122ee0b2', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'backoff', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cc06-1b22-7044-93f4-e733122ee0b2","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"backoff","historyValue":{},"context":{"turnId":"turn_01a2cc06-1b22-7044-93f4-e735681f5fea","modelCallId":null,"route":0,"step":{"attempts":1,"failures":1,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":1798719581963,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1b22-7044-93f4-e7342b03aeae', NULL, NULL, 5, 2, 1, 0, 0, 0, true, false, NULL, 1798719581963, NULL, NULL, 1798719281953, 1798719281953, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1b89-731f-8cda-893e08e8fcd3', 'root', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b89-731f-8cda-893e08e8fcd3', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":[],"narrowed":"lylPBcNgOIGmRm54frhybd"}', 'queued', NULL, 'queue', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, NULL, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, false, false, NULL, NULL, NULL, NULL, 1798719282055, NULL, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1b2f-7d19-b559-c024ef92ebcc', 'root', '01a2cc06-1b2f-7d19-b559-c023924fe7a3', '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'tool', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":1,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cc06-1b2f-7d19-b559-c024ef92ebcc","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"tools":"executing"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1b30-7ae6-9ab4-681b048152d5","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[{"id":"tc_01a2cc06-1b33-724f-832d-c39e61582e86","write":true,"state":"running","round":1,"until":null}],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1b33-724f-832d-c39fc31e863e', NULL, NULL, 6, 2, 1, 0, 0, 0, true, false, 'worker_01a2cc06-19c9-7946-944a-66fca60a9c3d', 1798719296967, NULL, NULL, 1798719281967, 1798719281967, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', 'root', '01a2cc06-1b2b-7e2f-b39e-0cb23787e186', '01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'running', NULL, 'model', '{}', '{"inputTokens":null,"cacheReadTokens":null,"outputTokens":null,"estimatedTokens":0,"costMicros":null,"modelCalls":0,"toolCalls":0}', 1, '{"status":"active","value":{"live":"running"},"historyValue":{},"context":{"runId":"run_01a2cc06-1b2b-7e2f-b39e-0cb340c71efc","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":null,"answered":false,"pause":null,"ending":null},"children":{"turn":{"snapshot":{"status":"active","value":{"model":"calling"},"historyValue":{},"context":{"turnId":"turn_01a2cc06-1b2b-7e2f-b39e-0cb57fe603e7","modelCallId":"mc_01a2cc06-1b2b-7e2f-b39e-0cb692d8c4c4","route":0,"step":{"attempts":1,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1b2b-7e2f-b39e-0cb429bde8ca', '01a2cc06-1b2b-7e2f-b39e-0cb692d8c4c4', '"Half of an "', 4, 1, 1, 0, 0, 0, true, false, 'worker_01a2cc06-19c9-7946-944a-66fca60a9c3d', 1798719296962, NULL, NULL, 1798719281962, 1798719281962, NULL);
INSERT INTO fixture_schema.runs VALUES ('01a2cc06-1b40-7bb0-9419-2021ea698c73', 'root', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b40-7bb0-9419-2021ea698c73', NULL, 'default', NULL, 'clerk', '{"agentDigest":"nRJdlvWhlZjaqMKfft3Ps_","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"grants":["tool:charge","tool:refund","tool:ship"]}', 'paused', NULL, 'pause', '{}', '{"inputTokens":571,"cacheReadTokens":0,"outputTokens":12,"estimatedTokens":0,"costMicros":null,"modelCalls":1,"toolCalls":1}', 1, '{"status":"active","value":{"live":"paused"},"historyValue":{},"context":{"runId":"run_01a2cc06-1b40-7bb0-9419-2021ea698c73","budget":{"modelCalls":250,"toolCalls":1000,"children":32,"depth":3,"concurrency":8},"spent":{},"lent":{},"slots":8,"slotsLent":0,"unadmitted":[],"liveChildren":[],"handedOff":[],"queued":{"inputs":0,"handoffs":0},"turns":1,"inTurn":true,"turnNeeds":"step","answered":false,"pause":"tree","ending":null},"children":{"turn":{"snapshot":{"status":"active","value":"held","historyValue":{},"context":{"turnId":"turn_01a2cc06-1b40-7bb0-9419-2023ca0bc8d0","modelCallId":null,"route":0,"step":{"attempts":0,"failures":0,"failovers":0,"continuations":0,"overflows":0},"repairs":0,"overflowed":false,"retryAt":null,"calls":[],"stop":null},"children":{}},"src":"turn","syncSnapshot":false}}}', '01a2cc06-1b82-720d-a586-a9b6ae897201', NULL, NULL, 13, 6, 3, 3, 3, 0, true, false, NULL, NULL, NULL, NULL, 1798719281983, 1798719281984, NULL);
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'fact: Likes tea', '7zWg9tn4SkZVQBpnM8fGrm', '01a2cc06-1a27-73f8-89b7-89c03cb347f7', '01a2cc06-1a27-73f8-89b7-89c13112dee5', '01a2cc06-1a27-73f8-89b7-89c2bd5cb474');
INSERT INTO fixture_schema.send_keys VALUES ('default', 'u1', 'secret: Has asthma', 'f_SVnX0CUKObrCUHfFuDYf', '01a2cc06-1a60-780a-a702-71601872a937', '01a2cc06-1a60-780a-a702-7161d9a7a2c1', '01a2cc06-1a60-780a-a702-716289bdf18b');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'hello', 'eIevG_MefvSfvrLLyRxmxP', '01a2cc06-1ac4-706f-9096-63ab350bd099', '01a2cc06-1ac4-706f-9096-63ac955d0dab', '01a2cc06-1ac5-79f3-a0a7-c214f81c169b');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'approval', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cc06-1ad0-712d-8265-0b2b945f515c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad0-712d-8265-0b2d9cde8bcf');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'unknown', 'W6O0HXyVaXxbawGhnLRuVU', '01a2cc06-1ae3-70ca-a636-f1e842cbaa45', '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', '01a2cc06-1ae3-70ca-a636-f1eabfdbb442');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'tree', '2OgmG628WIIWsDJh8Rk5wd', '01a2cc06-1aed-7d94-9a0b-598e92e9171c', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5990d07c8bf5');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'behind the approval', 'gsyTkMvuVbLXEv3cqhN5Zo', '01a2cc06-1ad0-712d-8265-0b2b945f515c', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1b1f-781f-99b9-3570deb1392d');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'backoff', 'CNa-MV7s7GAfYCMrjqmq02', '01a2cc06-1b22-7044-93f4-e7321abadf47', '01a2cc06-1b22-7044-93f4-e733122ee0b2', '01a2cc06-1b22-7044-93f4-e7342b03aeae');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'streaming', 'BDs3mwNRJnhg1GV7nykSMn', '01a2cc06-1b2b-7e2f-b39e-0cb23787e186', '01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', '01a2cc06-1b2b-7e2f-b39e-0cb429bde8ca');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'writing', 'Nm4OrYo1jooU_jRxVFZcfl', '01a2cc06-1b2f-7d19-b559-c023924fe7a3', '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', '01a2cc06-1b2f-7d19-b559-c025edd756b8');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'paused', 'yCaEkkeo1W9Yv_BJTAqlU0', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-202245f6ae12');
INSERT INTO fixture_schema.send_keys VALUES ('default', '', 'queued', '0wKPecBmPqcA51DaX3eqVs', '01a2cc06-1b40-7bb0-9419-2020f1cbac79', '01a2cc06-1b89-731f-8cda-893e08e8fcd3', '01a2cc06-1b89-731f-8cda-893fb737332d');
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1adb-711b-b846-a3907b68ef19', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad1-7837-b8a7-a4f55de2749a', '01a2cc06-1adc-79d7-ae84-38bd01da00b5', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798719281883, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1ae6-7f92-aeaf-7032dd5df1e4', '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', '01a2cc06-1ae3-70ca-a636-f1eb8e96c84e', '01a2cc06-1ae6-7f92-aeaf-70338bd78643', NULL, '"ship"', 'write', 'unknown_outcome', 1, 'granted', '"a granted write"', '"It threw an error that does not prove that it failed: socket hang up"', 1798719281893, 1798719281893, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1aef-7811-95a5-9fa544c41b50', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5991d4bfba95', '01a2cc06-1af0-75a6-8965-8264148daf6b', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798719281904, 1798719281904, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1aef-7811-95a5-9fa633384bd4', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5991d4bfba95', '01a2cc06-1af0-75a6-8965-8264148daf6b', '01a2cc06-1af3-73ec-a334-36f482c84d4a', '"delegate"', 'read', 'succeeded', 1, 'granted', '"a granted read"', NULL, 1798719281904, 1798719281904, 1798719281904);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1b00-720d-b64c-b9050758f705', '01a2cc06-1af1-7bd3-be72-28b9974082ea', '01a2cc06-1afb-79ad-8226-6a5f2db15be0', '01a2cc06-1b00-720d-b64c-b9065a5c71e1', NULL, '"delegate"', 'read', 'running', 1, 'granted', '"a granted read"', NULL, 1798719281919, 1798719281919, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1b14-7367-abcd-3eb72f1dd271', '01a2cc06-1b00-720d-b64c-b907c96c3333', '01a2cc06-1b0e-7da5-948b-009f5a1a04b0', '01a2cc06-1b17-707f-9a50-9c6db1343237', NULL, '"refund"', 'write', 'waiting_approval', 0, 'ask', '"a write that needs approval"', NULL, 1798719281942, NULL, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1b33-724f-832d-c39e61582e86', '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', '01a2cc06-1b30-7ae6-9ab4-681b048152d5', '01a2cc06-1b33-724f-832d-c39fc31e863e', NULL, '"charge"', 'write', 'running', 1, 'granted', '"a granted write"', NULL, 1798719281970, 1798719281970, NULL);
INSERT INTO fixture_schema.tool_calls VALUES ('01a2cc06-1b43-7083-b09b-8b4eba283b9b', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-2023ca0bc8d0', '01a2cc06-1b43-7083-b09b-8b4f4397d178', '01a2cc06-1b82-720d-a586-a9b6ae897201', '"refund"', 'write', 'succeeded', 1, 'ask', '"a write that needs approval"', NULL, 1798719281986, 1798719282047, 1798719282050);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1a2d-7129-874e-2985eebf5ea3', '01a2cc06-1a27-73f8-89b7-89c13112dee5', '01a2cc06-1a27-73f8-89b7-89c2bd5cb474', 'completed', 'answered', '["msg_01a2cc06-1a53-7e80-b5c9-aac91b1bcfe7"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798719281706, 1798719281747);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1a61-7d76-ad4d-9addf4287d24', '01a2cc06-1a60-780a-a702-7161d9a7a2c1', '01a2cc06-1a60-780a-a702-716289bdf18b', 'completed', 'answered', '["msg_01a2cc06-1a7b-72af-80b4-520e81768729"]', '["baseline:Jyk1LUpaUfrGDR-uYW1Oos"]', 1798719281760, 1798719281786);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1a68-71b8-9ae8-602a950fa5b4', '01a2cc06-1a5b-78f4-bfa0-32882ba43c90', '01a2cc06-1a5d-711e-8cd6-02cb43426d18', 'completed', 'answered', '["msg_01a2cc06-1a7e-7eb9-8791-120dcf1a1bd7"]', '[]', 1798719281767, 1798719281789);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1a96-73f0-9b55-a00955f156b9', '01a2cc06-1a86-7537-865a-19aac7c02df8', '01a2cc06-1a89-733d-bb9f-6af2ce0ec557', 'completed', 'answered', '["msg_01a2cc06-1aac-78d1-9bfb-699c94a17bfe"]', '[]', 1798719281813, 1798719281836);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1ac5-79f3-a0a7-c2154a2c9e96', '01a2cc06-1ac4-706f-9096-63ac955d0dab', '01a2cc06-1ac5-79f3-a0a7-c214f81c169b', 'completed', 'answered', '["msg_01a2cc06-1acd-7878-8300-686d2d179ce6"]', '[]', 1798719281860, 1798719281868);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1ad1-7837-b8a7-a4f55de2749a', '01a2cc06-1ad0-712d-8265-0b2c16ca9409', '01a2cc06-1ad0-712d-8265-0b2d9cde8bcf', 'running', NULL, '[]', '[]', 1798719281872, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1ae3-70ca-a636-f1eb8e96c84e', '01a2cc06-1ae3-70ca-a636-f1e9dcbb37ab', '01a2cc06-1ae3-70ca-a636-f1eabfdbb442', 'running', NULL, '[]', '[]', 1798719281891, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1aed-7d94-9a0b-5991d4bfba95', '01a2cc06-1aed-7d94-9a0b-598f0b4818d9', '01a2cc06-1aed-7d94-9a0b-5990d07c8bf5', 'running', NULL, '[]', '[]', 1798719281900, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1afb-79ad-8226-6a5f2db15be0', '01a2cc06-1af1-7bd3-be72-28b9974082ea', '01a2cc06-1af1-7bd3-be72-28ba3550d6cf', 'running', NULL, '[]', '[]', 1798719281914, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1afc-7ef1-b2a1-a423943749d8', '01a2cc06-1af1-7bd3-be72-28bb6cec46fe', '01a2cc06-1af1-7bd3-be72-28bcd930b50e', 'completed', 'answered', '["msg_01a2cc06-1b02-706d-98d5-39d19d3cf36b"]', '[]', 1798719281915, 1798719281921);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1b0e-7da5-948b-009f5a1a04b0', '01a2cc06-1b00-720d-b64c-b907c96c3333', '01a2cc06-1b00-720d-b64c-b9087ac25c67', 'running', NULL, '[]', '[]', 1798719281934, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1b22-7044-93f4-e735681f5fea', '01a2cc06-1b22-7044-93f4-e733122ee0b2', '01a2cc06-1b22-7044-93f4-e7342b03aeae', 'running', NULL, '[]', '[]', 1798719281953, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1b2b-7e2f-b39e-0cb57fe603e7', '01a2cc06-1b2b-7e2f-b39e-0cb340c71efc', '01a2cc06-1b2b-7e2f-b39e-0cb429bde8ca', 'running', NULL, '[]', '[]', 1798719281962, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1b30-7ae6-9ab4-681b048152d5', '01a2cc06-1b2f-7d19-b559-c024ef92ebcc', '01a2cc06-1b2f-7d19-b559-c025edd756b8', 'running', NULL, '[]', '[]', 1798719281967, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1b40-7bb0-9419-2023ca0bc8d0', '01a2cc06-1b40-7bb0-9419-2021ea698c73', '01a2cc06-1b40-7bb0-9419-202245f6ae12', 'running', NULL, '[]', '[]', 1798719281984, NULL);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1b3f-7440-992d-3072a7aa1e28', '01a2cc06-1b38-73f1-addf-fe1c560337c8', '01a2cc06-1b3a-756b-a9ff-3398dfb0b95a', 'completed', 'answered', '["msg_01a2cc06-1b5c-7052-902b-89325a89337a"]', '["mv_01a2cc06-1a99-7534-9c4d-85950588613e","refl_01a2cc06-1a5b-78f4-bfa0-3289c6301a80","refl_01a2cc06-1a86-7537-865a-19ab285aa366"]', 1798719281982, 1798719282012);
INSERT INTO fixture_schema.turns VALUES ('01a2cc06-1b5d-761a-9827-8106568f8402', '01a2cc06-1b38-73f1-addf-fe1c560337c8', '01a2cc06-1b3a-756b-a9ff-3399ca7f315f', 'running', NULL, '[]', '["mv_01a2cc06-1a99-7534-9c4d-85950588613e","refl_01a2cc06-1a5b-78f4-bfa0-3289c6301a80","refl_01a2cc06-1a86-7537-865a-19ab285aa366"]', 1798719282012, NULL);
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
