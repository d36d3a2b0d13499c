import { validateHeaderName, validateHeaderValue } from "node:http";
import { InvalidConfig, messageOf } from "@zhoutian/core";
import * as Schema from "effect/Schema";
import { readConfigFile } from "./config-file.ts";

const optional = Schema.optional;
const Scalar = Schema.Union([Schema.String, Schema.Finite, Schema.Boolean]);
const Scalars = Schema.Record(Schema.String, Scalar);
/** The longest that a timer can wait. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

const ToolSettings = Schema.Struct({
  effect: optional(Schema.Literals(["read", "write"])),
  approval: optional(Schema.Union([Schema.Boolean, Schema.Literal("user")])),
  consequence: optional(Schema.Literals(["none", "reversible", "irreversible"])),
  timeoutMs: optional(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: MAX_TIMEOUT_MS }))),
  requires: optional(Schema.Array(Schema.String)),
  version: optional(Schema.String),
  disabled: optional(Schema.Boolean),
});
/** The owner's word on one tool. The fields mean what they do in `defineTool`; `disabled` leaves the tool out. */
export type McpToolSettings = typeof ToolSettings.Type;
const ToolsSettings = Schema.Record(Schema.String, ToolSettings);

const Entry = Schema.Struct({
  type: optional(Schema.String),
  disabled: optional(Schema.Boolean),
  command: optional(Schema.String),
  args: optional(Schema.Array(Scalar)),
  env: optional(Scalars),
  cwd: optional(Schema.String),
  url: optional(Schema.String),
  headers: optional(Scalars),
  tools: optional(ToolsSettings),
  disabledTools: optional(Schema.Array(Schema.String)),
});
export type McpServerConfig = typeof Entry.Type;

export interface McpConfig {
  readonly mcpServers: Readonly<Record<string, McpServerConfig>>;
}

export type Endpoint =
  | { readonly command: string; readonly args: string[]; readonly env: Record<string, string>; readonly cwd?: string }
  | { readonly url: URL; readonly headers: Record<string, string> };

export interface ServerConfig {
  readonly name: string;
  readonly endpoint: Endpoint;
  readonly tools: ReadonlyMap<string, McpToolSettings>;
  readonly disabledTools: ReadonlyArray<string>;
}

const Servers = Schema.Struct({ mcpServers: Schema.Record(Schema.String, Schema.Unknown) });
const isDisabled = Schema.is(Schema.Struct({ disabled: Schema.Literal(true) }));

/** The enabled servers. Errors never show a value, since values hold secrets. */
export async function readConfig(config: McpConfig | string): Promise<ServerConfig[]> {
  const origin = typeof config === "string" ? `MCP config ${config}` : "MCP config";
  const value = typeof config === "string" ? await readConfigFile(config) : config;
  if (!Schema.is(Servers)(value)) {
    throw new InvalidConfig({ message: `The ${origin} must have the form { "mcpServers": { "<name>": { … } } }.` });
  }
  return Object.entries(value.mcpServers).flatMap(([name, entry]) => {
    try {
      return isDisabled(entry) ? [] : [serverOf(name, entry)];
    } catch (error) {
      const cause = messageOf(error).replace(/\s*\n\s*/g, " ");
      throw new InvalidConfig({ message: `Server "${name}" in the ${origin} is not usable: ${cause}.` });
    }
  });
}

function serverOf(name: string, value: unknown): ServerConfig {
  const entry = Schema.decodeUnknownSync(Entry)(value);
  // Other clients keep fields of their own on a server. On a tool, an unknown field is a misspelt safeguard.
  const { tools = {} } = value as McpServerConfig;
  const settings = Schema.decodeUnknownSync(ToolsSettings)(tools, { onExcessProperty: "error" });
  const { disabledTools = [] } = entry;
  return { name, endpoint: endpointOf(entry), tools: new Map(Object.entries(settings)), disabledTools };
}

function endpointOf({ type, command, args = [], env = {}, cwd, url, headers = {} }: McpServerConfig): Endpoint {
  const checkType = (field: string, expected: RegExp): void => {
    if (type === undefined || expected.test(type)) return;
    throw new Error(`type "${type}" does not go with "${field}". Use "stdio", or "http" for Streamable HTTP`);
  };
  if (command && !url) {
    checkType("command", /^(?:stdio|local)$/i);
    return { command: expand(command), args: args.map(expand), env: expandAll(env), cwd: cwd && expand(cwd) };
  }
  if (!url || command) throw new Error('it needs either "command" or "url"');
  checkType("url", /^(?:(?:streamable[-_]?)?http|remote)$/i);
  const parsed = URL.parse(expand(url));
  if (!parsed || !/^https?:$/.test(parsed.protocol)) throw new Error('"url" must be an http:// or https:// address');
  if (parsed.username || parsed.password) throw new Error('credentials go in "headers", not in "url"');
  const expanded = expandAll(headers);
  for (const [name, value] of Object.entries(expanded)) {
    // fetch would refuse these too, but with the value in its message.
    validateHeaderName(name);
    validateHeaderValue(name, value.trim());
  }
  return { url: parsed, headers: expanded };
}

const VARIABLE = /\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

const expand = (value: typeof Scalar.Type): string =>
  String(value).replace(VARIABLE, (_, name: string, fallback: string | undefined) => {
    const found = fallback === undefined ? process.env[name] : process.env[name] || fallback;
    if (found === undefined) throw new Error(`it uses the environment variable ${name}, which is not set`);
    return found;
  });

const expandAll = (values: typeof Scalars.Type): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expand(value)]));
