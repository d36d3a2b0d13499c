export type { McpConfig, McpServerConfig, McpToolSettings } from "./config.ts";
export { connectMcp, type Mcp } from "./connect.ts";
