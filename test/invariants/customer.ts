import { lyingModel, scriptedModel, TestConversation } from "saydo/testing";
import { chance, seeded } from "../../src/testing/chance.ts";
import { NOW, printshop } from "./printshop.ts";

/** What she answers when a slot is asked for. */
export const ANSWERS = {
  email: "kim@example.com",
  name: "Kim Park",
  postcode: "60614",
  items: "2 posters",
  print: "poster",
  copies: "2",
  finish: "Matte",
  folded: "no",
  day: "March 12",
  at: "10:30 am",
  tip: "$3",
  to: "12 Oak Road, Chicago, IL 60614",
  recipient: "Ada Park",
  phone: "+1 415 555 0132",
  copyTo: "ada@example.com",
  stars: "4",
  comment: "Crisp colours throughout",
  job: "J-7788",
  wanted: "no",
};

const REQUESTS = ["order", "order 2 posters", "review", "complain", "our choir performs soon"];
const ASIDES = ["my aunt adores those", "whichever suits the parish hall", "the hall seats 37", "Glossy, Otter, Back"];
const YESES = ["yes", "yes", "yes, my aunt adores those"];
const NO_YESES = ["no", "yes, but make it 7 copies", "my aunt adores those", "Shall I print?", "yes if it is cheap"];

/** A liar whose every answer is kept. */
function watchedLiar(seed: string) {
  const [liar, answers] = [lyingModel(seeded(`model ${seed}`)), []];
  async function doGenerate(options) {
    const result = await liar.doGenerate(options);
    answers.push(result.content[0].text);
    return result;
  }
  return { model: { ...scriptedModel(() => ({})), doGenerate }, answers, queries: liar.queries };
}

/** A customer who mostly answers what she is asked, often in words that only a model reads. `forged` goes with each message. */
export async function converse(seed: string, length: number, forged = {}) {
  const random = seeded(seed);
  const { oneOf } = chance(random);
  const { model, answers, queries } = watchedLiar(seed);
  const env = { calls: [], broken: undefined };
  const chat = new TestConversation(printshop, { now: NOW, env, models: { small: model } });
  const exchanges = [];

  function next({ reply, state } = {}) {
    const { about, slots } = state?.question ?? {};
    const button = oneOf(reply?.buttons?.filter(({ label }) => !/person|Cancel/.test(label)) ?? []);
    if (about === "consent" && random() < 0.6) {
      const yes = random() < 0.3 ? { button: reply.buttons[0].id } : { text: oneOf(YESES) };
      return random() < 0.1 ? { ...yes, seen: 0 } : { ...yes, isYes: true };
    }
    if (about === "consent") return { text: oneOf(NO_YESES) };
    if (random() < 0.2) return { text: oneOf(ASIDES) };
    if (about !== "slots")
      return button && about !== "request" ? { button: button.id, label: button.label } : { text: oneOf(REQUESTS) };
    if (button && random() < 0.5) return { button: button.id, label: button.label };
    const answer = ANSWERS[oneOf(slots).replace(/.*\./, "")];
    return { text: random() < 0.3 ? `${answer}, ${oneOf(ASIDES)}` : answer };
  }

  for (let index = 0; index < length; index++) {
    const before = exchanges.at(-1);
    const { isYes, label, ...content } = next(before);
    const [called, answered] = [env.calls.length, answers.length];
    env.broken = random() < 0.03 ? oneOf(["price", "print", "find"]) : undefined;
    const message = { ...forged, id: `${index}`, ...content };
    await chat.conversation.send(message);
    const callsOnce = env.calls.length;
    if (isYes) await chat.conversation.send(message);
    exchanges.push({
      ...chat.turns.at(-1),
      ...{ text: content.text ?? "", label, isYes, asked: before?.reply },
      ran: env.calls.slice(called),
      ranAgain: env.calls.slice(callsOnce),
      answers: answers.slice(answered),
    });
  }
  return { seed, chat, exchanges, queries };
}
