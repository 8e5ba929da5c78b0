import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Address, CancelReason, OrderItem, OrderStatus, PaymentMethod } from "./types.ts";

/** A part that an address lacks is "". */
export type StoredAddress = Required<Address>;
export type StoredItem = Omit<OrderItem, "price"> & { cents: number };
export type Payment = { type: "payment" | "refund"; cents: number; methodId: string };

/** What the customer asked for, for the warehouse to act on. An exchange's `cents` are negative for a refund. */
export type OrderRequest =
  | { type: "cancel"; reason: CancelReason }
  | { type: "return"; itemIds: string[]; methodId: string }
  | { type: "exchange"; itemIds: string[]; newItemIds: string[]; methodId: string; cents: number };

export const customers = sqliteTable("retail_customers", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull(),
  address: text({ mode: "json" }).$type<StoredAddress>().notNull(),
});

export const paymentMethods = sqliteTable(
  "retail_payment_methods",
  {
    id: text().primaryKey(),
    customerId: text("customer_id").notNull(),
    kind: text().$type<PaymentMethod["kind"]>().notNull(),
    brand: text(),
    lastFour: text("last_four"),
    /** Only a gift card has one. */
    balanceCents: integer("balance_cents"),
  },
  ({ customerId }) => [
    index("retail_payment_methods_by_customer").on(customerId),
    check("not_overdrawn", sql`balance_cents >= 0`),
  ],
);

export const products = sqliteTable("retail_products", { id: text().primaryKey(), name: text().notNull() });

export const variants = sqliteTable(
  "retail_variants",
  {
    itemId: text("item_id").primaryKey(),
    productId: text("product_id").notNull(),
    options: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
    cents: integer().notNull(),
    available: integer({ mode: "boolean" }).notNull(),
  },
  ({ productId }) => [index("retail_variants_by_product").on(productId)],
);

export const orders = sqliteTable(
  "retail_orders",
  {
    number: text().primaryKey(),
    customerId: text("customer_id").notNull(),
    /** Its place among the customer's orders. */
    position: integer().notNull(),
    status: text().$type<OrderStatus>().notNull(),
    address: text({ mode: "json" }).$type<StoredAddress>().notNull(),
    items: text({ mode: "json" }).$type<StoredItem[]>().notNull(),
    /** Oldest first. */
    payments: text({ mode: "json" }).$type<[Payment, ...Payment[]]>().notNull(),
    tracking: text({ mode: "json" }).$type<string[]>().notNull(),
    request: text({ mode: "json" }).$type<OrderRequest>(),
  },
  ({ customerId }) => [index("retail_orders_by_customer").on(customerId)],
);

export type OrderRow = typeof orders.$inferSelect;
