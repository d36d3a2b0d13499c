// A worker that kills itself at the point named: in a model call, or in the transaction that would finish a phase.
import { createRuntime } from "@zhoutian/runtime";
import { draft, lan, manual, roleModel } from "./script.js";

const [database, schema, point] = process.argv.slice(2);
const die = () => process.kill(process.pid, "SIGKILL");
const propose = () => ({ candidates: [draft("persona", "You are brief.")] });

await createRuntime({
  database,
  schema,
  agents: [lan(manual())],
  models: { main: [roleModel({ propose, [point]: die })] },
  worker: { leaseMs: 1000 },
  inspect: ({ event }) => ["recall", "submit"].includes(point) && event?.type === `${point}.done` && die(),
});
