import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Page, saveKnowledge } from "saydo/storage";
import { seedShop } from "./shop/data/seed.ts";

/** The pages under a folder that has one subfolder a language. */
function pagesIn(folder: string): Page[] {
  return globSync(join(import.meta.dirname, folder, "*/*.md")).map((file) => ({
    markdown: readFileSync(file, "utf8"),
    language: basename(dirname(file)),
    name: basename(file, ".md"),
  }));
}

/** Loads the examples' data. Running it again keeps what customers have changed. */
export async function seed(env: Cloudflare.Env, now = Date.now()): Promise<void> {
  await seedShop(env, now);
  await saveKnowledge(env.DB, "shop", pagesIn("shop/data/knowledge"));
}
