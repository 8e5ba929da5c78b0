import { defineProject } from "vitest/config";
import { projectSettings } from "../support/project-settings.ts";

export default defineProject({
  test: {
    ...projectSettings,
    name: "served",
    globalSetup: "./global-setup.ts",
    expect: { poll: { timeout: 45_000 } },
  },
});
