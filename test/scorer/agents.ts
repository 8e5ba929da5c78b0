import type { Example } from "../../src/understand/scorer/index.ts";

export const examplesOf = (flows: Record<string, string[]>, controls: string[] = []): Example[] => [
  ...Object.entries(flows).flatMap(([flow, texts]) => texts.map((text) => ({ text, flow }))),
  ...controls.map((text) => ({ text, flow: null })),
];

export const bikeShop = {
  repair: [
    "I would like to book a repair",
    "My bike needs a service",
    "Can you fix my brakes?",
    "The chain is broken and needs a repair",
    "Book my bike in for a service on Monday",
    "I have a flat tyre, can you fix it?",
  ],
  track: [
    "Where is my order?",
    "Has my parcel been shipped yet?",
    "I want to track my delivery",
    "When will my order arrive?",
    "What is the status of order 1042?",
  ],
  refund: [
    "I want to return this helmet",
    "Can I get a refund?",
    "How do I send something back for a refund?",
    "The jacket does not fit, I need to return it",
  ],
  hours: ["What are your opening hours?", "When do you close today?", "Are you open on Sundays?"],
};

export const praxis = {
  termin: [
    "Ich möchte einen Termin vereinbaren",
    "Haben Sie nächste Woche einen Termin frei?",
    "Ich brauche einen Termin zur Kontrolle",
    "Kann ich einen Termin buchen?",
  ],
  rezept: ["Ich brauche ein neues Rezept", "Können Sie mein Rezept verlängern?", "Meine Tabletten sind alle"],
  zeiten: ["Wann haben Sie geöffnet?", "Wie sind Ihre Öffnungszeiten?", "Ist die Praxis samstags geöffnet?"],
};
