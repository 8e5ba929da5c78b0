// The part of A2UI v0.9 that Saydo sends. This file holds no schema, so a browser can import it without zod.

export const A2UI_VERSION = "v0.9";

/** A2UI's own catalog, which every renderer has. */
export const BASIC_CATALOG_ID = "https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json";
/** The basic catalog with Table, Chart and Code. Its schema is served as /catalog.json. */
export const SAYDO_CATALOG_ID = "urn:saydo:catalog:1";

export const BASIC_COMPONENTS = `Text Image Icon Video AudioPlayer Row Column List Card Tabs Modal Divider Button
  TextField CheckBox ChoicePicker Slider DateTimeInput`.split(/\s+/);

/** A place in the surface's data model. */
export type Binding = { path: string };

export type TableColumn = { label: string; numeric: boolean };
/** `text` is the value as the customer reads it. */
export type ChartPoint = { label: string; value: number; text: string };

/** A client sends `context` back as its message. */
export type PressAction = { event: { name: "press"; context: { button: string } } };

export type BuiltInComponent =
  | { component: "Text"; text: string; variant: "h3" | "caption" | "body" }
  | { component: "Row" | "Column"; children: string[] }
  | { component: "Card"; child: string }
  | { component: "Image"; url: string; description: string; fit: "contain" }
  | { component: "Button"; child: string; action: PressAction }
  | { component: "Table"; columns: TableColumn[]; rows: Binding }
  | { component: "Chart"; kind: "bar" | "line"; title: string; points: Binding }
  | { component: "Code"; title: string; code: string };

/** One of an author's components, with its props as text. `fallback` is the id of what can stand in for it. */
export type CustomComponent = { component: string; fallback: string; [prop: string]: string };

export const isCustom = (component: BuiltInComponent | CustomComponent): component is CustomComponent =>
  "fallback" in component;

export type SurfaceComponent = (BuiltInComponent | CustomComponent) & { id: string };

/** Each table's rows and each chart's points, under the component's id. */
export type SurfaceData = { rows: Record<string, string[][]>; points: Record<string, ChartPoint[]> };

export type SurfaceMessages = [
  { version: typeof A2UI_VERSION; createSurface: { surfaceId: string; catalogId: string } },
  { version: typeof A2UI_VERSION; updateComponents: { surfaceId: string; components: SurfaceComponent[] } },
  { version: typeof A2UI_VERSION; updateDataModel: { surfaceId: string; path: "/"; value: SurfaceData } },
];
