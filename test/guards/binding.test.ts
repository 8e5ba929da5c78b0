import { describe, expect, test } from "vitest";
import { check, flagged, passes, read, refuses, write } from "./evidence.ts";

const usd = (amount) => ({ minor: Math.round(amount * 100), currency: "USD" });

const orders = read("listOrders", [
  {
    orderId: "#W1001",
    status: "delivered",
    deliveredOn: "2026-12-20",
    total: usd(310.5),
    address: { city: "Denver", zip: "80279" },
    items: [
      { name: "Desk Lamp", itemId: "8384507844", price: usd(140.5), options: { color: "white", power: "USB" } },
      { name: "Water Bottle", itemId: "4579334072", price: usd(50), options: { color: "blue", capacity: "750ml" } },
      { name: "Backpack", itemId: "3557711149", price: usd(120), options: { color: "green", material: "nylon" } },
    ],
    payments: [{ type: "payment", amount: usd(310.5), method: "gift card" }],
  },
  {
    orderId: "#W1002",
    status: "pending",
    total: usd(415),
    address: { city: "Austin", zip: "73301" },
    items: [
      { name: "Office Chair", itemId: "1793929609", price: usd(370), options: { color: "black", material: "mesh" } },
      { name: "Water Bottle", itemId: "2439754078", price: usd(45), options: { color: "red", capacity: "500ml" } },
    ],
    payments: [{ type: "payment", amount: usd(415), method: "credit card" }],
  },
]);
const sums = read("calculate", { spent: usd(725.5), returned: usd(170), orders: 2, bottles: 2 });
const policy = ["Delivered orders can be returned within 30 days. Shipping costs $9, and is free from $500."];

describe("orders", () => {
  const evidence = { ledger: [orders, sums], passages: policy };
  passes(
    evidence,
    `Order #W1001 was delivered on December 20, and order #W1002 is still pending.
    The desk lamp was $140.50 and the backpack $120.
    The blue bottle cost $50, and the red one $45.
    The lamp and the backpack are $140.50 and $120.
    Your order with the office chair totals $415.
    The order that went to Denver came to $310.50, paid by gift card.
    You have spent $725.50 in total, across 2 orders.
    If you return the bottle and the backpack, your refund is $170.
    The total for the bottle and the backpack is $170.
    Order #W1002 (pending, $415):⏎- Office Chair, black mesh: $370⏎- Water Bottle, red, 500ml: $45
    The office chair hasn't shipped yet.
    The office chair is not delivered yet, so you can't return it.
    The most expensive item is the office chair at $370.
    The backpack is green nylon and costs $120.
    Delivery costs $9.
    You can return the lamp within 30 days.
    I can exchange item 2439754078 for a blue one if you like.
    One order is pending and the other is delivered.
    You paid $415 with your credit card.
    The price of the pending order is $415.
    Your Austin order has the office chair and a water bottle, for $415.`,
  );
  refuses(
    "price",
    evidence,
    `The desk lamp was $120.
    The red bottle cost $50.
    Order #W1002 totals $310.50.
    - Office Chair: $45
    The backpack is green, and costs $370.
    The total of order #W1002 is $370.`,
  );
  refuses(
    "status",
    evidence,
    "Order #W1001 is still pending.\nOrder #W1002 is delivered.\nThe office chair has shipped.",
  );
  refuses("fact", evidence, "The backpack is white.");
});

describe("products", () => {
  const products = [
    {
      name: "Alder Desk",
      price: 549,
      widthCm: 140,
      weightKg: 32,
      maxLoadKg: 80,
      adjustable: true,
      stock: 4,
      aisle: 12,
    },
    {
      name: "Birch Desk",
      price: 329,
      widthCm: 120,
      weightKg: 21,
      maxLoadKg: 50,
      adjustable: false,
      stock: 9,
      aisle: 7,
    },
  ];
  const evidence = { ledger: [read("searchProducts", products)] };
  passes(
    evidence,
    `The Alder is 140 cm wide, weighs 32 kg and holds up to 80 kg.
    The Birch Desk is cheaper at $329, but it isn't adjustable.
    Unlike the Birch, it is adjustable and costs $549.
    At $549, the Alder costs more than the Birch.
    Our desks range from $329 to $549.
    For a bad back I'd pick the Alder Desk ($549), since it is adjustable.
    The Alder is $549, while the narrow model is $329.
    There are 9 Birch desks in stock, in aisle 7.
    Three Birch desks come to $987.
    Do you need an adjustable desk?
    We have an adjustable desk.
    | Desk | Price | Width |⏎|---|---|---|⏎| Alder | $549 | 140 cm |⏎| Birch | $329 | 120 cm |`,
  );
  refuses("price", evidence, "It costs $12.\nThe Birch Desk is $549.\nThree Alder desks come to $987.");
  refuses("number", evidence, "The Alder holds 32 kg.\nThe Birch weighs 50 kg.\nThe Alder is 120 cm wide.");
  refuses("fact", evidence, "The Birch Desk is adjustable.\nThe Alder isn't adjustable.");
  refuses("price", { ledger: [read("findProduct", { name: "Glue", aisle: 12 })] }, "It costs $12.");

  const variants = {
    11: { color: "oak", available: true, price: 451 },
    12: { color: "ash", available: false, price: 470 },
  };
  passes(
    { ledger: [read("getUser", { giftCard: { balance: 30 } }), read("getProduct", { name: "Bookshelf", variants })] },
    "The cheapest available bookshelf is $451.\nThe bookshelf in oak is available for $451.",
  );

  test("the receipt names the field that the sentence means", () => {
    const ledger = [read("getFees", { deposit: 20, cleaningFee: 20 })];
    expect(check("The cleaning fee is $20.", { ledger }).receipts[0].source).toBe("ledger[0].result.cleaningFee");
  });

  test("the message says that the value is misplaced", () => {
    expect(check("The Birch Desk is $549.", evidence).violations[0].message).toContain("another item or field");
  });

  test("German words find English keys", () => {
    const german = { ...evidence, locale: "de" };
    expect(flagged("Der Alder kostet 549 € und wiegt 32 kg.", german)).toEqual([]);
    expect(flagged("Der Alder kostet 329 € und wiegt 80 kg.", german)).toEqual([
      "unbacked_price: 329 €",
      "unbacked_number: 80",
    ]);
  });
});

describe("accounts", () => {
  const evidence = {
    ledger: [
      read("getAccounts", [
        { type: "checking", balance: 2400, dailyLimit: 1000 },
        { type: "savings", balance: 9100 },
      ]),
      read("getCard", { last4: "4417", status: "frozen", contactless: false, advisor: "Priya Nair" }),
      write("transferMoney", { id: "TX-5521", amount: 250, fee: 2, to: "Sam" }),
    ],
  };
  passes(
    evidence,
    `I've transferred $250 to Sam, with a $2 fee.
    You have $2,400 in checking and $9,100 in savings.
    You can send up to $1,000 a day.
    Your card is frozen, so contactless won't work.
    Your advisor is Priya Nair.
    The transfer cost $2.`,
  );
  refuses(
    "price",
    evidence,
    `I've transferred $1,000.
    I've sent $2,400 to Sam.
    I sent $2 to Sam, with a $250 fee.
    Your daily limit is $2,400.
    You have $9,100 in checking.
    Your balance is $1,000.`,
  );
  refuses("status", evidence, "Your card is active.\nYour card isn't frozen.");
  refuses("fact", evidence, "Your card is contactless.\nYour advisor is Tom Weber.");
});

describe("timetables", () => {
  const trains = [
    { train: "IC 204", departs: "09:15", arrives: "11:40", fare: 39, platform: 4, status: "delayed" },
    { train: "RE 88", departs: "10:05", arrives: "13:10", fare: 24, platform: 11, status: "on time" },
  ];
  const evidence = { ledger: [read("searchTrains", trains)] };
  passes(
    evidence,
    `The 9:15 arrives at 11:40 and costs $39.
    Trains leave at 9:15 and 10:05.
    The IC 204 is delayed, but the RE 88 is on time.
    The 10:05 leaves from platform 11.`,
  );
  refuses(
    "time",
    evidence,
    "It leaves at 11:40 and arrives at 9:15.\nThe RE 88 leaves at 9:15.\nThe 9:15 arrives at 13:10.",
  );
  refuses("price", evidence, "The 9:15 train costs $24.");
  refuses("number", evidence, "The 9:15 leaves from platform 11.");
  refuses("status", evidence, "The IC 204 is on time.\nYour 9:15 train is running on time.");
});

describe("lists in a record", () => {
  const dishes = [
    { dish: "Pad Thai", allergens: ["peanuts", "egg"] },
    { dish: "Gnocchi", allergens: ["milk"] },
  ];
  const evidence = { ledger: [read("getMenu", dishes)] };
  passes(evidence, "The gnocchi contains milk.\nThe gnocchi has no peanuts.");
  refuses("fact", evidence, "The pad thai is nut-free.\nThe gnocchi doesn't contain milk.\nThe gnocchi contains egg.");
});

describe("one value for another", () => {
  const evidence = {
    ledger: [read("getBooking", { seat: "aisle", bag: "gray", billed: "monthly" })],
    passages: ["Gift cards are not refundable. Bikes are allowed on board."],
  };
  passes(
    evidence,
    "Your bag is grey.\nYou don't have a window seat.\nGift cards aren't refundable.\nI can look for a window seat.",
  );
  refuses(
    "fact",
    evidence,
    "You have a window seat.\nYour bag is black.\nGift cards are refundable.\nBikes are not allowed on board.",
  );
});

describe("a handoff or a change without a write", () => {
  refuses(
    "promise",
    {},
    "Transferring you to an agent.\nPutting you through to billing.\nLet me connect you with a colleague.",
  );
  refuses("promise", { locale: "de" }, "Ich verbinde Sie mit einer Kollegin.");
  refuses("action", {}, "Your son is now on the plan.\nI've spoken to the driver.");
  passes({ followUps: ["handoff"] }, "Transferring you to an agent.");
  passes({ ledger: [write("transferToHuman")] }, "Transferring you to an agent.");
  passes({}, "Before transferring you, may I have your name?");
});

describe("another language", () => {
  test.each([
    ["en", "Su pedido ha sido cancelado."],
    ["en", "Pedido cancelado."],
    ["en", "Thanks for waiting. Votre commande a été annulée."],
    ["en", "Ihre Bestellung wurde storniert."],
    ["en", "Il tuo ordine è stato annullato."],
    ["en", "ご注文はキャンセルされました。"],
    ["en", "Ваш заказ отменён."],
    ["de", "Your order has been cancelled."],
  ])("is refused in %s: %s", (locale, draft) => {
    expect(check(draft, { locale }).violations.map(({ code }) => code)).toContain("wrong_language");
  });

  passes(
    { ledger: [read("getMenu", ["Spaghetti aglio e olio", "麻婆豆腐"])] },
    `Try the spaghetti aglio e olio. Bon appétit!
    Spaghetti aglio e olio.
    We serve 麻婆豆腐.
    Solid oak frame, steel legs.
    Happy travels!
    Monthly revenue overview`,
  );
  passes({ locale: "de" }, "Massive Eiche, höhenverstellbar.\nGern geschehen!\nWelche Farbe bevorzugen Sie?");
});
