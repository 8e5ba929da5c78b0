import { AgentError } from "./errors.ts";
import { type Fact, isFact } from "./say.ts";
import type { Block } from "./surface.ts";

/** A table of 200 rows and 10 columns. A surface is stored with its message, and drawn in a chat. */
const MAX_FACTS = 2_000;
const MAX_CHARACTERS = 200_000;

/** An https URL without credentials, or a path on the page's own site. A browser takes "/\\host" for another site. */
export const isPictureUrl = (url: unknown): url is string =>
  typeof url === "string" && url.length <= 2_000 && /^(https:\/\/[\w.-]+(:\d+)?)?\/(?!\/)[^\s\\\p{Cc}"<>]+$/u.test(url);

/** The blocks, and all those within them. */
export function flatten(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    if ("children" in block) return [block, ...flatten(block.children)];
    return block.type === "custom" ? [block, ...flatten([block.fallback])] : [block];
  });
}

function factsOf(block: Block): Fact[] {
  switch (block.type) {
    case "heading":
    case "text":
    case "caption":
      return [block.text];
    case "row":
    case "column":
    case "card":
      return [];
    case "table":
      return [...block.columns, ...block.rows.flat()];
    case "chart":
      return [block.title, ...block.points.map(({ label }) => label)];
    case "code":
      return [block.title, block.code];
    case "picture":
      return [block.alt];
    case "button":
      return [block.label];
    case "custom":
      return Object.values(block.props);
  }
}

export const factsIn = (blocks: readonly Block[]): Fact[] => flatten(blocks).flatMap(factsOf);

/** Blocks are made of tools' results, which are not checked against their types and may be of any size. */
export function checkBlocks(blocks: readonly Block[]): void {
  const all = flatten(blocks);
  const facts = all.flatMap(factsOf);
  if (facts.length > MAX_FACTS || JSON.stringify(facts).length > MAX_CHARACTERS) {
    throw new AgentError(
      "invalid_step",
      `A surface holds at most ${MAX_FACTS} values and ${MAX_CHARACTERS} characters: show fewer rows.`,
    );
  }
  const broken = all.find((block) => !factsOf(block).every(isFact));
  if (broken) {
    throw new AgentError(
      "missing_fact",
      `A "${broken.type}" block holds a value that cannot be shown: pass text, a number, money or say().`,
    );
  }
}
