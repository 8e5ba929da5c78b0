import { defineConfig } from "vitest/config";
import { projectSettings } from "./test/support/project-settings.ts";

/** These use `vi.mock`, which needs modules of their own, loaded by Vite. They call no model. */
const MOCKING = ["test/engine/router.test.ts", "test/scorer/build.test.ts"];

export default defineConfig({
  test: {
    silent: "passed-only",
    projects: [
      {
        test: {
          ...projectSettings,
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{workerd,served,faults,package}/**", ...MOCKING],
          // The order counts: the first must come before any of the source is loaded.
          setupFiles: ["test/support/check-schemas.ts", "test/support/start-afresh.ts"],
          sequence: { setupFiles: "list" },
          // Node loads the source itself, as it does for users. Through Vite, it takes half as long again.
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
      { test: { ...projectSettings, name: "mocking", include: MOCKING, isolate: true } },
      "test/*/vitest.config.ts",
    ],
  },
});
