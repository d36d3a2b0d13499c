// A worker in a process of its own: node worker.js <url> <JSON of { latencyMs, concurrency, tree }>.
import { setTimeout as sleep } from "node:timers/promises";
import { think } from "../workload.js";
import { startRuntime } from "../zhoutian.js";
import { TREE } from "./deadline.js";

const { latencyMs = 0, concurrency, tree } = JSON.parse(process.argv[3]);
const respond = (task, results) => sleep(latencyMs).then(() => think(task, results));
await startRuntime(process.argv[2], { respond, worker: { concurrency }, ...(tree && TREE) });
process.on("disconnect", () => process.exit(0));
process.send("ready");
