import { type BuiltInComponent, type CustomComponent, isCustom, type SurfaceMessages } from "./a2ui.ts";
import { fromMarkdown } from "./a2ui-text.ts";
import type { Button, Message } from "./messages.ts";

export interface PlainSurface {
  /** A line for each text, row of a table and point of a chart. A button stands in square brackets. */
  text: string;
  buttons: Button[];
}

const BETWEEN_CELLS = " · ";

/** Reads a message's `ui` for a client that draws no surfaces. */
export function plainSurface(ui: Message["ui"]): PlainSurface {
  if (!ui?.length) return { text: "", buttons: [] };
  const [, { updateComponents }, { updateDataModel }] = ui as SurfaceMessages;
  const components = new Map<string, BuiltInComponent | CustomComponent>(
    updateComponents.components.map((component) => [component.id, component]),
  );
  const { rows, points } = updateDataModel.value;
  const buttons: Button[] = [];

  function linesOf(id: string): string[] {
    const node = components.get(id);
    if (!node) return [];
    if (isCustom(node)) return linesOf(node.fallback);
    switch (node.component) {
      case "Text":
        return [node.variant === "body" ? fromMarkdown(node.text) : node.text];
      case "Column":
        return node.children.flatMap(linesOf);
      case "Row": {
        const cells = node.children.map(linesOf);
        return cells.some((lines) => lines.length > 1) ? cells.flat() : [cells.flat().join(BETWEEN_CELLS)];
      }
      case "Card":
        return linesOf(node.child);
      case "Image":
        return [];
      case "Button": {
        const label = linesOf(node.child).join(" ");
        buttons.push({ id: node.action.event.context.button, label });
        return [`[${label}]`];
      }
      case "Table":
        return [node.columns.map(({ label }) => label), ...(rows[id] ?? [])].map((cells) => cells.join(BETWEEN_CELLS));
      case "Chart":
        return [node.title, ...(points[id] ?? []).map(({ label, text }) => `${label}: ${text}`)];
      case "Code":
        return [node.title, node.code];
    }
  }

  return { text: linesOf("root").join("\n"), buttons };
}
