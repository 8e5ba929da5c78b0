import { flow } from "../../agent/define-flow.ts";
import { invalidDefinition } from "../../agent/errors.ts";
import { failed } from "../../agent/failure.ts";
import type { SkillCall } from "../../agent/fence.ts";
import { type Flow, goTo, type Match } from "../../agent/flow.ts";
import { type Fact, joined, toSay } from "../../agent/say.ts";
import { request } from "../../agent/slots/request.ts";
import { type Entity, isString, type Slot } from "../../agent/slots/slot.ts";
import type { Block } from "../../agent/surface.ts";
import { builtIn } from "../../agent/wording.ts";
import { distinctBy } from "../../values/distinct.ts";
import { canonical } from "../../values/json.ts";
import { detail, namesOnlyOptions, optionsNeededBy } from "./detail.ts";
import { declare, layoutByModel, MAX_TILES, type Placed } from "./layout.ts";
import { namedTiles } from "./named-tiles.ts";
import type { Tile } from "./tile.ts";

export { type Tile, tile } from "./tile.ts";

export interface DashboardOptions {
  /** As a flow's: "See my trips". */
  description: string;
  guidance?: string;
  match: Match;
  identified?: boolean;
  tiles: Record<string, Tile>;
  /** Words that requests use and that change no tile. */
  vocabulary?: readonly string[];
  /** What a request is about, for a flow that follows it: after "hotels in Rome", "book one" is in Rome. */
  subject?: Slot<Entity>;
}

type Layout = { tiles: Placed[]; isWhole: boolean; lacking?: string | undefined };

type Slots = { request: Slot<string>; detail: Slot<string>; lastTile: Slot<string> };

const MAX_BUTTONS = 12;

/**
 * A flow that shows the tiles a customer asks for. Rules or the small model name them; code loads their data, which
 * no model sees, anew each time.
 * @example agent({ flows: { overview: dashboard({ description, match, tiles: { hotels: tile({ … }) } }) } })
 */
export function dashboard({ tiles: given, vocabulary = [], subject, ...basics }: DashboardOptions): Flow<Slots> {
  const tiles = declare(given);
  if (tiles.length === 0) invalidDefinition(`"${basics.description}" has no tiles: declare one.`);

  /** The tiles that need no value. */
  const ready = tiles.filter(({ params }) => params.every(({ isRequired }) => !isRequired));

  const layOut = (request: string): SkillCall<Layout, Layout> => ({
    name: "dashboard",
    input: { request },
    async run(fence) {
      const named = namedTiles(tiles, request, [...(basics.match.phrases ?? []), ...vocabulary], fence);
      const byModel = named.isWhole ? [] : await layoutByModel(tiles, request, fence);
      // "My overview" names no tile, and asks for all that can be shown.
      const isGeneral = named.isWhole && named.placed.length === 0;
      const byRules = isGeneral ? ready.slice(0, MAX_TILES).map(({ name }) => ({ tile: name })) : named.placed;
      const placed = byModel.length > 0 ? byModel : byRules;
      const distinct = distinctBy(placed, canonical);
      const isWhole = (named.isWhole || byModel.length > 0) && distinct.length <= MAX_TILES;
      return { tiles: distinct.slice(0, MAX_TILES), isWhole, lacking: named.lacking };
    },
    resultOf: (layout) => layout,
  });

  const button = (label: Fact, request: string): Block => ({ type: "button", label, press: goTo(made, { request }) });

  const made: Flow<Slots> = flow({
    ...basics,
    slots: {
      request: { ...request(), followsUp: (message) => namesOnlyOptions(tiles, message) },
      detail: detail(tiles),
      ...(subject && { subject }),
      lastTile: { kind: "tile", remember: true, isInternal: true, holds: isString },
    },
    uses: tiles.map(({ tool }) => tool),
    *steps({ ask, known, use, lookup, show, remember }) {
      const titles = tiles.map(({ title }) => toSay(title));
      let layout = yield* use(layOut(yield* ask("request", builtIn("whatToShow", { titles }))));
      // "And in Paris?" names no tile.
      const last = layout.tiles.length === 0 && !layout.lacking ? yield* known("lastTile") : undefined;
      if (last) layout = yield* use(layOut(`${last} ${yield* known("request")}`));
      const lacking = layout.tiles.length === 0 ? tiles.find(({ name }) => name === layout.lacking) : undefined;
      const options = lacking ? optionsNeededBy(lacking) : [];
      if (lacking && options.length > 0) {
        const { title } = lacking;
        const offer = (option: string) => button(joined([toSay(title), toSay(option)], ": "), `${title} ${option}`);
        yield* show(builtIn("needsDetail"), [{ type: "row", children: options.slice(0, MAX_BUTTONS).map(offer) }]);
        layout = yield* use(layOut(`${title} ${yield* ask("detail", builtIn("whichToShow"))}`));
      }
      if (layout.tiles.length === 0) {
        const words = lacking ? builtIn("needsDetail") : builtIn("canShow", { titles });
        return yield* show(words, [{ type: "row", children: ready.map(({ title }) => button(toSay(title), title)) }]);
      }

      const varied = layout.tiles.findLast((placed) => Object.keys(placed).length > 1);
      yield* remember({ lastTile: given[varied?.tile ?? ""]?.title ?? "" });
      const blocks: Block[] = [];
      for (const { tile: name, ...input } of layout.tiles) {
        const tile = given[name];
        if (!tile) continue;
        const result = yield* lookup(tile.tool, input, { catch: ["not_found", "unavailable", "unauthorized"] });
        const content = failed(result) ? noticeOf(result) : tile.show(result, input);
        const heading: Block = { type: "heading", text: toSay(tile.title) };
        blocks.push({ type: "card", children: [heading, content].flat() });
      }
      return yield* show(builtIn(layout.isWhole ? "shown" : "partlyShown"), blocks);
    },
  });
  return made;
}

/** One tile's failure leaves the others standing. */
function noticeOf({ failure }: { failure: string }): Block {
  const key = failure === "not_found" ? "notFound" : failure === "unauthorized" ? "notAllowed" : "lookupFailed";
  return { type: "caption", text: builtIn(key) };
}
