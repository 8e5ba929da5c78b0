// The files of one worker share their modules and globals. So a hook in a helper would hold for its first importer only.
import { afterAll, beforeEach, vi } from "vitest";
import { resetWorld } from "./world.ts";

beforeEach(resetWorld);

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});
