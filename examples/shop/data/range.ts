import type { CatalogItem } from "saydo";
import { dollars, type KINDS } from "../products.ts";

type Measures = { size: string; kilograms: number };

interface Family {
  name: string;
  kind: keyof typeof KINDS;
  german: readonly string[];
  aliases?: readonly string[];
  description: string;
  measures: Measures | Partial<Record<keyof typeof FINISHES, Measures>>;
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
    kind: "desks",
    german: ["Stehschreibtisch", "Stehtisch", "Schreibtisch"],
    aliases: ["Sit-Stand Desk"],
    description: "Electric, height adjustable, to sit or stand at",
    measures: { size: "140 × 70 × 65–125 cm", kilograms: 34 },
    variants: { Oak: 549, Walnut: 599, Bamboo: 529, White: 479 },
  },
  {
    name: "Writing Desk",
    kind: "desks",
    german: ["Schreibtisch"],
    description: "Compact, with one drawer, for a laptop in a small room",
    measures: { size: "110 × 55 × 75 cm", kilograms: 18 },
    variants: { Oak: 329, Walnut: 369, White: 279 },
  },
  {
    name: "Corner Desk",
    kind: "desks",
    german: ["Eckschreibtisch", "Schreibtisch"],
    description: "L-shaped, with room for two screens",
    measures: { size: "160 × 140 × 75 cm", kilograms: 41 },
    variants: { Walnut: 689, White: 589 },
  },
  {
    name: "Ergonomic Chair",
    kind: "chairs",
    german: ["Bürostuhl", "Stuhl"],
    aliases: ["Office Chair"],
    description: "Lumbar support for a sore back, to sit in all day",
    measures: { size: "66 × 66 × 115 cm", kilograms: 19 },
    variants: { Black: 389, Grey: 389, Blue: 399 },
  },
  {
    name: "Mesh Chair",
    kind: "chairs",
    german: ["Netzstuhl", "Stuhl"],
    aliases: ["Office Chair"],
    description: "Light and breathable seat on castors",
    measures: { size: "62 × 60 × 100 cm", kilograms: 12 },
    variants: { Black: 229, Grey: 229, White: 239 },
  },
  {
    name: "Leather Chair",
    kind: "chairs",
    german: ["Lederstuhl", "Chefsessel", "Stuhl"],
    aliases: ["Executive Chair"],
    description: "High-backed and padded seat with armrests",
    measures: { size: "70 × 72 × 120 cm", kilograms: 23 },
    variants: { Black: 649, Brown: 679 },
  },
  {
    name: "Stool",
    kind: "stools",
    german: ["Hocker"],
    description: "A high seat to perch on",
    measures: { size: "38 × 38 × 68 cm", kilograms: 5 },
    variants: { Oak: 119, Black: 99 },
  },
  {
    name: "Bookshelf",
    kind: "bookshelves",
    german: ["Bücherregal", "Regal"],
    aliases: ["Bookcase", "Shelf"],
    description: "Five open shelves to store books and binders",
    measures: { size: "80 × 30 × 190 cm", kilograms: 29 },
    variants: { Oak: 259, Walnut: 289, White: 199 },
  },
  {
    name: "Filing Cabinet",
    kind: "cabinets",
    german: ["Aktenschrank", "Schrank"],
    aliases: ["File Cabinet"],
    description: "Lockable drawers to store papers and documents",
    measures: { size: "42 × 55 × 70 cm", kilograms: 24 },
    variants: { Grey: 179, White: 179, Black: 189 },
  },
  {
    name: "Meeting Table",
    kind: "tables",
    german: ["Konferenztisch", "Tisch"],
    aliases: ["Conference Table"],
    description: "For a team to gather around, with a cable channel",
    measures: { size: "220 × 100 × 75 cm", kilograms: 58 },
    variants: { Oak: 1190, Walnut: 1290, White: 990 },
  },
  {
    name: "Side Table",
    kind: "tables",
    german: ["Beistelltisch", "Tisch"],
    description: "Low and round, for coffee in a reception area",
    measures: { size: "45 × 45 × 50 cm", kilograms: 7 },
    variants: { Oak: 129, Marble: 249 },
  },
  {
    name: "Sofa",
    kind: "sofas",
    german: [],
    aliases: ["Couch"],
    description: "A two-seater for guests in a lounge or waiting room",
    measures: { size: "160 × 80 × 78 cm", kilograms: 38 },
    variants: { Grey: 899, Green: 929, Blue: 929 },
  },
  {
    name: "Lamp",
    kind: "lamps",
    german: ["Lampe", "Leuchte"],
    aliases: ["Desk Lamp"],
    description: "Dimmable LED light for a dark workplace",
    measures: { size: "18 × 45 × 50 cm", kilograms: 1.4 },
    variants: { Black: 59.9, White: 59.9, Brass: 84.5 },
  },
  {
    name: "Monitor Arm",
    kind: "monitor arms",
    german: ["Monitorarm", "Monitorhalterung"],
    description: "Holds a screen or display at eye level",
    measures: { size: "12 × 55 × 45 cm", kilograms: 2.8 },
    variants: { Black: 89, White: 89 },
  },
  {
    name: "Whiteboard",
    kind: "whiteboards",
    german: ["Tafel"],
    description: "Magnetic, to write and sketch on the wall",
    measures: { Small: { size: "90 × 2 × 60 cm", kilograms: 3 }, Large: { size: "180 × 2 × 120 cm", kilograms: 12 } },
    variants: { Small: 69, Large: 139 },
  },
  {
    name: "Acoustic Panel",
    kind: "acoustic panels",
    german: ["Akustikpaneel", "Trennwand"],
    description: "A felt divider against noise in a loud room",
    measures: { size: "120 × 4 × 60 cm", kilograms: 3.5 },
    variants: { Grey: 109, Green: 109, Blue: 109 },
  },
];

const idOf = (name: string) => name.toLowerCase().replaceAll(" ", "-");

/** The measures, and each as a number too. What is adjustable counts at its largest. */
function typed(measures: Measures | undefined) {
  const [width, depth, height] = measures?.size.split("×").map((side) => Number(side.match(/\d+/g)?.at(-1))) ?? [];
  return { ...measures, width, depth, height, weight: measures?.kilograms };
}

/** The shop's products. */
export const range: CatalogItem[] = FAMILIES.flatMap(
  ({ name, kind, german, aliases = [], description, measures, variants }) => {
    const finishes = Object.entries(variants) as [keyof typeof FINISHES, number][];
    return finishes.map(([finish, price]) => ({
      id: idOf(`${finish} ${name}`),
      name: `${finish} ${name}`,
      aliases: [finish, ...FINISHES[finish]].flatMap((word) =>
        [name, ...aliases, ...german].map((noun) => `${word} ${noun}`),
      ),
      description,
      price: dollars(Math.round(price * 100)),
      attributes: {
        kind,
        family: name,
        image: `/products/${idOf(`${finish} ${name}`)}.svg`,
        finish,
        finishes: finishes.map(([other]) => other),
        ...typed("size" in measures ? measures : measures[finish]),
        variants: finishes.filter(([other]) => other !== finish).map(([other]) => idOf(`${other} ${name}`)),
      },
    }));
  },
);
