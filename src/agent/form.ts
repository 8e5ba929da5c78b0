import type { JSONSchema7 } from "ai";
import * as z from "zod";
import { isObject } from "../values/json.ts";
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

const described = new WeakMap<z.ZodType, JSONSchema7>();

/** Its objects are closed, as strict modes demand. */
export function jsonSchemaOf(schema: z.ZodType): JSONSchema7 {
  const override = ({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }) => {
    if (jsonSchema.type === "object") jsonSchema.additionalProperties ??= false;
  };
  const { $schema: _, ...json } =
    described.get(schema) ?? (z.toJSONSchema(schema, { target: "draft-7", io: "input", override }) as JSONSchema7);
  described.set(schema, json);
  return json;
}

/** An endpoint may ignore the schema, so every answer is checked here. */
export function fits<F extends Form>(form: F, answer: unknown): answer is Filled<F> {
  if (!isObject(answer)) return false;
  return Object.entries(form).every(([name, field]) => {
    const value = answer[name];
    if (field === "boolean") return typeof value === "boolean";
    return typeof value === "string" && (field === "text" || field.includes(value));
  });
}
