export * from "./actors.ts";
export * from "./big-cycle.ts";
export * from "./calls.ts";
export * from "./child-run.ts";
export * from "./outlook.ts";
export * from "./run.ts";
export * from "./run-context.ts";
export * from "./turn.ts";
