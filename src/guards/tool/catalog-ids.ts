import type * as z from "zod";
import { type Catalog, catalogBehind } from "../../agent/catalog.ts";
import { isObject } from "../../values/json.ts";

export type CatalogId = { catalog: Catalog; id: string };

/** The ids in a value, wherever its schema has a `catalog.id`. It walks zod's definitions, as zod/v4/core documents. */
export function catalogIdsIn(schema: z.core.$ZodType | undefined, value: unknown): CatalogId[] {
  if (!schema || value === undefined || value === null) return [];
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const within = (schemaAt: (key: string) => z.core.$ZodType | undefined) =>
    isObject(value) || Array.isArray(value)
      ? Object.entries(value).flatMap(([key, inner]) => catalogIdsIn(schemaAt(key), inner))
      : [];

  switch (def.type) {
    case "string": {
      const catalog = catalogBehind(def.checks);
      return catalog && typeof value === "string" ? [{ catalog, id: value }] : [];
    }
    case "object":
      return within((key) => (Object.hasOwn(def.shape, key) ? def.shape[key] : def.catchall));
    case "array":
      return within(() => def.element);
    case "tuple":
      return within((index) => def.items[Number(index)] ?? def.rest ?? undefined);
    case "record":
      return [...within(() => def.valueType), ...Object.keys(value).flatMap((key) => catalogIdsIn(def.keyType, key))];
    case "union":
      return catalogIdsIn(
        def.options.find((option) => (option as z.ZodType).safeParse(value).success),
        value,
      );
    case "intersection":
      return [...catalogIdsIn(def.left, value), ...catalogIdsIn(def.right, value)];
    case "lazy":
      return catalogIdsIn(def.getter(), value);
    case "pipe":
      return [...catalogIdsIn(def.in, value), ...catalogIdsIn(def.out, (def.in as z.ZodType).safeParse(value).data)];
    default:
      return "innerType" in def ? catalogIdsIn(def.innerType, value) : [];
  }
}
