import type { Part } from "../../agent/part.ts";
import { render } from "../../agent/render.ts";
import { fill, isFact, joined, plainFactsOf } from "../../agent/say.ts";
import type { Passage } from "../../agent/skill.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { findLeaksIn } from "../../guards/output/leaks.ts";
import { secretsOf } from "../../guards/output/secrets-of.ts";
import type { JsonObject } from "../../values/json.ts";
import { canonical } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";
import { unallowedLinks } from "./check.ts";
import type { Draft } from "./draft.ts";
import type { Records, Sourced } from "./records.ts";

const MAX_RECORDS = 3;
const LONGEST_FIELD = 80;

/** A record's short, plain fields on one line. */
function lineOf({ value: record, source }: Sourced<JsonObject>): Part | undefined {
  const isShown = (field: unknown) =>
    isMoney(field) || typeof field === "number" || (typeof field === "string" && field.length <= LONGEST_FIELD);
  const fields = Object.entries(record).flatMap(([name, value]) =>
    isShown(value) && isFact(value) && !/^id$|Id$/.test(name) ? [{ name, value }] : [],
  );
  const say = joined(
    fields.map((field) => fill("{name}: {value}", field)),
    " · ",
  );
  const sources = Object.fromEntries(plainFactsOf(say).map((fact) => [canonical(fact), source]));
  return fields.length > 0 ? { say, sources, role: "record" } : undefined;
}

/** When no draft passes, code shows what the last one drew on. */
export function showRecords(turn: Turn, draft: Draft, records: Records, cited: readonly Sourced<Passage>[]): Part[] {
  const { situation } = turn;
  const lines = records.all
    .filter(({ value }) => draft.records.includes(value))
    .flatMap((record) => lineOf(record) ?? []);
  const quotations = cited.map(({ value, source }): Part => {
    const say = situation.words("quotation", value);
    return {
      say,
      role: "answer",
      cites: value,
      sources: Object.fromEntries(plainFactsOf(say).map((fact) => [canonical(fact), source])),
    };
  });
  const isSafe = ({ say }: Part) => {
    const { text } = render(say, situation);
    return unallowedLinks(text, turn).length + findLeaksIn(text, secretsOf(turn)).length === 0;
  };
  const parts = [...lines, ...quotations].filter(isSafe).slice(0, MAX_RECORDS);
  return parts.length > 0 ? [{ say: situation.words("recordsFollow"), role: "notice" }, ...parts] : [];
}
