import { buttonId } from "../agent/options.ts";
import type { Part } from "../agent/part.ts";
import type { Question } from "../agent/question.ts";
import { type Rendered, render } from "../agent/render.ts";
import type { Reply } from "../agent/turn/host.ts";
import type { Situation } from "../agent/turn/situation.ts";
import type { Receipt } from "../protocol/messages.ts";
import { canonical } from "../values/json.ts";
import type { Money } from "../values/money.ts";
import { findValues } from "../values/read/find-values.ts";
import { rowsOf } from "./card.ts";
import type { SpeechFor } from "./translate/index.ts";

const standsAlone = (part: Part | undefined) =>
  part?.role === "summary" ||
  part?.role === "list" ||
  part?.role === "record" ||
  part?.isGenerated ||
  part?.isDrawn ||
  part?.cites !== undefined ||
  part?.say.template.includes("\n");

/** A quoted passage is one fact, and each value in it gets a receipt of its own. */
function figuresWithin(figure: Rendered["figures"][number], situation: Situation): Rendered["figures"] {
  const found = findValues(String(figure.value), situation);
  return found.map(({ start, end }) => ({ ...figure, start: figure.start + start, end: figure.start + end }));
}

/** The one exit. Every displayed string is a template, or a wording that passed the guard, filled by code. */
export function assemble(
  parts: readonly (Part & { wording?: string })[],
  question: Question | undefined,
  situation: Situation,
  speechFor: SpeechFor,
  prices: readonly (Money | undefined)[] = [],
): Reply {
  const reply: Reply = { text: "", receipts: [] };

  for (const [index, part] of parts.entries()) {
    if (index > 0) reply.text += standsAlone(part) || standsAlone(parts[index - 1]) ? "\n" : " ";
    const offset = reply.text.length;
    const rendered = render(part.say, speechFor(part.say), part.wording);
    const { text, figures } = rendered;
    reply.text += text;
    const receipts = figures
      .flatMap((figure) => (figure.value === part.cites?.text ? figuresWithin(figure, situation) : [figure]))
      .map(
        ({ start, end, fact, value }): Receipt => ({
          start: offset + start,
          end: offset + end,
          text: text.slice(start, end),
          fact,
          ...(part.sources?.[canonical(value)] ?? { source: "flow" }),
        }),
      );
    reply.receipts.push(...receipts);
    if (part.cites) {
      const { title, heading, url } = part.cites;
      reply.citations = [...(reply.citations ?? []), { start: offset, end: reply.text.length, title, heading, url }];
    }
    if (part.role === "summary") {
      reply.consent = { start: reply.consent?.start ?? offset, end: reply.text.length };
      const rows = rowsOf(rendered, offset);
      if (rows.length > 0) reply.card = [...(reply.card ?? []), ...rows];
    }
    if (part.isDrawn) reply.drawn = { start: offset, end: reply.text.length };
    if (part.role === "list") reply.list = { start: offset, end: reply.text.length };
  }

  if (question?.options.length) {
    reply.buttons = question.options.map(({ label }, index) => ({
      id: buttonId(question, index),
      label: render(label, speechFor(label)).text,
      ...(prices[index] && { price: render(prices[index], speechFor(label)).text }),
    }));
  }
  return reply;
}
