import * as z from "zod";
import { invalidDefinition, messageOf } from "../../agent/errors.ts";
import { describeIssues } from "../../protocol/parse.ts";
import type { Classifier } from "./classifier.ts";
import type { Thresholds } from "./thresholds.ts";

/** Everything that training yields. */
export interface Learnt {
  /** The flow of label 1, 2, and so on. */
  flows: readonly string[];
  /** Each example as its folded words, joined by spaces. */
  examples: readonly { key: string; label: number }[];
  classifier: Classifier;
  thresholds: Thresholds;
}

/** Raise this whenever features or weights change their meaning, so that an old file is refused and not misread. */
const VERSION = 1;

const savedSchema = () =>
  z.object({
    version: z.literal(VERSION),
    flows: z.array(z.string()),
    /** By label. */
    examples: z.array(z.array(z.string())),
    thresholds: z.object({ fit: z.number(), lead: z.number() }),
    unseenScale: z.number(),
    /** The classifier's arrays, in base64. */
    features: z.string(),
    scales: z.string(),
    starts: z.string(),
    labels: z.string(),
    weights: z.string(),
  });

export type SavedScorer = z.infer<ReturnType<typeof savedSchema>>;

/** Few enough to pass as arguments. */
const CHUNK = 8192;

function encode({ buffer }: Int32Array | Uint16Array | Uint8Array | Int8Array): string {
  const bytes = new Uint8Array(buffer);
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

function decode(base64: string): ArrayBuffer {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes.buffer;
}

export function save({ flows, examples, classifier, thresholds }: Learnt): SavedScorer {
  const byLabel = Map.groupBy(examples, ({ label }) => label);
  return {
    version: VERSION,
    flows: [...flows],
    examples: Array.from({ length: flows.length + 1 }, (_, label) => byLabel.get(label)?.map(({ key }) => key) ?? []),
    thresholds: { ...thresholds },
    unseenScale: classifier.unseenScale,
    features: encode(Int32Array.from(classifier.numbers.keys())),
    scales: encode(classifier.scales),
    starts: encode(classifier.starts),
    labels: encode(classifier.labels),
    weights: encode(classifier.weights),
  };
}

function restoreClassifier(saved: SavedScorer): Classifier {
  const numbers = new Map<number, number>();
  for (const feature of new Int32Array(decode(saved.features))) numbers.set(feature, numbers.size);
  const scales = new Uint8Array(decode(saved.scales));
  const starts = new Int32Array(decode(saved.starts));
  const labels = new Uint16Array(decode(saved.labels));
  const weights = new Int8Array(decode(saved.weights));
  const whole =
    saved.examples.length === saved.flows.length + 1 &&
    scales.length === numbers.size &&
    starts.length === numbers.size + 1 &&
    starts.at(-1) === labels.length &&
    labels.length === weights.length;
  if (!whole) throw new Error("its parts differ in length");
  return {
    labelCount: saved.examples.length,
    unseenScale: saved.unseenScale,
    numbers,
    scales,
    starts,
    labels,
    weights,
  };
}

export function restore(json: unknown): Learnt {
  try {
    const saved = savedSchema().parse(json);
    return {
      flows: saved.flows,
      examples: saved.examples.flatMap((keys, label) => keys.map((key) => ({ key, label }))),
      classifier: restoreClassifier(saved),
      thresholds: saved.thresholds,
    };
  } catch (error) {
    const reason = error instanceof z.ZodError ? describeIssues(error) : messageOf(error);
    return invalidDefinition(`This saved scorer cannot be read (${reason}). Train it again and save its toJSON().`);
  }
}
