import type { CatalogItem } from "saydo";
import { dollars } from "../products.ts";

interface Family {
  name: string;
  german: readonly string[];
  aliases?: readonly string[];
  description: string;
  /** The price in dollars of each variant. */
  variants: Partial<Record<keyof typeof FINISHES, number>>;
}

/** Each finish, with other words for it. */
const FINISHES = {
  Oak: ["Eiche"],
  Walnut: ["Nussbaum", "Walnuss"],
  Bamboo: ["Bambus"],
  White: ["weiß"],
  Black: ["schwarz"],
  Grey: ["gray", "grau"],
  Blue: ["blau"],
  Green: ["grün"],
  Brown: ["braun"],
  Brass: ["Messing"],
  Marble: ["Marmor"],
  Small: ["klein"],
  Large: ["big", "groß"],
} as const;

const FAMILIES: readonly Family[] = [
  {
    name: "Standing Desk",
    german: ["Stehschreibtisch", "Stehtisch", "Schreibtisch"],
    aliases: ["Sit-Stand Desk"],
    description: "Electric, height adjustable, to sit or stand at",
    variants: { Oak: 549, Walnut: 599, Bamboo: 529, White: 479 },
  },
  {
    name: "Writing Desk",
    german: ["Schreibtisch"],
    description: "Compact, with one drawer, for a laptop in a small room",
    variants: { Oak: 329, Walnut: 369, White: 279 },
  },
  {
    name: "Corner Desk",
    german: ["Eckschreibtisch", "Schreibtisch"],
    description: "L-shaped, with room for two screens",
    variants: { Walnut: 689, White: 589 },
  },
  {
    name: "Ergonomic Chair",
    german: ["Bürostuhl", "Stuhl"],
    aliases: ["Office Chair"],
    description: "Lumbar support for a sore back, to sit in all day",
    variants: { Black: 389, Grey: 389, Blue: 399 },
  },
  {
    name: "Mesh Chair",
    german: ["Netzstuhl", "Stuhl"],
    aliases: ["Office Chair"],
    description: "Light and breathable seat on castors",
    variants: { Black: 229, Grey: 229, White: 239 },
  },
  {
    name: "Leather Chair",
    german: ["Lederstuhl", "Chefsessel", "Stuhl"],
    aliases: ["Executive Chair"],
    description: "High-backed and padded seat with armrests",
    variants: { Black: 649, Brown: 679 },
  },
  {
    name: "Stool",
    german: ["Hocker"],
    description: "A high seat to perch on",
    variants: { Oak: 119, Black: 99 },
  },
  {
    name: "Bookshelf",
    german: ["Bücherregal", "Regal"],
    aliases: ["Bookcase", "Shelf"],
    description: "Five open shelves to store books and binders",
    variants: { Oak: 259, Walnut: 289, White: 199 },
  },
  {
    name: "Filing Cabinet",
    german: ["Aktenschrank", "Schrank"],
    aliases: ["File Cabinet"],
    description: "Lockable drawers to store papers and documents",
    variants: { Grey: 179, White: 179, Black: 189 },
  },
  {
    name: "Meeting Table",
    german: ["Konferenztisch", "Tisch"],
    aliases: ["Conference Table"],
    description: "For a team to gather around, with a cable channel",
    variants: { Oak: 1190, Walnut: 1290, White: 990 },
  },
  {
    name: "Side Table",
    german: ["Beistelltisch", "Tisch"],
    description: "Low and round, for coffee in a reception area",
    variants: { Oak: 129, Marble: 249 },
  },
  {
    name: "Sofa",
    german: [],
    aliases: ["Couch"],
    description: "A two-seater for guests in a lounge or waiting room",
    variants: { Grey: 899, Green: 929, Blue: 929 },
  },
  {
    name: "Lamp",
    german: ["Lampe", "Leuchte"],
    aliases: ["Desk Lamp"],
    description: "Dimmable LED light for a dark workplace",
    variants: { Black: 59.9, White: 59.9, Brass: 84.5 },
  },
  {
    name: "Monitor Arm",
    german: ["Monitorarm", "Monitorhalterung"],
    description: "Holds a screen or display at eye level",
    variants: { Black: 89, White: 89 },
  },
  {
    name: "Whiteboard",
    german: ["Tafel"],
    description: "Magnetic, to write and sketch on the wall",
    variants: { Small: 69, Large: 139 },
  },
  {
    name: "Acoustic Panel",
    german: ["Akustikpaneel", "Trennwand"],
    description: "A felt divider against noise in a loud room",
    variants: { Grey: 109, Green: 109, Blue: 109 },
  },
];

const idOf = (name: string) => name.toLowerCase().replaceAll(" ", "-");

/** The shop's products. */
export const range: CatalogItem[] = FAMILIES.flatMap(({ name, german, aliases = [], description, variants }) => {
  const finishes = Object.entries(variants) as [keyof typeof FINISHES, number][];
  return finishes.map(([finish, price]) => ({
    id: idOf(`${finish} ${name}`),
    name: `${finish} ${name}`,
    aliases: [finish, ...FINISHES[finish]].flatMap((word) =>
      [name, ...aliases, ...german].map((kind) => `${word} ${kind}`),
    ),
    description,
    price: dollars(Math.round(price * 100)),
    attributes: {
      family: name,
      finish,
      variants: finishes.filter(([other]) => other !== finish).map(([other]) => idOf(`${other} ${name}`)),
    },
  }));
});
