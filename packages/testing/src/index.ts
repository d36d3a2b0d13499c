export { databaseClockSql, TestClock } from "./clock.ts";
export type { ProtocolName } from "./provider/protocol.ts";
export type { ErrorReply, ProviderReply, RawReply, StreamedReply } from "./provider/replies.ts";
export { type Provider, type ProviderOptions, type ProviderRequest, startProvider } from "./provider/server.ts";
export type { Answer, Reply, Script, ScriptContext } from "./script.ts";
export { type ScriptedModel, type ScriptedModelOptions, scriptedModel } from "./scripted-model.ts";
