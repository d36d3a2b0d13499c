import { estimateTokens, isGranted, type Tool, type ToolSpec } from "@zhoutian/core";
import { digestOf } from "../host/digest.ts";
import { compileValidator, type Validator } from "../tools/validate.ts";

/** A tool, ready to be judged and run. */
export interface CompiledTool {
  readonly tool: Tool;
  readonly validate: Validator;
  /** An approval holds only while this stays the same. */
  readonly digest: string;
  /** The runtime's own tools need no grant. `delegate` and `handoff` are decided in a commit, not executed. */
  readonly builtin?: "delegate" | "handoff" | "introspect";
}

export const compileTool = (tool: Tool, builtin?: CompiledTool["builtin"]): CompiledTool => ({
  tool,
  validate: compileValidator(tool.input, `The input of tool "${tool.name}"`),
  digest: digestOf(JSON.stringify([tool.name, tool.version, tool.effect, tool.input.jsonSchema])),
  builtin,
});

export const grantsNeeded = ({ name, requires }: Tool): string[] => [`tool:${name}`, ...requires];

export const missingGrant = ({ tool, builtin }: CompiledTool, grants: ReadonlyArray<string>): string | undefined =>
  builtin ? undefined : grantsNeeded(tool).find((grant) => !isGranted(grants, grant));

/** Layer 1: what one Run's model is offered. */
export interface Offer {
  readonly specs: ReadonlyArray<ToolSpec>;
  readonly digest: string;
  readonly tokens: number;
}

export function offerOf(tools: Iterable<CompiledTool>, grants: ReadonlyArray<string>, isChild: boolean): Offer {
  const all = [...tools];
  // An agent with no tool of its own can only have `read_artifact`, for what a parent shares with it.
  const specs = (all.length > 1 || isChild ? all : [])
    .filter((compiled) => !missingGrant(compiled, grants) && (isChild || compiled.builtin !== "handoff"))
    .map(({ tool }) => ({ name: tool.name, description: tool.description, inputSchema: tool.input.jsonSchema }));
  const json = JSON.stringify(specs);
  return { specs, digest: digestOf(json), tokens: estimateTokens(json) };
}
