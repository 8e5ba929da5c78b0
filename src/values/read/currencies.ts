// Codes that are also words (ALL, TRY, TOP, CUP, PEN, RUB) are left out: "try 3" is no amount.
const CODES = `AED ARS AUD BGN BHD BRL CAD CHF CLP CNY CZK DKK EGP EUR GBP HKD HUF IDR ILS INR ISK JPY KES KRW KWD MXN
  MYR NGN NOK NZD PHP PKR PLN QAR SAR SEK SGD THB TWD UAH USD VND ZAR`.split(/\s+/);

const SIGNS: Readonly<Record<string, string>> = {
  USD: "$, US$",
  EUR: "€",
  GBP: "£",
  JPY: "¥, JP¥",
  AUD: "A$, AU$",
  BRL: "R$",
  CAD: "CA$, C$",
  CNY: "CN¥",
  HKD: "HK$",
  ILS: "₪",
  INR: "₹",
  KRW: "₩",
  MXN: "MX$",
  NZD: "NZ$",
  PHP: "₱",
  THB: "฿",
  TWD: "NT$",
  UAH: "₴",
  VND: "₫",
};

/** What stands before or after an amount in any language, by ISO 4217 code. */
export const CURRENCY_SIGNS = Object.fromEntries(CODES.map((code) => [code, `${code}, ${SIGNS[code] ?? ""}`]));
