// The example's rows in the shapes of τ²-bench's db.json, which source-data.ts reads.
import { eq } from "drizzle-orm";
import {
  customers,
  type OrderRequest,
  orders,
  paymentMethods,
  products,
  type StoredAddress,
  variants,
} from "../../../examples/retail/schema.ts";
import { database } from "../../../examples/shared/write-once.ts";

const toDollars = (cents: number) => cents / 100;

function sourceAddress({ street, unit, city, country, region, postcode }: StoredAddress) {
  return { address1: street, address2: unit, city, country, state: region, zip: postcode };
}

function sourceVariant({ itemId, options, available, cents }: typeof variants.$inferSelect) {
  return { item_id: itemId, options, available, price: toDollars(cents) };
}

function sourceMethod({ kind, id, brand, lastFour, balanceCents }: typeof paymentMethods.$inferSelect) {
  return {
    source: kind,
    id,
    ...(brand !== null && { brand, last_four: lastFour }),
    ...(balanceCents !== null && { balance: toDollars(balanceCents) }),
  };
}

function sourceRequest(request: OrderRequest) {
  if (request.type === "cancel") return { cancel_reason: request.reason };
  if (request.type === "return") return { return_items: request.itemIds, return_payment_method_id: request.methodId };
  return {
    exchange_items: request.itemIds,
    exchange_new_items: request.newItemIds,
    exchange_payment_method_id: request.methodId,
    exchange_price_difference: toDollars(request.cents),
  };
}

export async function userRecord(id: string, env: Cloudflare.Env) {
  const db = database({ env });
  const user = await db.select().from(customers).where(eq(customers.id, id)).get();
  if (!user) return undefined;
  const methods = await db.select().from(paymentMethods).where(eq(paymentMethods.customerId, id));
  const own = await db.select().from(orders).where(eq(orders.customerId, id)).orderBy(orders.position);
  const [first_name, ...lastNames] = user.name.split(" ");
  return {
    user_id: id,
    name: { first_name, last_name: lastNames.join(" ") },
    address: sourceAddress(user.address),
    email: user.email,
    payment_methods: Object.fromEntries(methods.map((method) => [method.id, sourceMethod(method)])),
    orders: own.map(({ number }) => number),
  };
}

export async function orderRecord(id: string, env: Cloudflare.Env) {
  const order = await database({ env }).select().from(orders).where(eq(orders.number, id)).get();
  if (!order) return undefined;
  const item_ids = order.items.map(({ itemId }) => itemId);
  return {
    order_id: id,
    user_id: order.customerId,
    address: sourceAddress(order.address),
    items: order.items.map(({ name, productId, itemId, cents, options }) => ({
      name,
      product_id: productId,
      item_id: itemId,
      price: toDollars(cents),
      options,
    })),
    status: order.status,
    fulfillments: order.tracking.length > 0 ? [{ tracking_id: order.tracking, item_ids }] : [],
    payment_history: order.payments.map(({ type, cents, methodId }) => ({
      transaction_type: type,
      amount: toDollars(cents),
      payment_method_id: methodId,
    })),
    ...(order.request && sourceRequest(order.request)),
  };
}

export async function productRecord(id: string, env: Cloudflare.Env) {
  const db = database({ env });
  const product = await db.select().from(products).where(eq(products.id, id)).get();
  if (!product) return undefined;
  const offered = await db.select().from(variants).where(eq(variants.productId, id));
  return {
    name: product.name,
    product_id: id,
    variants: Object.fromEntries(offered.map((variant) => [variant.itemId, sourceVariant(variant)])),
  };
}

export async function itemRecord(id: string, env: Cloudflare.Env) {
  const variant = await database({ env }).select().from(variants).where(eq(variants.itemId, id)).get();
  return variant && sourceVariant(variant);
}

export async function productIdsByName(env: Cloudflare.Env) {
  const all = await database({ env }).select().from(products).orderBy(products.name);
  return Object.fromEntries(all.map(({ name, id }) => [name, id]));
}
