import type { Command, RunCommand } from "../../agent/commands.ts";
import type { Form } from "../../models/form.ts";
import { render } from "../compose/render.ts";
import type { Turn } from "../turn.ts";
import type { Ruling } from "./by-rules.ts";
import type { Loose } from "./fill-slots.ts";
import type { Context } from "./interpreter.ts";
import { SAFETY_VERDICTS, screenPrompt, understandPrompt } from "./prompts.ts";

const MAX_FLOWS = 12;
const MAX_POINTERS = 6;
const NONE = "none";

/** Flow names start with a letter and hold no space, so none can be taken for one of these. */
const GENERAL = {
  "just answering": "answers the question, or only remarks on it",
  "drop it": "gives up the current request",
  "a person": "wants a human",
  "small talk": "only chats",
  "something else": "none of these",
} as const;

export type Verdict =
  | { refused: Exclude<(typeof SAFETY_VERDICTS)[number], "ok"> }
  | { request: keyof typeof GENERAL | (string & {}); sure: boolean; pointed: Command[] };

/** A field of the form: each value that the model may give, and what it would do. */
type Pointer = Map<string, { commands: readonly Command[]; note?: string }>;

/**
 * One call reads the message, and beside it another screens it. The model can only choose among what code has found,
 * so it can supply no value. If either call fails, its reading does not count.
 */
export async function readByModel(
  turn: Turn,
  ruling: Ruling,
  context: Context,
  loose: Loose[],
  isSeen: boolean,
): Promise<Verdict | undefined> {
  const { agent } = turn.situation;
  const { open, question } = context;
  const { text: message } = ruling.reading.parsed;

  const startable = [...agent.flows].filter(([, { flow }]) => flow.match).map(([name]) => name);
  const flows = [...new Set([...ruling.candidates, ...startable])]
    .slice(0, MAX_FLOWS)
    .sort((a, b) => startable.indexOf(a) - startable.indexOf(b));
  const general = Object.entries(GENERAL).filter(([name]) => open || (name !== "just answering" && name !== "drop it"));
  const requests = Object.fromEntries([
    ...flows.map((name) => [name, agent.flows.get(name)?.flow.description]),
    ...general,
  ]);

  const pointers = pointersFor(turn, context, loose, isSeen);
  const quoted = quotableSlots(turn, context);
  const form: Form = { request: Object.keys(requests), sure: "boolean" };
  const fields: Record<string, string[]> = {};
  for (const [field, values] of pointers) {
    form[field] = [...values.keys(), NONE];
    fields[field] = [...values].map(([label, { note }]) => (note ? `${label} (${note})` : label));
  }
  for (const slot of quoted) {
    form[fieldOf(slot)] = "text";
    fields[fieldOf(slot)] = ["an exact quote"];
  }

  const asked = open && question ? render(question.prompt, turn.situation).text : undefined;
  const [safety, filled] = await Promise.all([
    turn.models.fill("screen", {
      prompt: screenPrompt(agent, message),
      form: { verdict: SAFETY_VERDICTS },
      maxOutputTokens: 24,
    }),
    turn.models.fill("understand", {
      prompt: understandPrompt(agent, { requests, fields, question: asked, message }),
      form,
      maxOutputTokens: 40 + 30 * pointers.size + 120 * quoted.length,
    }),
  ]);
  if (safety && safety.verdict !== "ok") return { refused: safety.verdict };
  if (!safety || !filled) return undefined;

  const quotes = quoted.flatMap((slot): RunCommand[] => {
    const value = String(filled[fieldOf(slot)]).trim();
    return value !== NONE && value.length > 2 && message.includes(value) ? [{ type: "set", slot, value }] : [];
  });
  const pointed = [...pointers].flatMap(([field, values]) => values.get(String(filled[field]))?.commands ?? []);
  return { request: String(filled.request), sure: filled.sure === true, pointed: [...pointed, ...quotes] };
}

const fieldOf = (slot: string) => `${slot}_value`;

function pointersFor(
  { situation }: Turn,
  { question }: Context,
  loose: Loose[],
  isSeen: boolean,
): Map<string, Pointer> {
  const pointers = new Map<string, Pointer>();
  for (const [slot, candidates] of Map.groupBy(loose, ({ slot }) => slot)) {
    const values = candidates.slice(0, MAX_POINTERS).map(({ value, label, description }) => {
      // An item that was only described is put to the customer, and not taken for granted.
      const command: Command = description ? { type: "doubt", slot, values: [value] } : { type: "set", slot, value };
      return [render(label, situation).text, { commands: [command], note: description }] as const;
    });
    pointers.set(fieldOf(slot), new Map(values));
  }
  // A summary's buttons are never listed, so a model cannot point at a yes.
  const listed = isSeen ? (question?.options.filter(({ listed }) => listed) ?? []) : [];
  if (listed.length > 0) {
    pointers.set("choice", new Map(listed.map(({ label, commands }) => [render(label, situation).text, { commands }])));
  }
  return pointers;
}

function quotableSlots({ situation }: Turn, { open }: Context): string[] {
  const slots = Object.entries(situation.agent.flows.get(open?.flow ?? "")?.slots ?? {});
  return slots
    .filter(([name, { source }]) => source.from === "quote" && open?.slots[name] === undefined)
    .map(([name]) => name);
}
