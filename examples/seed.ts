import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Page, saveKnowledge } from "saydo/storage";
import { seedRetail } from "./retail/data/seed.ts";
import { seedShop } from "./shop/data/seed.ts";
import { seedTravel } from "./travel/data/seed.ts";

/** The pages under a folder that has one subfolder a language. */
function pagesIn(folder: string): Page[] {
  return globSync(join(import.meta.dirname, folder, "*/*.md")).map((file) => ({
    markdown: readFileSync(file, "utf8"),
    language: basename(dirname(file)),
    name: basename(file, ".md"),
  }));
}

/** Loads the shop's data and its pages. */
export async function seed(env: Cloudflare.Env, now = Date.now()): Promise<void> {
  await seedShop(env, now);
  await saveKnowledge(env.DB, "shop", pagesIn("shop/data/knowledge"));
}

/** Loads the data of all the examples. Running it again keeps what customers have changed. */
export async function seedAll(env: Cloudflare.Env): Promise<void> {
  await seed(env);
  await seedTravel(env);
  await seedRetail(env);
}
