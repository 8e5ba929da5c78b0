import type { RetailData } from "../../examples/retail/data/seed.ts";
import type { Payment, StoredAddress } from "../../examples/retail/schema.ts";
import type { OrderStatus, PaymentMethod } from "../../examples/retail/types.ts";

export type SourceAddress = Record<"address1" | "address2" | "city" | "state" | "zip" | "country", string>;

type SourceItem = { item_id: string; options: Record<string, string>; price: number };
type SourcePayment = { transaction_type: Payment["type"]; amount: number; payment_method_id: string };
type SourceMethod = { id: string; source: PaymentMethod["kind"]; brand?: string; last_four?: string; balance?: number };
type SourceProduct = {
  product_id: string;
  name: string;
  variants: Record<string, SourceItem & { available: boolean }>;
};

interface SourceUser {
  user_id: string;
  name: { first_name: string; last_name: string };
  email: string;
  address: SourceAddress;
  payment_methods: Record<string, SourceMethod>;
  orders: string[];
}

interface SourceOrder {
  order_id: string;
  user_id: string;
  status: OrderStatus;
  address: SourceAddress;
  items: (SourceItem & { product_id: string; name: string })[];
  fulfillments: { tracking_id: string[] }[];
  payment_history: [SourcePayment, ...SourcePayment[]];
}

/** The db.json of τ²-bench's retail domain. Its amounts are dollars. */
export interface SourceData {
  users: Record<string, SourceUser>;
  products: Record<string, SourceProduct>;
  orders: Record<string, SourceOrder>;
}

const toCents = (dollars: number) => Math.round(dollars * 100);

export function addressFrom({ address1, address2, city, state, zip, country }: SourceAddress): StoredAddress {
  return { street: address1, unit: address2, city, region: state, postcode: zip, country };
}

function paymentFrom({ transaction_type, amount, payment_method_id }: SourcePayment): Payment {
  return { type: transaction_type, cents: toCents(amount), methodId: payment_method_id };
}

export function dataFrom({ users, products, orders }: SourceData): RetailData {
  return {
    customers: Object.values(users).map(({ user_id, name, email, address }) => ({
      id: user_id,
      name: `${name.first_name} ${name.last_name}`,
      email,
      address: addressFrom(address),
    })),
    paymentMethods: Object.values(users).flatMap(({ user_id, payment_methods }) =>
      Object.values(payment_methods).map(({ id, source, brand, last_four, balance }) => ({
        id,
        customerId: user_id,
        kind: source,
        brand,
        lastFour: last_four,
        balanceCents: balance === undefined ? null : toCents(balance),
      })),
    ),
    products: Object.values(products).map(({ product_id, name }) => ({ id: product_id, name })),
    variants: Object.values(products).flatMap(({ product_id, variants }) =>
      Object.values(variants).map(({ item_id, options, price, available }) => ({
        itemId: item_id,
        productId: product_id,
        options,
        cents: toCents(price),
        available,
      })),
    ),
    orders: Object.values(orders).map(({ order_id, user_id, payment_history: [first, ...later], ...order }) => ({
      number: order_id,
      customerId: user_id,
      position: users[user_id]?.orders.indexOf(order_id) ?? 0,
      status: order.status,
      address: addressFrom(order.address),
      items: order.items.map(({ item_id, product_id, name, options, price }) => ({
        itemId: item_id,
        productId: product_id,
        name,
        options,
        cents: toCents(price),
      })),
      payments: [paymentFrom(first), ...later.map(paymentFrom)],
      tracking: order.fulfillments.flatMap(({ tracking_id }) => tracking_id),
    })),
  };
}
