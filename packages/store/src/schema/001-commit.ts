import { COLUMNS } from "./001-tables.ts";
import { unpacked } from "./packing.ts";
import { PLPGSQL, PLPGSQL_BY_KEY } from "./plpgsql.ts";

export const commitFunctions = (s: string): string[] => [
  refusals(s),
  keepCancelledInput(s),
  passConversations(s),
  commitRuns(s),
];

const CLAIM = "id uuid, epoch int, version int, inbox_read int";
const HEAD = `${CLAIM}, event_seq int, recoveries int, status text, reason text, stage text, detail text, usage text,
  format int, snapshot text, head_id uuid, model_call_id uuid, ready boolean, worker_id text, wake_at bigint,
  deadline_at bigint, started_at bigint, ended_at bigint`;

/**
 * Which of these Runs may not commit, and why. `committed` is a commit that was sent before. Two sends that race for
 * a key both pass here, and the later one then breaks the table's primary key.
 */
const refusals = (s: string): string => `
create function ${s}.refusals(claims text, born uuid[], keys text) returns json ${PLPGSQL} as $$
begin
  return (
    select json_agg(checked) from (
      select h.id as run, h.epoch, case
        when r.id is null then case
          when array_position(born, h.id) is null then 'fenced'
          when h.id = any(array(
            select k.run_id from ${unpacked("keys", COLUMNS.send_keys)} k
            where exists (select from ${s}.send_keys where (tenant, user_id, key) = (k.tenant, k.user_id, k.key) offset 0)
          )) then 'duplicate' end
        when r.epoch <> h.epoch then 'fenced'
        when r.version = h.version then 'committed'
        when r.version <> h.version - 1 then 'fenced'
        when r.inbox_seq <> h.inbox_read then 'outdated'
      end as verdict
      from ${unpacked("claims", CLAIM)} h
      left join ${s}.runs r on r.id = h.id
    ) checked where verdict is not null
  );
end $$`;

/** Puts the input of Runs that were cancelled in line at the end of the path, and gives the new end. */
const keepCancelledInput = (s: string): string => `
create function ${s}.keep_cancelled_input(conversation uuid, head uuid) returns uuid ${PLPGSQL} as $$
declare
  input uuid;
begin
  for input in
    select m.id from ${s}.runs n join ${s}.messages m on m.run_id = n.id and m.status = 'queued'
    where n.conversation_id = conversation and n.kind = 'root' and not n.admitted and n.stop_at is not null
    order by n.created_at, n.id, m.position, m.id
  loop
    update ${s}.messages set
      parent_id = head, status = 'completed', position = coalesce((select position from ${s}.messages where id = head), 0) + 1
    where id = input;
    head := input;
  end loop;
  return head;
end $$`;

/** A Conversation passes to the next Run in line. Only a holder of its lock touches a Run that waits in line. */
const passConversations = (s: string): string => `
create function ${s}.pass_conversations(ended_roots text) returns void ${PLPGSQL} as $$
declare
  followed record;
  head uuid;
  next_run uuid;
begin
  for followed in
    with passed as (
      update ${s}.conversations c set head_id = h.head_id, updated_at = ${s}.now_ms(), active_run_id = null
      from ${unpacked("ended_roots", "id uuid, conversation_id uuid, head_id uuid")} h
      where c.id = h.conversation_id and c.active_run_id = h.id
      returning c.id, c.head_id
    )
    select * from passed c
    where exists (select from ${s}.runs where conversation_id = c.id and parent_id is null and not admitted offset 0)
  loop
    head := ${s}.keep_cancelled_input(followed.id, followed.head_id);
    update ${s}.runs set admitted = true, ready = true, head_id = head
    where id = (
      select id from ${s}.runs where conversation_id = followed.id and parent_id is null and not admitted and stop_at is null
      order by created_at, id limit 1
    ) returning id into next_run;
    update ${s}.conversations set head_id = head, active_run_id = next_run where id = followed.id;
  end loop;
end $$`;

const insert = (s: string, table: keyof typeof COLUMNS, clause = ""): string => `
  if new_${table} is not null then
    insert into ${s}.${table} select * from ${unpacked(`new_${table}`, COLUMNS[table])} fresh ${clause};
  end if;`;

const upsert = (s: string, table: keyof typeof COLUMNS, key: string, changing: string): string =>
  insert(
    s,
    table,
    `on conflict (${key}) do update set (${changing}) = row(${changing.replace(/\w+/g, "excluded.$&")})`,
  );

/**
 * Commits all of a batch or none of it. When any Run may not commit, it returns their refusals, and the caller sends
 * the rest again. A head is what changes in a stored Run's row; its worker_id is null when it gives up the lease.
 * Keys are inserted in one order, so that two batches cannot wait for each other's.
 * What a batch has none of is null. So are `claims` for one stored Run, whose update takes the lock and makes the check.
 */
const commitRuns = (s: string): string => `
create function ${s}.commit_runs(
  heads text, head_ids uuid[], claims text, born uuid[], lock_conversations uuid[], lock_runs uuid[],
  inbox_readers uuid[], ended_roots text, new_conversations text, new_runs text, new_messages text, new_turns text,
  new_model_calls text, new_tool_calls text, new_receipts text, new_approvals text, new_events text, signals text,
  new_send_keys text
) returns json ${PLPGSQL_BY_KEY} as $$
declare
  t bigint := ${s}.now_ms();
  refused json;
  told record;
begin
  if lock_conversations is not null then
    perform from ${s}.conversations where id = any(lock_conversations) order by id for update;
  end if;
  if lock_runs is not null then
    perform from ${s}.runs where id = any(lock_runs) order by id for update;
  end if;
  if claims is not null then
    refused := ${s}.refusals(claims, born, new_send_keys);
    if refused is not null then return refused; end if;
  end if;

  if heads is not null then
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
    from ${unpacked("heads", HEAD)} h
    where r.id = any(head_ids) and r.id = h.id
      and r.epoch = h.epoch and r.version = h.version - 1 and r.inbox_seq = h.inbox_read;
    if not found then return ${s}.refusals(heads, null, null); end if;
  end if;

  if inbox_readers is not null then delete from ${s}.inbox where run_id = any(inbox_readers); end if;
  ${insert(s, "send_keys", "order by tenant, user_id, key")}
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
  ${insert(s, "receipts")}
  ${upsert(s, "approvals", "id", "status, decided_at")}

  if ended_roots is not null then perform ${s}.pass_conversations(ended_roots); end if;
  if signals is not null then
    for told in select * from ${unpacked("signals", "run_id uuid, body text, effect text")} sent loop
      perform ${s}.signal(array[told.run_id], told.body, told.effect);
    end loop;
  end if;
  return null;
end $$`;
