import { defineConfig } from "zhoutian";
import { support } from "./agent.ts";

// Until you name a model, an offline stand-in answers. Pass --model anthropic:ID or --model openai:ID,
// or add models: { main: [anthropic({ model: "ID" })] }, with anthropic from "@zhoutian/anthropic".
export default defineConfig({ agents: [support] });
