import { defineProject } from "vitest/config";

export default defineProject({
  test: {
    name: "served",
    globalSetup: "./global-setup.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
  },
});
