import type { CatalogItem } from "saydo";
import { range } from "../data/range.ts";
import { priceOfProduct } from "../products.ts";

/** The colour of each finish. A size has none, and is drawn in the default. */
const COLOURS: Record<string, string> = {
  Oak: "#d3a567",
  Walnut: "#80553a",
  Bamboo: "#e0c585",
  White: "#fbfaf7",
  Black: "#33363b",
  Grey: "#9a9fa6",
  Blue: "#4d74a3",
  Green: "#5b8a6e",
  Brown: "#93572f",
  Brass: "#c9a23f",
  Marble: "#e4e2e0",
};
const DEFAULT_COLOUR = "#fbfaf7";

const usd = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const escaped = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const finishOf = ({ attributes }: CatalogItem) => String(attributes?.finish);
const colourOf = (product: CatalogItem) => COLOURS[finishOf(product)] ?? DEFAULT_COLOUR;
const drawingOf = (family: string) => family.toLowerCase().replace(/\W+/g, "-");
const families = [...Map.groupBy(range, ({ attributes }) => String(attributes?.family))];

function variant(product: CatalogItem): string {
  const name = escaped(product.name);
  const price = usd.format(priceOfProduct(product).minor / 100);
  return `<li><button type="button" data-saydo="I'd like to order the ${name}" title="Order the ${name}">
    <svg class="swatch" aria-hidden="true"><circle cx="7" cy="7" r="6.5" fill="${colourOf(product)}"/></svg>
    ${escaped(finishOf(product))} <b>${price}</b>
  </button></li>`;
}

function card([family, variants]: [string, CatalogItem[]]): string {
  const drawing = drawingOf(family);
  return `<article class="product ${drawing}">
    <svg viewBox="0 0 200 150" aria-hidden="true"><use href="#${drawing}"/></svg>
    <h3>${escaped(family)}</h3>
    <p>${escaped(variants[0]?.description ?? "")}</p>
    <ul>${variants.map(variant).join("")}</ul>
  </article>`;
}

/** Puts the drawings and the range into the page, so that it shows the prices that the agent quotes. */
export function fillPage(page: string, drawings: string): string {
  return page
    .replace("<!-- drawings -->", () => drawings)
    .replace("<!-- products -->", () => families.map(card).join("\n"));
}

/** Each family's colours, as a style sheet: the page's security policy allows no style attribute. */
export function finishStyles(): string {
  const colours = (variants: CatalogItem[]) => variants.map((item, index) => `--finish-${index + 1}:${colourOf(item)}`);
  return families.map(([family, variants]) => `.${drawingOf(family)}{${colours(variants).join(";")}}`).join("\n");
}

/** A picture of each product for its card, by its path: the family's drawing in the product's finish. */
export function pictures(drawings: string): Record<string, string> {
  const pictureOf = (product: CatalogItem) => {
    const symbol = new RegExp(`<symbol id="${drawingOf(String(product.attributes?.family))}"[^>]*>(.*?)</symbol>`, "s");
    const shapes = symbol.exec(drawings)?.[1] ?? "";
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 150" color="${colourOf(product)}">${shapes}</svg>`;
  };
  return Object.fromEntries(range.map((product) => [String(product.attributes?.image).slice(1), pictureOf(product)]));
}
