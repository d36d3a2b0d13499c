// The floor: bare pg, with one statement for each point that must be durable. No lease, event, usage or policy.
import { randomUUID } from "node:crypto";
import pg from "pg";
import { think, work } from "../workload.js";

export async function open(url) {
  const pool = new pg.Pool({ connectionString: url });
  await pool.query(`
    create table runs (id text primary key, phase text not null, updated_at timestamptz not null default now());
    create table messages (run_id text, seq int, body json not null, primary key (run_id, seq))`);
  const append = "insert into messages values ($1, $2, $3)";
  const create = `with run as (insert into runs values ($1, $4)) ${append}`;
  const advance = `with run as (update runs set phase = $4, updated_at = now() where id = $1) ${append}`;

  return async (task) => {
    const id = randomUUID();
    let [seq, seen] = [0, 0];
    const save = (body, phase) => pool.query(seq === 0 ? create : advance, [id, seq++, JSON.stringify(body), phase]);
    await save({ task }, "model");
    for (;;) {
      const reply = think(task, seen);
      await save(reply, reply.calls.length > 0 ? "tools" : "done");
      if (reply.calls.length === 0) return reply.text;
      const results = await Promise.all(reply.calls.map(async ({ id, args }) => ({ id, text: await work(args) })));
      await save(results, "model");
      seen += results.length;
    }
  };
}
