// Times catalog searches where they run, so that no proxy's round trip is counted.
import { catalog } from "saydo";
import { saveCatalog } from "saydo/storage";
import { sharedData } from "../../src/storage/shared/shared-data.ts";
import { time } from "../measure.ts";
import { generateProducts } from "./products.ts";

export default {
  async fetch(request: Request, { DB }: Cloudflare.Env): Promise<Response> {
    const query = new URL(request.url).searchParams;
    const products = catalog("products");
    if (query.has("fill")) {
      await saveCatalog(DB, products, generateProducts(Number(query.get("fill"))));
      return Response.json({});
    }
    if (query.has("query")) {
      const run = async () => sharedData(DB).catalogs.query?.(products, JSON.parse(query.get("query") ?? ""));
      return Response.json({ ms: await time(15, run), found: (await run())?.total });
    }
    const search = () => sharedData(DB).catalogs.search(products, query.get("words")?.split(" ") ?? []);
    return Response.json({ ms: await time(15, search), found: (await search()).length });
  },
};
