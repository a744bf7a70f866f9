import { type Json, object, objects } from "../json.js";

/** A tool's schema with a plain object at its root, as vendors want it. It may be looser than the original. */
export function flattenRoot(schema: Json): Json {
  const { anyOf, oneOf, allOf, enum: _enum, not: _not, $schema: _dialect, ...rest } = schema;
  const always = [rest, ...objects(allOf).map(flattenRoot)];
  const choices = [...objects(anyOf), ...objects(oneOf)].map(flattenRoot);
  const forms = new Map<string, Map<string, unknown>>();
  for (const [name, form] of [...always, ...choices].flatMap(({ properties }) => Object.entries(object(properties)))) {
    forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(form), form));
  }
  const properties = [...forms].map(([name, byText]) => {
    const distinct = [...byText.values()];
    return [name, distinct.length === 1 ? distinct[0] : { anyOf: distinct }];
  });
  const shared = requiredOf(choices[0]).filter((name) => choices.every((choice) => requiredOf(choice).includes(name)));
  const required = [...new Set([...always.flatMap(requiredOf), ...shared])];
  return {
    ...rest,
    type: "object",
    properties: Object.fromEntries(properties),
    required: required.length > 0 ? required : undefined,
  };
}

function requiredOf(schema: Json | undefined): unknown[] {
  return Array.isArray(schema?.required) ? schema.required : [];
}
