import { insertRows } from "../../shared/insert-rows.ts";
import { database } from "../../shared/write-once.ts";
import { customers, orders, paymentMethods, products, variants } from "../schema.ts";
import { demoCustomers, demoOrders, demoPaymentMethods } from "./accounts.ts";
import { demoProducts, demoVariants } from "./range.ts";

export interface RetailData {
  customers: (typeof customers.$inferInsert)[];
  paymentMethods: (typeof paymentMethods.$inferInsert)[];
  products: (typeof products.$inferInsert)[];
  variants: (typeof variants.$inferInsert)[];
  orders: (typeof orders.$inferInsert)[];
}

export const demoData: RetailData = {
  customers: demoCustomers,
  paymentMethods: demoPaymentMethods,
  products: demoProducts,
  variants: demoVariants,
  orders: demoOrders,
};

export async function seedRetail(env: Cloudflare.Env, data = demoData): Promise<void> {
  const db = database({ env });
  await db.batch([
    insertRows(db, customers, data.customers),
    insertRows(db, paymentMethods, data.paymentMethods),
    insertRows(db, products, data.products),
    insertRows(db, variants, data.variants),
    insertRows(db, orders, data.orders),
  ]);
}
