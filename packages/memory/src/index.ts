export type { MemoryApi, MemoryOperations, MemoryService, ScopedMemory } from "./api/operations.ts";
