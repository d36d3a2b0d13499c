/**
 * conversations ─ runs ─ turns ─ model_calls, tool_calls ─ receipts, approvals
 *       ├ messages (a tree)   ├ events (one row per commit)
 *       ├ artifact_pages      └ inbox (what others tell a Run)
 *       └ send_keys
 *
 * tables.ts explains the columns. Times are milliseconds on the database's clock. There are no foreign keys: each
 * would add a lookup and a lock to every commit, and only the store writes here.
 * They are in the same order there, since rows are packed by position.
 */
export const COLUMNS = {
  conversations: `
    id uuid primary key, tenant text not null, user_id text, agent text not null, title text not null,
    head_id uuid, active_run_id uuid, created_at bigint not null, updated_at bigint not null`,
  runs: `
    id uuid primary key, kind text not null, conversation_id uuid not null, root_id uuid not null, parent_id uuid,
    tenant text not null, user_id text, agent text not null, spec text not null,
    status text not null, reason text, stage text, detail text not null, usage text not null,
    format int not null, snapshot text, head_id uuid, model_call_id uuid, partial text,
    event_seq int not null, version int not null, epoch int not null, inbox_seq int not null, inbox_read int not null,
    recoveries int not null, admitted boolean not null, ready boolean not null, worker_id text,
    wake_at bigint, stop_at bigint, deadline_at bigint, created_at bigint not null, started_at bigint, ended_at bigint`,
  inbox: `
    run_id uuid, seq int, at bigint not null, signal text not null`,
  messages: `
    id uuid primary key, conversation_id uuid not null, run_id uuid not null, turn_id uuid, parent_id uuid,
    position int not null, role text not null, status text not null, summarizes int, body text not null,
    created_at bigint not null`,
  turns: `
    id uuid, run_id uuid, input_id uuid, status text not null, reason text, answer_ids text not null,
    recalled text, started_at bigint not null, ended_at bigint`,
  model_calls: `
    id uuid, run_id uuid, turn_id uuid not null, purpose text not null, attempt int not null,
    provider text not null, model text not null, status text not null,
    request_id text, stop_reason text, raw_stop_reason text, error text,
    usage_source text not null, uncached_input_tokens int, cache_write_tokens int, cache_read_tokens int,
    output_tokens int, reasoning_tokens int, estimated_tokens int not null, cost_micros bigint, gateway_cache_hit boolean,
    context_digest text not null, stable_digest text not null, context_last_id uuid, context_messages int not null,
    context_summary_id uuid, context_tokens int not null, prompt text, message_id uuid,
    started_at bigint not null, first_token_at bigint, ended_at bigint`,
  tool_calls: `
    id uuid, run_id uuid, turn_id uuid not null, message_id uuid not null, result_id uuid,
    name text not null, effect text, status text not null, attempts int not null,
    autonomy_level text not null, policy_reason text not null, doubt text,
    created_at bigint not null, started_at bigint, ended_at bigint`,
  receipts: `
    run_id uuid, tool_call_id uuid, attempt int, source text, outcome text not null, result text not null,
    by text, at bigint not null`,
  approvals: `
    id uuid primary key, run_id uuid not null, root_run_id uuid not null, conversation_id uuid not null,
    tool_call_id uuid not null, tenant text not null, user_id text, tool text not null, tool_digest text not null,
    input text not null, reason text not null, approver text not null, status text not null, decided_by text, note text,
    created_at bigint not null, expires_at bigint not null, decided_at bigint`,
  events: `
    run_id uuid, last_seq int, at bigint not null, run_state text not null, turn_state text, facts text not null`,
  artifact_pages: `
    id uuid, page int, pages int not null, conversation_id uuid not null, run_id uuid not null,
    of_root boolean not null, name text not null, text text not null`,
  send_keys: `
    tenant text, user_id text, key text, digest text not null, conversation_id uuid not null, run_id uuid not null,
    message_id uuid not null`,
};

export const createTables = (s: string): string[] => [
  `create table ${s}.conversations (${COLUMNS.conversations}) with (fillfactor = 80)`,
  `create index on ${s}.conversations (tenant, id) where tenant is not null`,
  `create index on ${s}.conversations (tenant, user_id, id) where user_id is not null`,

  // An ordinary commit changes no indexed column, so PostgreSQL updates the row in place.
  `create table ${s}.runs (${COLUMNS.runs}) with (fillfactor = 50, autovacuum_vacuum_scale_factor = 0.02)`,
  `create index runs_ready on ${s}.runs (tenant, id) where ready`,
  `create index runs_waking on ${s}.runs (wake_at) where wake_at is not null`,
  `create index runs_stopping on ${s}.runs (stop_at) where stop_at is not null and wake_at is not null`,
  // A condition that always holds keeps a plan, made while the table was small, from walking that index to find an id.
  `create index on ${s}.runs (conversation_id, id) where conversation_id is not null`,
  `create index on ${s}.runs (root_id) where parent_id is not null`,
  `create index on ${s}.runs (tenant, id) where tenant is not null`,
  `create index on ${s}.runs (tenant, user_id, id) where user_id is not null`,
  `create index on ${s}.runs (status, id) where status <> 'completed'`,
  `create index on ${s}.runs (kind, id) where kind <> 'root'`,
  `create index on ${s}.runs (agent, id) where agent is not null`,

  `create table ${s}.inbox (${COLUMNS.inbox}, primary key (run_id, seq)) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000)`,

  `create table ${s}.messages (${COLUMNS.messages})`,
  `create index on ${s}.messages (conversation_id, run_id)`,
  `create index on ${s}.messages (run_id) where status = 'queued'`,

  `create table ${s}.turns (${COLUMNS.turns}, primary key (run_id, id))`,

  `create table ${s}.model_calls (${COLUMNS.model_calls}, primary key (run_id, id))`,

  `create table ${s}.tool_calls (${COLUMNS.tool_calls}, primary key (run_id, id))`,
  `create index on ${s}.tool_calls (id) where doubt is not null`,

  `create table ${s}.receipts (${COLUMNS.receipts}, primary key (run_id, tool_call_id, attempt, source))`,

  `create table ${s}.approvals (${COLUMNS.approvals})`,
  `create index on ${s}.approvals (conversation_id, run_id)`,
  `create index on ${s}.approvals (tenant, id) where status = 'pending'`,

  `create table ${s}.events (${COLUMNS.events}, primary key (run_id, last_seq))`,

  `create table ${s}.artifact_pages (${COLUMNS.artifact_pages}, primary key (id, page))`,
  `create index on ${s}.artifact_pages (conversation_id)`,

  `create table ${s}.send_keys (${COLUMNS.send_keys}, primary key (tenant, user_id, key))`,
  `create index on ${s}.send_keys (conversation_id)`,
];
