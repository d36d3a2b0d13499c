// What a package needs to plug into the runtime. It changes with the runtime, whose version such a package shares.
export { type Caller, operatorsOnly } from "../api/caller.ts";
export { deleteConversationsOf } from "../api/deletion.ts";
export { aFunction, decodeConfig, decodeInput, faultOf, Positive, shaped } from "../host/decode.ts";
export { digestOf } from "../host/digest.ts";
export { checked, every, isOutage, query, queryPersistently } from "../host/query.ts";
export { callUser, within } from "../host/user-code.ts";
export { applyRule, stricter } from "../tools/policy.ts";
export { redactSecrets } from "../tools/redact.ts";
export { backgroundAgent, queueBackgroundRun } from "./background.ts";
export type { Extended, Extension, ExtensionHost, Milestone, Rider, Started } from "./extension.ts";
