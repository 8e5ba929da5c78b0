import { cancelOrder } from "./cancel-order.ts";
import { changeDefaultAddress, changeOrderAddress } from "./change-address.ts";
import { changePayment } from "./change-payment.ts";
import { findCustomer } from "./find-customer.ts";
import { getAccount } from "./get-account.ts";
import { getPolicy } from "./policy.ts";
import { getProduct, listProducts } from "./products.ts";
import { returnItems } from "./return-items.ts";
import { exchangeItems, modifyItems } from "./swap-items.ts";

export {
  cancelOrder,
  changeDefaultAddress,
  changeOrderAddress,
  changePayment,
  exchangeItems,
  findCustomer,
  getAccount,
  getPolicy,
  getProduct,
  listProducts,
  modifyItems,
  returnItems,
};

export const tools = [
  findCustomer,
  getAccount,
  listProducts,
  getProduct,
  getPolicy,
  cancelOrder,
  changeOrderAddress,
  changeDefaultAddress,
  changePayment,
  modifyItems,
  exchangeItems,
  returnItems,
];
