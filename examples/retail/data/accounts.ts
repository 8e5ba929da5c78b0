import { centsOf } from "../amounts.ts";
import type { customers, OrderRow, Payment, paymentMethods, StoredItem } from "../schema.ts";
import type { OrderStatus } from "../types.ts";
import { demoProducts, demoVariants } from "./range.ts";

const nora = {
  id: "nora",
  name: "Nora Lindqvist",
  email: "nora@example.com",
  address: {
    street: "14 Alder Lane",
    unit: "Apt 3",
    city: "Portland",
    region: "OR",
    postcode: "97205",
    country: "USA",
  },
};

const theo = {
  id: "theo",
  name: "Théo Okafor",
  email: "theo@example.com",
  address: { street: "820 Canal Road", unit: "", city: "Madison", region: "WI", postcode: "53703", country: "USA" },
};

export const demoCustomers: (typeof customers.$inferInsert)[] = [nora, theo];

export const demoPaymentMethods: (typeof paymentMethods.$inferInsert)[] = [
  { id: "credit_card_1", customerId: nora.id, kind: "credit_card", brand: "visa", lastFour: "4417" },
  { id: "gift_card_1", customerId: nora.id, kind: "gift_card", balanceCents: 6000 },
  { id: "paypal_1", customerId: nora.id, kind: "paypal" },
  { id: "gift_card_2", customerId: theo.id, kind: "gift_card", balanceCents: 25000 },
  { id: "paypal_2", customerId: theo.id, kind: "paypal" },
];

const ORDERS: [number: string, customer: typeof nora, status: OrderStatus, methodId: string, itemIds: string[]][] = [
  ["#W1000001", nora, "pending", "credit_card_1", ["7101", "7301"]],
  ["#W1000002", nora, "pending", "gift_card_1", ["7201", "7201", "7401"]],
  ["#W1000003", nora, "delivered", "credit_card_1", ["7501", "7202", "7202"]],
  ["#W1000004", nora, "processed", "paypal_1", ["7601"]],
  ["#W1000005", nora, "cancelled", "paypal_1", ["7302"]],
  ["#W1000006", theo, "pending", "paypal_2", ["7602"]],
  ["#W1000007", theo, "delivered", "gift_card_2", ["7103", "7402"]],
];

function itemOf(id: string): StoredItem {
  const variant = demoVariants.find(({ itemId }) => itemId === id);
  const product = demoProducts.find((product) => product.id === variant?.productId);
  if (!variant || !product) throw new Error(`The range has no item ${id}.`);
  return { itemId: id, productId: product.id, name: product.name, options: variant.options, cents: variant.cents };
}

export const demoOrders = ORDERS.map(([number, customer, status, methodId, itemIds], position): OrderRow => {
  const items = itemIds.map(itemOf);
  const payment: Payment = { type: "payment", cents: centsOf(items), methodId };
  const isCancelled = status === "cancelled";
  return {
    number,
    customerId: customer.id,
    position,
    status,
    address: customer.address,
    items,
    payments: isCancelled ? [payment, { ...payment, type: "refund" }] : [payment],
    tracking: status === "processed" || status === "delivered" ? [`94001${number.slice(2)}`] : [],
    request: isCancelled ? { type: "cancel", reason: "ordered by mistake" } : null,
  };
});
