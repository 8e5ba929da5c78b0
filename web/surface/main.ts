// The A2UI renderer with Saydo's components. The widget imports it when the first surface arrives.
import { A2uiSurface } from "@a2ui/lit/v0_9";
import { Catalog, MessageProcessor } from "@a2ui/web_core/v0_9";
import {
  A2uiButton,
  A2uiCard,
  A2uiColumn,
  A2uiRow,
  A2uiText,
  injectBasicCatalogStyles,
  setMarkdownRenderer,
} from "@a2ui/web_core/v0_9/basic_catalog";
import type { WebComponentImplementation } from "@a2ui/web_core/v0_9/universal";
import { fromMarkdown, isCustom, type Message, type SurfaceMessages } from "saydo/client";
import { Chart } from "./chart.ts";
import { Code } from "./code.ts";
import { hosted } from "./hosted.ts";
import { Picture } from "./picture.ts";
import styles from "./surface.css";
import { Table } from "./table.ts";

/** All that the server sends. */
const BUILT_IN = [A2uiText, A2uiRow, A2uiColumn, A2uiCard, A2uiButton, Picture, Table, Chart, Code];

/** It has no shadow root of its own, so the widget's styles reach it. */
class OpenSurface extends A2uiSurface {
  override createRenderRoot() {
    return this;
  }
}
customElements.define("saydo-surface", OpenSurface);

// The server's Markdown holds nothing but escapes.
setMarkdownRenderer(async (markdown) => {
  const element = document.createElement("span");
  element.textContent = fromMarkdown(markdown);
  return element.innerHTML;
});

// The renderer gives the whole page a style sheet, once, which would turn a light page dark. So that is emptied.
const sheetsOfPage = new Set(document.adoptedStyleSheets);
injectBasicCatalogStyles();
document.adoptedStyleSheets.find((added) => !sheetsOfPage.has(added))?.replaceSync("");

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

interface Options {
  /** The custom element for each of the author's components. */
  elements: ReadonlyMap<string, string>;
  onPress(id: unknown): void;
}

/** Draws a message's surface into an element in the widget's shadow root. Throws if the surface is not valid. */
export function draw(parent: HTMLElement, ui: NonNullable<Message["ui"]>, { elements, onPress }: Options): void {
  const messages = ui as SurfaceMessages;
  const [{ createSurface }, { updateComponents }] = messages;
  const names = new Set(updateComponents.components.filter(isCustom).map(({ component }) => component));
  const custom = Array.from(names, (name) => hosted(name, elements.get(name)));

  const catalog = new Catalog<WebComponentImplementation>(createSurface.catalogId, "0.9", [...BUILT_IN, ...custom]);
  const processor = new MessageProcessor<WebComponentImplementation>([catalog], ({ context }) =>
    onPress(context.button),
  );
  processor.processMessages(messages);

  const root = parent.getRootNode() as ShadowRoot;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  const element = new OpenSurface();
  element.surface = processor.model.getSurface(createSurface.surfaceId);
  parent.replaceChildren(element);
}
