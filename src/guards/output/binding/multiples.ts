import { amountIn } from "../field-amounts.ts";
import type { Field } from "../fields.ts";
import { keysOfClaim, moneyKeys } from "../keys.ts";
import { nameReader } from "../names.ts";
import type { Binding } from "./bind-figure.ts";
import { termsOfWords } from "./statements.ts";
import { PRICE } from "./terms.ts";
import { isOnWrongItem } from "./wrong-item.ts";

/** "Two risottos come to €36": the price that backs both figures, as the count times it is the total. */
export function findUnitPrice({ statement, records, reading }: Binding): Field | undefined {
  const [count, total, ...more] = statement.values;
  if (count?.kind !== "number" || total?.kind !== "money" || more.length > 0) return undefined;
  const [times] = count.readings;
  if (!Number.isInteger(times) || times < 2) return undefined;
  const counted = termsOfWords(statement.words.filter(({ start }) => start >= count.end).slice(0, 2));
  const nameOf = nameReader(reading.language);
  const wanted = keysOfClaim(total);
  return records.labelled([PRICE]).find((field) => {
    const price = amountIn(field, nameOf);
    return (
      price &&
      !records.callOf(field)?.writes &&
      moneyKeys(price.amount * times, price.currency).some((key) => wanted.includes(key)) &&
      counted.some((term) => records.contextOf(field).has(term)) &&
      !isOnWrongItem(field, total, statement, records, reading)
    );
  });
}
