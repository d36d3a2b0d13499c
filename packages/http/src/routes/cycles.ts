import {
  BigCycle,
  Character,
  CompletionSignal,
  ConversationQuery,
  CycleId,
  CycleQuery,
  Lineage,
  MemoryOwner,
  SwitchCyclesRequest,
  TriggerSnapshot,
} from "@zhoutian/core";
import { memoryOf } from "@zhoutian/memory";
import * as Schema from "effect/Schema";
import { PageOf, pageOf, type Route, route, unsigned } from "./route.ts";

const cycle = Schema.Struct({ cycleId: CycleId });

export const cycleRoutes: ReadonlyArray<Route> = [
  route(
    "GET /v1/characters",
    { name: "characters.list", summary: "List characters (operators)", reply: Schema.Array(Character) },
    ({ runtime }) => memoryOf(runtime).characters.list(),
  ),
  route(
    "GET /v1/signals",
    {
      name: "signals.list",
      summary: "List completion signals",
      query: ConversationQuery,
      reply: PageOf(CompletionSignal),
    },
    async ({ runtime }, { query }) => pageOf(await memoryOf(runtime).signals.list(query), query),
  ),
  route(
    "GET /v1/cycles",
    { name: "cycles.list", summary: "List cycles", query: CycleQuery, reply: PageOf(BigCycle) },
    async ({ runtime }, { query }) => pageOf(await memoryOf(runtime).cycles.list(query), query),
  ),
  route(
    "POST /v1/cycles",
    { name: "cycles.trigger", summary: "Start a cycle (operators)", body: MemoryOwner, reply: BigCycle },
    ({ runtime, identity }, { body }) => memoryOf(runtime).cycles.trigger({ ...body, by: identity.name }),
  ),
  route(
    "GET /v1/cycles/outlook",
    {
      name: "cycles.outlook",
      summary: "See where an end user's triggers stand",
      query: MemoryOwner,
      reply: TriggerSnapshot,
    },
    ({ runtime }, { query }) => memoryOf(runtime).cycles.outlook(query),
  ),
  route(
    "POST /v1/cycles/switch",
    { name: "cycles.switch", summary: "Switch cycles on or off", body: unsigned(SwitchCyclesRequest) },
    ({ runtime, identity }, { body }) => memoryOf(runtime).cycles.switch({ ...body, by: identity.name }),
  ),
  route(
    "GET /v1/cycles/:cycleId",
    { name: "cycles.get", summary: "Get a cycle", params: cycle, reply: BigCycle },
    ({ runtime }, { params }) => memoryOf(runtime).cycles.get(params.cycleId),
  ),
  route(
    "GET /v1/cycles/:cycleId/lineage",
    { name: "cycles.lineage", summary: "Get what a cycle read and what came of it", params: cycle, reply: Lineage },
    ({ runtime }, { params }) => memoryOf(runtime).cycles.lineage(params.cycleId),
  ),
];
