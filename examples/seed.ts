import { seedShop } from "./shop/data/seed.ts";

/** Loads the examples' data. Running it again keeps what customers have changed. */
export async function seed(env: Cloudflare.Env): Promise<void> {
  await seedShop(env);
}
