import type { products, variants } from "../schema.ts";

type Offer = [itemId: string, options: Record<string, string>, cents: number, state?: "sold out"];

const RANGE: { id: string; name: string; offers: Offer[] }[] = [
  {
    id: "7100",
    name: "Rain Jacket",
    offers: [
      ["7101", { color: "yellow", size: "M" }, 8900],
      ["7102", { color: "yellow", size: "L" }, 8900],
      ["7103", { color: "navy", size: "M" }, 9450],
      ["7104", { color: "navy", size: "L" }, 9450, "sold out"],
    ],
  },
  {
    id: "7200",
    name: "Travel Mug",
    offers: [
      ["7201", { capacity: "350ml", material: "steel" }, 1899],
      ["7202", { capacity: "500ml", material: "steel" }, 2299],
      ["7203", { capacity: "350ml", material: "ceramic" }, 1650],
    ],
  },
  {
    id: "7300",
    name: "Tent",
    offers: [
      ["7301", { sleeps: "2", season: "summer" }, 14900],
      ["7302", { sleeps: "4", season: "summer" }, 21900],
      ["7303", { sleeps: "2", season: "winter" }, 32900],
    ],
  },
  {
    id: "7400",
    name: "Head Torch",
    offers: [
      ["7401", { brightness: "low", power: "battery" }, 2425],
      ["7402", { brightness: "high", power: "battery" }, 3175],
      ["7403", { brightness: "high", power: "USB" }, 3990, "sold out"],
    ],
  },
  {
    id: "7500",
    name: "Sleeping Bag",
    offers: [
      ["7501", { filling: "synthetic", length: "regular" }, 7500],
      ["7502", { filling: "down", length: "regular" }, 16800],
      ["7503", { filling: "down", length: "long" }, 17950],
    ],
  },
  {
    id: "7600",
    name: "Camping Stove",
    offers: [
      ["7601", { fuel: "gas", burners: "1" }, 4210],
      ["7602", { fuel: "gas", burners: "2" }, 6835],
    ],
  },
];

export const demoProducts: (typeof products.$inferSelect)[] = RANGE.map(({ id, name }) => ({ id, name }));

export const demoVariants: (typeof variants.$inferSelect)[] = RANGE.flatMap(({ id, offers }) =>
  offers.map(([itemId, options, cents, state]) => ({ itemId, productId: id, options, cents, available: !state })),
);
