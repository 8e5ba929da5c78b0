import { isPictureUrl } from "../../agent/blocks.ts";
import type { ComponentCatalog } from "../../agent/components.ts";
import { type Fact, isList, isSay } from "../../agent/say.ts";
import type { Block, Press } from "../../agent/surface.ts";
import {
  A2UI_VERSION,
  type BuiltInComponent,
  type CustomComponent,
  type SurfaceComponent,
  type SurfaceData,
  type SurfaceMessages,
} from "../../protocol/a2ui.ts";
import { isPlainLine, toMarkdown } from "../../protocol/a2ui-text.ts";
import type { Message } from "../../protocol/messages.ts";
import { formatChartValue } from "./chart-values.ts";

export interface SurfaceOptions {
  surfaceId: string;
  catalog: ComponentCatalog;
  locale: string;
  /** Formats and translates a fact. */
  text(fact: Fact): string;
  /** Keeps what a button asks for on the server, and gives the id that stands for it. */
  buttonId(press: Press, label: string): string;
}

type BlockOf<Type extends Block["type"]> = Extract<Block, { type: Type }>;
type Node = BuiltInComponent | CustomComponent;

const VARIANTS = { heading: "h3", text: "body", caption: "caption" } as const;

const isAmount = (fact: Fact | undefined) =>
  typeof fact === "number" || (typeof fact === "object" && !isList(fact) && !isSay(fact));

/** Renderers differ on whether a heading or a caption is Markdown, so one that holds markup goes as body text. */
function textNode(text: string, variant: "h3" | "body" | "caption" = "body"): Node {
  if (variant !== "body" && isPlainLine(text)) return { component: "Text", text, variant };
  return { component: "Text", text: toMarkdown(text), variant: "body" };
}

/** Turns blocks into the A2UI messages of one surface, with only the components that the catalog has. */
export function compileSurface(blocks: readonly Block[], options: SurfaceOptions): NonNullable<Message["ui"]> {
  const { surfaceId, catalog, locale } = options;
  const text = (fact: Fact) => options.text(fact);
  const components: SurfaceComponent[] = [];
  const data: SurfaceData = { rows: {}, points: {} };

  /** The id that `add` gives next. A table's or a chart's data is kept under it. */
  const nextId = () => `c${components.length + 1}`;

  function add(node: Node): string {
    const id = nextId();
    components.push({ id, ...node });
    return id;
  }

  const column = (children: string[]) => add({ component: "Column", children });

  /** A table out of basic components: its cells share a row's width equally. */
  function grid(rows: string[][]): string[] {
    const cell = (content: string) => add(Object.assign(textNode(content), { weight: 1 }));
    return rows.map((cells) => add({ component: "Row", children: cells.map(cell) }));
  }

  function table(block: BlockOf<"table">): string {
    const labels = block.columns.map(text);
    const rows = block.rows.map((cells) => cells.map(text));
    if (!catalog.extended) return column(grid([labels, ...rows]));
    const columns = labels.map((label, at) => ({ label, numeric: block.rows.every((cells) => isAmount(cells[at])) }));
    data.rows[nextId()] = rows;
    return add({ component: "Table", columns, rows: { path: `/rows/${nextId()}` } });
  }

  function chart({ kind, unit, ...block }: BlockOf<"chart">): string {
    const title = text(block.title);
    // JSON has no NaN, and a share of nothing is no point to draw.
    const points = block.points
      .filter(({ value }) => Number.isFinite(value))
      .map(({ label, value }) => ({ label: text(label), value, text: formatChartValue(value, unit, locale) }));
    if (!catalog.extended) {
      return column([add(textNode(title, "h3")), ...grid(points.map((point) => [point.label, point.text]))]);
    }
    data.points[nextId()] = points;
    return add({ component: "Chart", kind, title, points: { path: `/points/${nextId()}` } });
  }

  function code(block: BlockOf<"code">): string {
    const title = text(block.title);
    if (catalog.extended) return add({ component: "Code", title, code: block.code });
    return column([add(textNode(title, "caption")), add(textNode(block.code))]);
  }

  function button(block: BlockOf<"button">): string {
    const label = text(block.label);
    const context = { button: options.buttonId(block.press, label) };
    return add({ component: "Button", child: add(textNode(label)), action: { event: { name: "press", context } } });
  }

  function custom(block: BlockOf<"custom">): string {
    const fallback = compile(block.fallback);
    if (!catalog.components.some(({ name }) => name === block.component)) return fallback;
    const props = Object.entries(block.props).map(([name, fact]) => [name, text(fact)]);
    return add({ ...Object.fromEntries(props), component: block.component, fallback });
  }

  function compile(block: Block): string {
    switch (block.type) {
      case "heading":
      case "text":
      case "caption":
        return add(textNode(text(block.text), VARIANTS[block.type]));
      case "row":
        return add({ component: "Row", children: block.children.map(compile) });
      case "column":
        return column(block.children.map(compile));
      case "card":
        return add({ component: "Card", child: column(block.children.map(compile)) });
      case "table":
        return table(block);
      case "chart":
        return chart(block);
      case "code":
        return code(block);
      case "picture":
        return isPictureUrl(block.url)
          ? add({ component: "Image", url: block.url, description: text(block.alt), fit: "contain" })
          : column([]);
      case "button":
        return button(block);
      case "custom":
        return custom(block);
    }
  }

  const root: SurfaceComponent = { id: "root", component: "Column", children: blocks.map(compile) };
  const version = A2UI_VERSION;
  return [
    { version, createSurface: { surfaceId, catalogId: catalog.id } },
    { version, updateComponents: { surfaceId, components: [root, ...components] } },
    { version, updateDataModel: { surfaceId, path: "/", value: data } },
  ] satisfies SurfaceMessages;
}
