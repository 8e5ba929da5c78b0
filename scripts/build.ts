// Builds what the examples' Worker serves as static files: the product's own, and the demo pages.
import "./meter-wasm.ts";
import { fillPage, finishStyles, pictures } from "../examples/shop/public/fill-page.ts";
import { bundle, type Files, productFiles, publish, read, stylesAsText } from "./static-files.ts";

const SHOP = "examples/shop/public";
const TRAVEL = "examples/travel/public";

const PAGE_HEADERS = `
  Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'
  Referrer-Policy: no-referrer
  X-Content-Type-Options: nosniff
`;

const drawings = await read(`${SHOP}/drawings.svg`);
const shop: Files = {
  ...pictures(drawings),
  "index.html": fillPage(await read(`${SHOP}/index.html`), drawings),
  "shop.css": (await bundle(`${SHOP}/shop.css`)) + finishStyles(),
  "language.js": await bundle(`${SHOP}/language.ts`),
  "icon.svg": await read(`${SHOP}/icon.svg`),
};

const travel: Files = {
  "travel.html": await read(`${TRAVEL}/index.html`),
  "travel/travel.css": await bundle(`${TRAVEL}/travel.css`),
  "travel/language.js": await bundle(`${TRAVEL}/language.ts`),
  "travel/icon.svg": await read(`${TRAVEL}/icon.svg`),
  "travel/boarding-pass.js": await bundle(`${TRAVEL}/boarding-pass.ts`, { plugins: [stylesAsText] }),
};

const product = await productFiles();
const _headers = [product._headers, ...["/", "/travel"].map((page) => page + PAGE_HEADERS)].join("\n");
await publish("dist/public", { ...product, ...shop, ...travel, _headers });
