import { AgentError, choice, date, email, flow, identification, note, number, schemas } from "saydo";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { depot, flows } from "../support/depot.ts";
import { balanceOf, findCustomer, priceOf, saveRemark, tools } from "../support/tools.ts";

const withFlow = (changes) => ({ flows: { ...flows, other: flow({ description: "Other", *steps() {}, ...changes }) } });
const withTool = (tool) => ({ tools: [...tools, tool] });
const withNote = (field) => withTool(note({ ...saveRemark, name: "jot", input: z.object({ list: z.array(field) }) }));
const identifying = (changes) => ({
  identify: identification({ slots: { email: email() }, questions: { email: "?" }, tool: findCustomer, ...changes }),
});

function expectRefusal(define: () => unknown, fix: string) {
  expect(define).toThrow(AgentError);
  expect(define).toThrow(
    expect.objectContaining({ code: "invalid_definition", message: expect.stringContaining(fix) }),
  );
}

describe("start-up names the fix for", () => {
  test.each([
    ["an agent's name", { name: "my depot" }, "start with a letter"],
    ["a flow's name", { flows: { constructor: flows.order } }, 'A flow cannot be called "constructor"'],
    ["a slot's name", withFlow({ slots: { "first name": number() } }), 'A slot cannot be called "first name"'],
    ["a tool's name", withTool({ ...priceOf, name: "" }), "A tool cannot be called"],
    ["a budget of no time", { budget: { ms: 0 } }, "budget.ms is 0: make it a positive"],
    ["a budget of no tokens", { budget: { tokens: Number.NaN } }, "budget.tokens"],
    ["a consent that cannot last", { consentMs: -1 }, "consentMs"],
    ["a tool without time", withTool({ ...priceOf, name: "slow", timeoutMs: 0 }), 'timeoutMs of "slow"'],
    ["a tool with endless time", withTool({ ...priceOf, name: "slow", timeoutMs: Infinity }), 'timeoutMs of "slow"'],
    ["a consent without end", { consentMs: Infinity }, "consentMs"],
    ["a locale", { locale: "en_US" }, 'write "en-US"'],
    ["a time zone", { timeZone: "Vienna" }, "Europe/Vienna"],
    ["two tools of one name", withTool({ ...priceOf }), "rename one"],
    ["a note with money", withNote(schemas.money), "define it with action()"],
    ["a note with a day", withNote(schemas.day.optional()), "define it with action()"],
    ["a note with zod's own date", withNote(z.iso.datetime()), "define it with action()"],
    ["a skill's unlisted tool", { skills: [{ name: "faq", tools: [{ ...priceOf }] }] }, "add it to the agent's tools"],
    ["an unlisted identify tool", { tools: [priceOf] }, "add it to the agent's tools"],
    ["an identify tool that needs identity", identifying({ tool: balanceOf }), 'remove its "identified: true"'],
    ["no attempts to identify", identifying({ attempts: 0 }), "identify.attempts"],
    ["a slot that identify has too", withFlow({ identified: true, slots: { email: number() } }), "rename one"],
    ["no flows", { flows: {} }, "add one to `flows`"],
    ["one flow under two names", { flows: { ...flows, again: flows.order } }, "keep one"],
    ["async steps", withFlow({ async *steps() {} }), "write *steps"],
    ["steps that are no generator", withFlow({ steps() {} }), "write *steps"],
    ["a phrase without a word", withFlow({ match: { phrases: ["?!"] } }), "remove it"],
    ["a phrase of two flows", withFlow({ match: { phrases: ["Order!"] } }), "make one longer"],
    ["a language's code", { languages: { German: {} } }, 'write it like "de"'],
    [
      "a translation's placeholders",
      { languages: { de: { templates: { "For {total}?": "Ja?" } } } },
      "same placeholders",
    ],
    ["a wording's placeholders", { languages: { en: { wording: { tooLarge: "Too many." } } } }, "same placeholders"],
    ["a wording's name", { languages: { en: { wording: { greting: "Hi!" } } } }, 'No wording is called "greting"'],
  ])("%s", (_, changes, fix) => expectRefusal(() => depot(changes), fix));

  test.each([
    [() => number({ min: 5, max: 1 }), "swap min and max"],
    [() => date({ future: true, past: true }), "keep one"],
    [() => choice({}), "at least one value"],
  ])("a slot that allows nothing: %#", (define, fix) => expectRefusal(define, fix));
});

test("start-up accepts a note with a count, and a flow for customers whom only a token identifies", () => {
  expect(() => depot({ ...withNote(z.int()), identify: undefined })).not.toThrow();
});
