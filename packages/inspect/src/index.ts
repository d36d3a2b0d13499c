export { type Bridge, createBridge, type StoredRun } from "./bridge.ts";
export { type InspectorOptions, type InspectorRelay, startInspector } from "./relay.ts";
