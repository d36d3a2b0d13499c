import type { SchemaChange } from "./migration.ts";

/** Adds the routes' paces and queues, and a Run's priority. */
export const permits: SchemaChange = (s) => [
  `create table ${s}.route_paces (route text primary key, requests_per_minute bigint, tokens_per_minute bigint,
    requests_at bigint not null, tokens_at bigint not null, input_percent int, output_tokens int,
    raised boolean not null, turn int not null) with (fillfactor = 50)`,
  `create table ${s}.permit_tickets (route text, id text, run_id uuid not null, priority int not null,
    tenant int not null, sender int not null, place bigint not null, input_tokens int not null, output_tokens int not null,
    polls boolean not null, at bigint, charged bigint, primary key (route, id))
    with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000)`,
  `create index on ${s}.permit_tickets (route, priority desc, place, id) where at is null`,
  `create index on ${s}.permit_tickets (route, tenant, priority desc, place, id) where at is null and priority >= 0`,
  `create index on ${s}.permit_tickets (route, priority, sender, place)`,
  `alter table ${s}.runs add column priority int not null default 0`,
  `drop index ${s}.runs_ready_by_user`,
  `create index runs_ready_by_user on ${s}.runs (tenant, coalesce(user_id, ''), priority desc, id) where ready`,
];
