import { env } from "cloudflare:workers";
import { catalog } from "saydo";
import { saveCatalog } from "saydo/storage";
import { expect, test } from "vitest";
import { sharedData } from "../../src/storage/shared/shared-data.ts";
import { formatDay } from "../../src/values/format.ts";
import { isKnownLocale, languageNameOf, writtenLanguageOf } from "../../src/values/locale.ts";

test("the runtime knows languages that have no pack", () => {
  expect(["es", "pt-BR", "ar", "zz", "und"].map(isKnownLocale)).toEqual([true, true, true, false, false]);
  expect(["pt-BR", "zh-CN", "zh-TW"].map(writtenLanguageOf)).toEqual(["pt", "zh", "zh-Hant"]);
  expect([languageNameOf("nl"), formatDay("2027-01-08", "es")]).toEqual(["Dutch", "viernes, 8 de enero de 2027"]);
});

test("an item in D1 is found by its name in another language", async () => {
  const lamps = catalog("named-lamps");
  const item = { id: "lamp", name: "Brass Lamp", names: { it: "Lampada di ottone" } };
  await saveCatalog(env.DB, lamps, [item]);
  expect(await sharedData(env.DB).catalogs.search(lamps, ["ottone"])).toEqual([item]);
});
