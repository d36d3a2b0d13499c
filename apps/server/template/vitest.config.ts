import { defineConfig } from "vitest/config";

// The first test after an install creates an embedded database.
export default defineConfig({ test: { testTimeout: 120_000 } });
