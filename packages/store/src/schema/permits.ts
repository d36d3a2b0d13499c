// A permit is a time at which one request may go out. A route's row says when the next may, and each permit moves that
// on. Whoever changes a route's queue locks that row first, and Runs after it.
import { define, NO_FLUSH } from "./plpgsql.ts";

/** A permit is given this long before its time, so that its Run can be claimed and committed by then. Nobody can overtake it meanwhile. */
export const PERMIT_LEAD_MS = 450;
/** A minute and 4%: requests do not arrive quite as evenly as they were sent. */
const MINUTE_US = 62_400_000;
/** A permit that is older than this is not used, since its request would crowd the next. */
const LATE_US = 25_000;
/** One who came too late is given another at once, if that is this near. Were they to queue, a slow worker would starve. */
const SECOND_CHANCE_US = 1_000_000;

/**
 * Each search steps over the tickets that this call has dealt with, so a large cancelled batch would make it quadratic.
 */
const TICKETS_PER_CALL = 1000;

const LEAD_US = PERMIT_LEAD_MS * 1000;
const NEXT = "greatest(t, pace.requests_at, pace.tokens_at)";
const span = (amount: string, perMinute: string): string =>
  `coalesce((${amount})::bigint * ${MINUTE_US} / pace.${perMinute}, 0)`;

/**
 * Gives `ticket` the next permit. It is charged by the route's running averages or, until the route's first call has
 * ended, for all the tokens that it could use.
 */
const GRANT = `ticket.at := ${NEXT};
    ticket.charged := ticket.input_tokens::bigint * coalesce(pace.input_percent, 100) / 100
      + least(ticket.output_tokens, pace.output_tokens);
    pace.raised := ticket.priority > 0;
    pace.requests_at := ticket.at + ${span("1", "requests_per_minute")};
    pace.tokens_at := ticket.at + ${span("ticket.charged", "tokens_per_minute")};`;

const savePace = (s: string): string =>
  `update ${s}.route_paces
    set requests_at = pace.requests_at, tokens_at = pace.tokens_at, raised = pace.raised, turn = pace.turn
    where route = of_route`;

const ORDER = "order by priority desc, place, id";

/**
 * Puts the next to go in `ticket`. After one raised priority has gone first, the tenants take turns, each with its own
 * highest. Otherwise one tenant's operator could keep all the others waiting (P9).
 */
function nextTicket(s: string): string {
  const waiting = `select * from ${s}.permit_tickets where route = of_route and at is null`;
  const first = (where: string): string =>
    `(${waiting} and priority >= 0 and ${where} order by tenant, priority desc, place, id limit 1)`;
  return `select * into ticket from (${waiting} ${ORDER} limit 1) highest;
    exit when not found;
    if pace.raised and ticket.priority > 0 then
      select * into ticket from (${first("tenant > pace.turn")} union all ${first("true")}) heads limit 1;
      exit when not found;
      pace.turn := ticket.tenant;
    end if;`;
}

/** Gives a permit, or else null and a place in the queue. Asking again under the same `wait_id` keeps that place. */
const takePermit = (s: string): string =>
  define(
    `${s}.take_permit(
  of_route text, requests bigint, tokens bigint, wait_id text, run uuid, rank int, of_sender text,
  input int, output int, keeps_asking boolean
) returns json`,
    `
declare
  t bigint := ${s}.now_ms() * 1000;
  pace ${s}.route_paces;
  ticket ${s}.permit_tickets;
  head ${s}.permit_tickets;
  was_late boolean;
begin
  ${NO_FLUSH}
  insert into ${s}.route_paces (route, requests_per_minute, tokens_per_minute, requests_at, tokens_at, raised, turn)
  values (of_route, requests, tokens, 0, 0, false, 0)
  on conflict (route) do update set requests_per_minute = requests, tokens_per_minute = tokens
  returning * into pace;
  delete from ${s}.permit_tickets where (route, id) = (of_route, wait_id) returning * into ticket;
  if ticket.at >= t - ${LATE_US} then return json_build_object('at', ticket.at / 1000, 'charged', ticket.charged); end if;

  was_late := ticket.at is not null;
  if pace.requests_at = ticket.at + ${span("1", "requests_per_minute")} then
    -- No permit has been given since, so the unused one is taken back.
    pace.requests_at := ticket.at;
    pace.tokens_at := pace.tokens_at - ${span("ticket.charged", "tokens_per_minute")};
  end if;
  ticket.priority := rank;
  ticket.input_tokens := input;
  ticket.output_tokens := output;
  -- A sender's next ticket goes one place behind their last, and a newcomer's one behind the head. So senders take turns.
  -- One who keeps asking holds a worker's slot meanwhile, and so goes first among those of their priority.
  ticket.place := coalesce(case when keeps_asking then 0 end, ticket.place, 1 + greatest(0,
    (select place from ${s}.permit_tickets where route = of_route and priority = rank and at is null order by place limit 1),
    (select max(place) from ${s}.permit_tickets where route = of_route and priority = rank and sender = hashtext(of_sender))
  ));
  select * into head from ${s}.permit_tickets where route = of_route and at is null ${ORDER} limit 1;
  if was_late and ${NEXT} <= t + ${SECOND_CHANCE_US}
    or ${NEXT} <= t + ${LEAD_US} and (
      head.id is null or (-rank, ticket.place) < (-head.priority, head.place) and not (pace.raised and rank > 0)
    )
  then
    ${GRANT}
    ${savePace(s)};
    return json_build_object('at', ticket.at / 1000, 'charged', ticket.charged);
  end if;
  insert into ${s}.permit_tickets (route, id, run_id, priority, tenant, sender, place, input_tokens, output_tokens, polls)
  values (
    of_route, wait_id, run, rank, hashtext(split_part(of_sender, chr(31), 1)), hashtext(of_sender), ticket.place,
    input, output, keeps_asking
  );
  return null;
end`,
  );

/**
 * Gives the permits that are nearly due to the head of the queue, and ends those Runs' Waits. If anybody waits, it
 * says when to call it again.
 */
const callPermits = (s: string): string =>
  define(
    `${s}.call_permits(of_route text) returns json`,
    `
declare
  t bigint := ${s}.now_ms() * 1000;
  pace ${s}.route_paces;
  ticket ${s}.permit_tickets;
  owner record;
  run_ids uuid[];
  wait_ids text[];
begin
  if not exists (select from ${s}.permit_tickets where route = of_route and at is null) then return '{}'; end if;
  ${NO_FLUSH}
  select * into pace from ${s}.route_paces where route = of_route for update;
  for i in 1..${TICKETS_PER_CALL} loop
    exit when ${NEXT} > t + ${LEAD_US};
    ${nextTicket(s)}
    perform from ${s}.runs where id = ticket.run_id and ended_at is null and (stage = 'permit' or worker_id is not null);
    if not found then
      delete from ${s}.permit_tickets where (route, id) = (of_route, ticket.id);
    else
      ${GRANT}
      update ${s}.permit_tickets set at = ticket.at, charged = ticket.charged where (route, id) = (of_route, ticket.id);
      continue when ticket.polls;
      run_ids := run_ids || ticket.run_id;
      wait_ids := wait_ids || ticket.id;
    end if;
  end loop;
  ${savePace(s)};
  for owner in select * from unnest(run_ids, wait_ids) called(run_id, wait_id) order by run_id loop
    perform ${s}.send_mail(array[owner.run_id], json_build_object('type', 'resolve', 'waitId', owner.wait_id)::text, null);
  end loop;
  return json_build_object('called', run_ids is not null, 'due_at', (${NEXT} - ${LEAD_US}) / 1000 + 1);
end`,
  );

/** Puts what a call really used in the place of what its permit counted for. `output` is null if it was cut short. */
const settlePermit = (s: string): string =>
  define(
    `${s}.settle_permit(of_route text, extra bigint, percent int, output int) returns void`,
    `
begin
  ${NO_FLUSH}
  update ${s}.route_paces pace set tokens_at = tokens_at + ${span("extra", "tokens_per_minute")},
    input_percent = coalesce((input_percent * 3 + percent + 3) / 4, percent, input_percent),
    output_tokens = coalesce((output_tokens::bigint * 3 + output + 3) / 4, output, output_tokens)
  where route = of_route;
end`,
  );

export const permitFunctions = (s: string): string[] => [takePermit(s), callPermits(s), settlePermit(s)];
