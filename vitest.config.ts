import { defineConfig } from "vitest/config";
import { projectSettings } from "./test/support/project-settings.ts";

export default defineConfig({
  test: {
    silent: "passed-only",
    projects: [
      {
        test: {
          ...projectSettings,
          name: "node",
          include: ["test/**/*.test.ts"],
          setupFiles: ["test/support/start-afresh.ts", "test/support/check-schemas.ts"],
          exclude: ["test/workerd/**", "test/served/**", "test/faults/**", "test/package/**"],
        },
      },
      "test/*/vitest.config.ts",
    ],
  },
});
