import * as z from "zod";
import type { Proposal, RunProposal } from "../../agent/proposal.ts";
import { fieldOf } from "../../agent/slots/paths.ts";
import { isObject } from "../../values/json.ts";

const MAX_PROPOSALS = 40;
const LONGEST_WISH = 600;

const WITH_VALUES = ["start", "queue", "set", "add", "move"] as const;
const WITH_TARGET = ["clear", "remove", "choose", "cancel"] as const;
const PLAIN = [
  ...(["veto", "leftOut", "outOfScope", "person", "callback", "remark", "greeting", "thanks", "goodbye"] as const),
  ...(["help", "repeat", "restart", "undecided", "skip", "automated", "more", "options", "otherCustomer"] as const),
];

const [target, quote] = [z.string(), z.string()];
const values = z.array(z.object({ slot: z.string(), value: z.string() }));

/** What a model answers. The list is flat: a proposal is for the run that the one before it started. */
const wholeAnswer = z.object({
  proposals: z.array(
    z.union([
      z.object({ op: z.enum(WITH_VALUES), target, values, quote }),
      z.object({ op: z.enum(["wish", "question", "aside"]), target, text: z.string(), quote }),
      z.object({ op: z.enum(WITH_TARGET), target, quote }),
      z.object({ op: z.enum(PLAIN), quote }),
    ]),
  ),
  language: z.string(),
});

/** Strict modes want every field required, yet an answer without a language is of use. */
export const answerSchema = z.preprocess(
  (answer) => (isObject(answer) ? { ...answer, language: answer.language ?? "" } : answer),
  wholeAnswer,
);

export type ModelAnswer = z.infer<typeof answerSchema>;
type Written = ModelAnswer["proposals"][number];

const setsOf = ({ values, quote }: { values: { slot: string; value: string }[]; quote: string }): RunProposal[] =>
  values.slice(0, MAX_PROPOSALS).map(({ slot, value }) => ({ type: "set", quote, slot, value: { written: value } }));

function forRun(written: Written): RunProposal[] | undefined {
  const { quote } = written;
  const place = "values" in written ? written.values.find(({ slot }) => slot === "before")?.value : undefined;
  const before = place === "end" ? null : place;
  switch (written.op) {
    case "set":
      return setsOf(written);
    case "add": {
      const fields = written.values
        .filter(({ slot }) => slot !== "before")
        .map(({ slot, value }) => [fieldOf(slot), { written: value }]);
      return [{ type: "add", quote, slot: written.target, fields: Object.fromEntries(fields), before }];
    }
    case "move":
      return [{ type: "move", quote, entry: written.target, before: before ?? null }];
    case "clear":
      return [{ type: "clear", quote, slot: written.target }];
    case "remove":
      return [{ type: "remove", quote, entry: written.target }];
    case "wish":
      return [
        {
          type: "wish",
          quote,
          wish: { key: written.target || undefined, text: written.text.slice(0, LONGEST_WISH).toWellFormed(), quote },
        },
      ];
    case "leftOut":
      return [{ type: "leftOut", quote }];
    default:
      return undefined;
  }
}

function forConversation(written: Written, earlier: readonly Proposal[]): Proposal | undefined {
  const { quote } = written;
  if (!("target" in written)) return { type: written.op, quote };
  if ("text" in written)
    return {
      type: "question",
      quote,
      text: written.text.slice(0, LONGEST_WISH).toWellFormed(),
      isAside: written.op === "aside",
    };
  if (written.op === "cancel")
    return { type: "cancel", quote, run: Number(/\d+/.exec(written.target)?.[0]) || undefined };
  if (written.op === "choose")
    return { type: "choose", quote, options: written.target.split(",").map((place) => Number(place) - 1) };
  if (!("values" in written)) return undefined;
  const flow = written.target;
  const isRepeated = earlier.some((proposal) => proposal.type === "start" && proposal.flow === flow);
  const afterwards = written.op === "queue";
  return { type: "start", quote, flow, proposals: setsOf(written), another: afterwards || isRepeated, afterwards };
}

export function proposalsOf({ proposals: all }: ModelAnswer): Proposal[] {
  const proposals: Proposal[] = [];
  for (const written of all.slice(0, MAX_PROPOSALS)) {
    const started = proposals.findLast((proposal) => proposal.type === "start");
    const ofRun = forRun(written);
    if (ofRun) (started?.proposals ?? proposals).push(...ofRun);
    else proposals.push(...[forConversation(written, proposals) ?? []].flat());
  }
  return proposals;
}
