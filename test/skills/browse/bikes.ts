import { addTo, agent, catalog, entity, flow, list, money, number, say } from "saydo";
import { browse } from "saydo/skills/browse";

const bike = (name, type, colour, euros, weight, range?) => ({
  id: name.toLowerCase().replaceAll(" ", "-"),
  name,
  price: money(euros * 100, "EUR"),
  attributes: { type, colour, weight, range, photo: `https://cdn.example/${name.split(" ")[0]}.jpg` },
});

/** Its names say neither what a thing is nor its colour. */
export const stock = [
  bike("Aero 500", "road bikes", "red", 1_499, 8.4),
  bike("Aero 700", "road bikes", "black", 2_899, 7.1),
  bike("Sprinter", "road bikes", "blue", 899, 9.8),
  bike("Ridge Trail", "mountain bikes", "green", 749, 14.2),
  bike("Ridge Enduro", "mountain bikes", "black", 2_199, 15.5),
  bike("Volt City", "e-bikes", "blue", 1_899, 23, 70),
  bike("Volt Tour", "e-bikes", "black", 2_799, 25.5, 130),
  bike("Shell Pro", "helmets", "red", 119, 0.24),
  bike("Shell Basic", "helmets", "black", 39, 0.33),
];

export const bikes = catalog("bikes", {
  items: stock,
  kind: "type",
  attributes: {
    type: {
      values: {
        "road bikes": ["racing bike", "Rennrad", "Rennräder", "bike"],
        "mountain bikes": ["MTB", "Mountainbike", "bike"],
        "e-bikes": ["electric bike", "ebike", "bike"],
        helmets: ["Helm"],
      },
    },
    colour: { values: { red: ["rot"], black: ["schwarz"], blue: ["blau"], green: ["grün"] } },
    weight: { unit: "kg" },
    range: { unit: "km", names: ["Reichweite"], high: [["far", "farther", "farthest"]] },
  },
});

const buy = flow({
  description: "Buy something",
  match: { phrases: ["buy", "need", "do you have"] },
  slots: { cart: list({ item: entity(bikes), count: number({ min: 1, countsItem: true }) }, { key: "item" }) },
  *steps({ ask, askField }) {
    const cart = yield* ask("cart", "Which one?");
    for (const entry of cart) yield* askField(entry, "count", say("How many of the {name}?", entry.item));
    return say("Noted.");
  },
});

export const skill = browse({ catalog: bikes, picture: "photo", add: (item) => addTo(buy, "cart", { item }) });

export const bikeShop = agent({
  name: "bikes",
  business: "a bike shop",
  flows: { buy },
  tools: [],
  skills: [skill],
  languages: { de: {} },
});
