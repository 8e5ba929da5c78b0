import { defineProject } from "vitest/config";
import { projectSettings } from "../support/project-settings.ts";

export default defineProject({
  test: {
    ...projectSettings,
    name: "faults",
    testTimeout: 900_000,
  },
});
