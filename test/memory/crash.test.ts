import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { memoryOf } from "@zhoutian/memory";
import { createTestbed } from "@zhoutian/testing";
import { expect, onTestFinished, test } from "vitest";
import { postgresUrl, sharedDatabase } from "../support/runtime.ts";
import { by, draft, lan, manual, roleModel, setUp } from "./support.ts";

const propose = () => ({ candidates: [draft("persona", "You are brief.")] });

async function killAt(schema, point) {
  const script = fileURLToPath(new URL("victim.js", import.meta.url));
  const victim = spawn(process.execPath, [script, postgresUrl, schema, point], { stdio: "inherit" });
  onTestFinished(() => victim.kill("SIGKILL"));
  expect(await once(victim, "exit")).toEqual([null, "SIGKILL"]);
}

test.skipIf(!postgresUrl).each([
  ["recall", [], ["completed", "completed"]],
  ["evaluate", ["recall"], ["interrupted", "completed", "completed"]],
  ["propose", ["recall", "evaluate"], ["completed", "interrupted", "completed"]],
  ["submit", ["recall", "evaluate", "propose"], ["completed", "completed"]],
])(
  "killed in %s, a cycle resumes without repeating a finished phase or doubling a candidate",
  async (phase, finished, modelCalls) => {
    const place = await setUp({ memory: manual(), roles: { propose } });
    await place.say("Hi");
    await place.runtime.close();
    const client = await place.start({ worker: false });
    const memory = memoryOf(client);
    const { id, runId } = await memory.cycles.trigger({ user: "ann", by });

    await killAt(place.schema, phase);
    const left = await memory.cycles.get(id);
    expect(left.phases.map((each) => each.phase)).toEqual(finished);
    expect(left.candidateIds).toEqual([]);

    await place.advance(2000);
    await memoryOf(await place.start()).settled();
    const cycle = await memory.cycles.get(id);
    expect(cycle).toMatchObject({ status: "completed", candidateIds: [expect.any(String)] });
    expect(cycle.phases.slice(0, finished.length)).toEqual(left.phases);
    expect(cycle.phases.map((each) => each.phase)).toEqual(["recall", "evaluate", "propose", "submit"]);
    expect((await client.trace(runId)).modelCalls.map(({ status }) => status)).toEqual(modelCalls);
  },
);

test.skipIf(!postgresUrl)("killed in extraction, another worker extracts once", async () => {
  const place = await setUp({ memory: manual(), worker: false });
  await place.runtime.send({ agent: "lan", user: "ann", text: "secret: Has asthma" });
  await killAt(place.schema, "extract");
  await place.advance(2000);
  await memoryOf(await place.start({ worker: true })).settled();
  expect((await place.memory.users.export({ user: "ann" })).candidates).toMatchObject([{ text: "Has asthma" }]);
});

test("extraction and a cycle keep the runtime's promises", async () => {
  const agents = [lan(manual({ triggers: { runs: 1 } }))];
  const bed = await createTestbed({
    database: await sharedDatabase(),
    agents,
    models: { main: [roleModel({ propose })] },
  });
  onTestFinished(bed.close);
  await bed.runtime.wait((await bed.runtime.send({ agent: "lan", user: "ann", text: "fact: Likes rain" })).runId);
  await memoryOf(bed.runtime).settled();
  expect(await memoryOf(bed.runtime).cycles.list()).toMatchObject([{ status: "completed" }]);
  await bed.check();
});
