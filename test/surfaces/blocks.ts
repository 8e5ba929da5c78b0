import * as z from "zod";
import { component, componentCatalog, saydoCatalog } from "../../src/agent/components.ts";
import { compileSurface } from "../../src/reply/surface/index.ts";

export const Badge = component({ name: "Badge", props: z.object({ label: z.string(), count: z.number().optional() }) });
export const ownCatalog = componentCatalog({ id: "urn:example:badges:1", components: [Badge] });

export const HOSTILE = "**x** <img src=x onerror=alert(1)> [a](b) `c` &amp; \\* www.example.com";

export const text = (content) => ({ type: "text", text: content });
export const button = (label) => ({ type: "button", label, press: { slot: "secret-slot", edit: "secret-edit" } });
export const chart = (kind, unit, values, title = "Late") => ({
  type: "chart",
  kind,
  title,
  unit,
  points: Object.entries(values).map(([label, value]) => ({ label, value })),
});

/** Each kind of block, with `content` wherever it takes text. */
export const everyBlock = (content) => [
  { type: "heading", text: content },
  { type: "card", children: [{ type: "row", children: [text(content), { type: "caption", text: content }] }] },
  { type: "table", columns: [content, "Nights"], rows: [[content, 2]] },
  chart("bar", "share", { [content]: 0.25 }, content),
  { type: "code", title: content, code: content },
  button(content),
  Badge.block({ label: content }, text(content)),
];

export function compile(blocks, catalog = saydoCatalog, locale = "en-US") {
  let buttons = 0;
  return compileSurface(blocks, { surfaceId: "s", catalog, locale, text: String, buttonId: () => `b${++buttons}` });
}
