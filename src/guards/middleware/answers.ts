import type { Generated, Part, Streamed, StreamPart, Usage } from "./model-types.ts";

export interface Release {
  /** What to say in place of the model's text. */
  text?: string;
  /** What a refused first try cost. */
  spent?: Usage;
  keepReasoning: boolean;
}

/** A model's whole answer, held back, whether it was generated or streamed. */
export interface Answer<Result> {
  text: string;
  parts: readonly Part[];
  usage?: Usage;
  release(how: Release): Result;
}

function added<Counts extends Record<string, number | undefined>>(counts: Counts, more: Counts): Counts {
  const sums = Object.entries(counts).map(([name, count]) => [
    name,
    count === undefined ? more[name] : count + (more[name] ?? 0),
  ]);
  return Object.fromEntries(sums) as Counts;
}

function totalOf(usage: Usage, spent: Usage | undefined): Usage {
  if (!spent) return usage;
  return {
    inputTokens: added(usage.inputTokens, spent.inputTokens),
    outputTokens: added(usage.outputTokens, spent.outputTokens),
  };
}

function isReleased({ type }: Part, { text, keepReasoning }: Release): boolean {
  if (type.startsWith("reasoning")) return keepReasoning;
  // Raw chunks repeat the model's words.
  if (type === "raw") return text === undefined && keepReasoning;
  return text === undefined || !type.startsWith("text");
}

export function generatedAnswer(generated: Generated): Answer<Generated> {
  const { content, usage, response, structuredOutputText } = generated;
  const written = content.map((part) => (part.type === "text" ? part.text : "")).join("");
  return {
    text: structuredOutputText && structuredOutputText !== written ? `${written}\n${structuredOutputText}` : written,
    parts: content,
    usage,
    release: (how) => ({
      ...generated,
      content: [
        ...content.filter((part) => isReleased(part, how)),
        ...(how.text ? [{ type: "text" as const, text: how.text }] : []),
      ],
      usage: totalOf(usage, how.spent),
      // The bodies hold the refused draft.
      ...(how.text !== undefined && { structuredOutputText: undefined, response: { ...response, body: undefined } }),
      ...(how.spent && { request: undefined }),
    }),
  };
}

function textParts(text: string | undefined): StreamPart[] {
  const id = "guard";
  return text
    ? [
        { type: "text-start", id },
        { type: "text-delta", id, delta: text },
        { type: "text-end", id },
      ]
    : [];
}

/** Text blocks can interleave. A client may show them in the order of arrival or block by block, so both are checked. */
function textOf(parts: readonly StreamPart[]): string {
  const deltas = parts.filter((part) => part.type === "text-delta");
  const join = (some: typeof deltas) => some.map(({ delta }) => delta).join("");
  const [arrived, byBlock] = [join(deltas), join([...Map.groupBy(deltas, ({ id }) => id).values()].flat())];
  return arrived === byBlock ? arrived : `${arrived}\n\n${byBlock}`;
}

export async function streamedAnswer({ stream, request, response }: Streamed): Promise<Answer<Streamed>> {
  const parts: StreamPart[] = [];
  await stream.pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
  const finish = parts.find((part) => part.type === "finish");
  return {
    text: textOf(parts),
    parts,
    usage: finish?.usage,
    release(how) {
      const released = [
        ...parts.filter((part) => part !== finish && isReleased(part, how)),
        ...textParts(how.text),
        ...(finish ? [{ ...finish, usage: totalOf(finish.usage, how.spent) }] : []),
      ];
      const replay = new ReadableStream<StreamPart>({
        start(controller) {
          for (const part of released) controller.enqueue(part);
          controller.close();
        },
      });
      return { stream: replay, request: how.spent ? undefined : request, response };
    },
  };
}
