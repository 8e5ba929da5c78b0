import { code, email, identification } from "saydo";
import { findCustomer } from "./tools/identity.ts";

export const orderNumber = code({ pattern: /SO-\d{8}/, names: ["order number", "Bestellnummer"] });
export const visitNumber = code({ pattern: /SV-\d{8}/, names: ["visit number", "reference", "Besuchsnummer"] });

export const identify = identification({
  // Remembered, so that whoever has just ordered or booked is not asked for them.
  slots: { email: email(), order: { ...orderNumber, remember: true }, visit: { ...visitNumber, remember: true } },
  anyOf: [
    ["email", "order"],
    ["email", "visit"],
  ],
  questions: {
    email: "Which email address did you give us?",
    order: "What is the order number? It starts with SO. I need it to be sure that the order is yours.",
    visit: "What is the number of the visit? It starts with SV.",
  },
  tool: findCustomer,
});
