import { addTo } from "saydo";
import { answer, topic } from "saydo/skills/answer";
import { browse } from "saydo/skills/browse";
import { knowledge } from "saydo/skills/knowledge";
import { order } from "./flows/order.ts";
import { products } from "./products.ts";
import { describeProduct } from "./tools/describe-product.ts";
import { listOrders } from "./tools/find-orders.ts";
import { describeShowroom } from "./tools/visits.ts";

const aboutProducts = { about: products, tool: describeProduct };

const facts = answer({
  price: topic({
    ...aboutProducts,
    description: "a product's price",
    phrases: [
      "how much",
      "price",
      "cost",
      "cheaper",
      "more expensive",
      "Preis",
      "Preisunterschied",
      "kostet",
      "kosten",
      "teurer",
      "günstiger",
    ],
    field: "price",
    say: "The {name} costs {value}.",
  }),
  size: topic({
    ...aboutProducts,
    description: "its size",
    phrases: [
      "size",
      "dimensions",
      "measurements",
      "how big",
      "how large",
      "wide",
      "width",
      "tall",
      "height",
      "deep",
      "depth",
      "how high",
      "hoch",
      "tief",
      "Maße",
      "Größe",
      "wie groß",
      "breit",
    ],
    field: "size",
    say: "The {name} measures {value} (width, depth, height).",
  }),
  weight: topic({
    ...aboutProducts,
    description: "its weight",
    phrases: ["weight", "weigh", "heavy", "how much does it weigh", "Gewicht", "wiegt", "schwer"],
    field: "kilograms",
    say: "The {name} weighs {value} kg.",
  }),
  finishes: topic({
    ...aboutProducts,
    description: "its colours",
    phrases: ["colours", "colors", "finishes", "variants", "sizes", "Farben", "Ausführungen", "Varianten"],
    field: "finishes",
    say: "It comes in {value}.",
  }),
  address: topic({
    description: "the showroom's address",
    phrases: ["address", "located", "find you", "Adresse"],
    tool: describeShowroom,
    field: "address",
    say: "Our showroom is at {value}.",
  }),
  hours: topic({
    description: "its opening hours, on weekdays, Saturdays, Sundays or weekends",
    phrases: ["open", "opening hours", "geöffnet", "Öffnungszeiten"],
    tool: describeShowroom,
    field: "days",
    say: "The showroom is open {value}, for booked visits.",
  }),
  stock: topic({
    ...aboutProducts,
    description: "its stock",
    phrases: ["stock", "available", "availability", "left", "Lager", "vorrätig", "lieferbar", "verfügbar"],
    field: "units",
    say: "{name}: {value} in stock.",
  }),
});

const range = browse({ catalog: products, picture: "image", add: (product) => addTo(order, "items", { product }) });

export const skills = [
  range,
  facts,
  answer([listOrders]),
  knowledge({ collection: "shop", description: "delivery, returns and warranty" }),
];
