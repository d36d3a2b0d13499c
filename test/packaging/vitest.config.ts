import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/packaging/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 600_000,
    hookTimeout: 900_000,
    maxWorkers: 2,
  },
});
