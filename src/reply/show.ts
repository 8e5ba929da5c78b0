import { slotsOf, startOf } from "../agent/agent.ts";
import { flatten } from "../agent/blocks.ts";
import { catalogFor } from "../agent/components.ts";
import type { Part } from "../agent/part.ts";
import { targetOf } from "../agent/press-target.ts";
import { render } from "../agent/render.ts";
import type { Block } from "../agent/surface.ts";
import type { Reply, SurfaceButton } from "../agent/turn/host.ts";
import type { Turn } from "../agent/turn/turn.ts";
import { compileSurface } from "./surface/index.ts";
import type { SpeechFor } from "./translate/index.ts";

const pressesIn = (blocks: readonly Block[]) =>
  flatten(blocks).flatMap((block) => (block.type === "button" ? [block.press] : []));

/** The one surface of a reply. What its buttons mean stays on the server: a client gets and sends only their ids. */
export function surfaceOf(
  { situation, host, state }: Turn,
  parts: readonly Part[],
  speechFor: SpeechFor,
): Pick<Reply, "ui" | "presses"> {
  const shown = parts.flatMap(({ surface }) => surface ?? []);
  if (shown.length === 0) return {};
  const { agent, customerLocale: locale } = situation;
  // A catalog that a later deploy has dropped gives way to Saydo's own.
  const catalog = catalogFor(agent.components, host.conversation.catalogId) ?? catalogFor(agent.components, undefined);
  if (!catalog) return {};

  const seq = host.nextSeq();
  const presses: SurfaceButton[] = [];
  // One reply may hold the surfaces of several runs, and a button edits the run that showed it.
  const runs = new Map(shown.flatMap(({ run, blocks }) => pressesIn(blocks).map((press) => [press, run])));
  const ui = compileSurface(
    shown.flatMap(({ blocks }) => blocks),
    {
      surfaceId: `message-${seq}`,
      catalog,
      locale,
      text: (fact) => render(fact, speechFor(fact)).text,
      buttonId(press, label) {
        const id = `${seq}.ui.${presses.length}`;
        const run = runs.get(press) ?? 0;
        const shower = state.runs.find(({ id }) => id === run);
        const target = shower && !("goTo" in press) ? targetOf(slotsOf(agent, shower.flow), shower, press) : undefined;
        const pressed = "goTo" in press ? startOf(agent, press) : { type: "edit" as const, run, target, ...press };
        presses.push({ id, label, pressed });
        return id;
      },
    },
  );
  return { ui, presses };
}
