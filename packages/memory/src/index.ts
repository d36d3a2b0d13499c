export { hasMemory, memoryOf } from "./api/memory-of.ts";
export type { MemoryApi, MemoryOperations, MemoryService, ScopedMemory } from "./api/operations.ts";
export {
  type CharacterDefinition,
  type CycleOptions,
  type Remembering,
  type RememberOptions,
  remember,
} from "./remember.ts";
export type { MemoryRule, MemoryRuleRequest } from "./review/policy.ts";
