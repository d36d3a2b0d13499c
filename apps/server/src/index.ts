import type { RuntimeOptions } from "@zhoutian/runtime";

/** The default export of `zhoutian.config.ts`. Without `models`, the offline demo model answers. */
export interface Config extends RuntimeOptions {}

export const defineConfig = (config: Config): Config => config;
