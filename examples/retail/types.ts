import type { Address, Money } from "saydo";

export type { Address };

export type PaymentMethod = {
  id: string;
  kind: "gift_card" | "paypal" | "credit_card";
  brand?: string;
  lastFour?: string;
  balance?: Money;
};

export type OrderStatus =
  | "pending"
  | "pending (item modified)"
  | "processed"
  | "delivered"
  | "cancelled"
  | "exchange requested"
  | "return requested";

export type CancelReason = "no longer needed" | "ordered by mistake";

export type OrderItem = {
  itemId: string;
  productId: string;
  name: string;
  options: Record<string, string>;
  price: Money;
};

export type Order = {
  /** Such as "#W1000001". */
  number: string;
  status: OrderStatus;
  address: Address;
  /** One entry a piece, so an `itemId` can occur twice. */
  items: OrderItem[];
  /** What the items cost now. */
  total: Money;
  /** The id of the method of the original payment. */
  paidWith: string;
  tracking: string[];
};

export type Account = {
  name: string;
  email: string;
  address: Address;
  paymentMethods: PaymentMethod[];
  orders: Order[];
};

export type Variant = { itemId: string; options: Record<string, string>; price: Money; available: boolean };

export type Product = { id: string; name: string; variants: Variant[] };
