import { expect, test } from "vitest";
import { bundle, gzippedBytes, SHOP_ALONE } from "../../bench/serving/bundle.ts";

test("the shop's Worker is at most 1 MB gzipped", async () => {
  const bytes = gzippedBytes(await bundle(SHOP_ALONE));
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(1_000_000);
});
