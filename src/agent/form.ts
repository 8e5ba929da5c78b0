import type { JSONSchema7 } from "ai";
import * as z from "zod";
import { isObject } from "../values/json.ts";
import { weakMemoize } from "../values/memoize.ts";
import type { Field, Filled, Form } from "./model-request.ts";

function fieldSchema(field: Field): JSONSchema7 {
  if (field === "boolean") return { type: "boolean" };
  return field === "text" ? { type: "string" } : { type: "string", enum: [...field] };
}

export function schemaOf(form: Form): JSONSchema7 {
  const properties = Object.entries(form).map(([name, field]) => [name, fieldSchema(field)]);
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: Object.keys(form),
    additionalProperties: false,
  };
}

/** Strict modes refuse `oneOf`, an open object and an optional property. The last becomes one that may be null. */
function makeStrict({ jsonSchema: json }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (json.oneOf) json.anyOf = json.oneOf;
  delete json.oneOf;
  delete json.default;
  if (json.type !== "object") return;
  const properties = Object.entries(json.properties ?? {}).map(([name, property]) =>
    json.required?.includes(name) ? [name, property] : [name, { anyOf: [property, { type: "null" }] }],
  );
  json.properties = Object.fromEntries(properties);
  json.required = properties.map(([name]) => `${name}`);
  json.additionalProperties ??= false;
}

/** Checks an answer to `jsonSchemaOf(schema)`, in which null stands for a property that is left out. */
export function parseAnswer<Value>(schema: z.ZodType<Value>, answer: unknown): z.ZodSafeParseResult<Value> {
  const parsed = schema.safeParse(answer);
  if (parsed.success || !isObject(answer)) return parsed;
  return schema.safeParse(JSON.parse(JSON.stringify(answer), (_, value) => value ?? undefined));
}

export const jsonSchemaOf = weakMemoize((schema: z.ZodType): JSONSchema7 => {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    override: makeStrict,
  }) as JSONSchema7;
  return json;
});

/** What every provider's strict mode takes. Anthropic's refuses bounds, and OpenAI's most formats. Code checks those. */
const PORTABLE = ["type", "description", "enum", "const", "required", "additionalProperties", "$ref", "definitions"];

function portable(schema: JSONSchema7 | boolean): JSONSchema7 {
  if (typeof schema === "boolean") return {};
  const { properties = {}, items = [], anyOf = [] } = schema;
  const inner: JSONSchema7 = {
    properties: Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, portable(field)])),
    items: Array.isArray(items) ? { anyOf: items.map(portable) } : portable(items),
    anyOf: anyOf.map(portable),
  };
  const isKept = (keyword: string) => keyword in schema && (keyword in inner || PORTABLE.includes(keyword));
  return Object.fromEntries(Object.entries({ ...schema, ...inner }).filter(([keyword]) => isKept(keyword)));
}

/** The schema that is sent with a request. */
export const strictSchemaOf = (schema: z.ZodType): JSONSchema7 => portable(jsonSchemaOf(schema));

/** An endpoint may ignore the schema, so every answer is checked here. */
export function fits<F extends Form>(form: F, answer: unknown): answer is Filled<F> {
  if (!isObject(answer)) return false;
  return Object.entries(form).every(([name, field]) => {
    const value = answer[name];
    if (field === "boolean") return typeof value === "boolean";
    return typeof value === "string" && (field === "text" || field.includes(value));
  });
}
