import type { Answer, ToolContext } from "@zq/core";
import type { Elicitation, ElicitationResult, FieldValue } from "../connection/connection.js";

const MAX_FIELDS = 50;
const MAX_TRIES = 3;
const SKIP = "(skip)";

interface Choices {
  enum?: string[];
  enumNames?: string[];
  oneOf?: { const: string; title?: string }[];
  anyOf?: { const: string; title?: string }[];
}

interface Field extends Choices {
  type?: string;
  title?: string;
  description?: string;
  default?: FieldValue;
  minimum?: number;
  maximum?: number;
  items?: Choices;
}

/** Puts a server's form to the user as one question a field. */
export async function elicit(
  server: string,
  request: Elicitation,
  put: ToolContext["request"],
): Promise<ElicitationResult> {
  const ask = (text: string, options?: string[], multi?: boolean): Promise<Answer> =>
    put({ kind: "question", question: `MCP server ${server}: ${request.message}${text}`, options, multi });
  const refusal = ({ decision }: Answer): ElicitationResult => ({
    action: decision === "deny" || decision === undefined ? "decline" : "cancel",
  });
  const fields: [string, Field][] = Object.entries(request.requestedSchema?.properties ?? {});
  if (fields.length > MAX_FIELDS) return { action: "decline" };
  if (fields.length === 0) {
    const answer = await ask(request.url ? `\nIt asks you to open ${request.url}` : "", ["accept", "decline"]);
    if (!/^(accept|y|yes)$/i.test(answer.text?.trim() ?? "")) return refusal(answer);
    return request.url ? { action: "accept" } : { action: "accept", content: {} };
  }
  const content: Record<string, FieldValue> = {};
  for (const [name, field] of fields) {
    const optional = field.default !== undefined || !request.requestedSchema?.required?.includes(name);
    const choices = choicesOf(field);
    const options = [...choices.keys(), ...(optional ? [SKIP] : [])];
    const label = [field.title ?? name, field.description, field.default !== undefined && `default ${field.default}`];
    for (let tries = 0; !Object.hasOwn(content, name); tries++) {
      if (tries === MAX_TRIES) return { action: "cancel" };
      const text = `\n${tries > 0 ? `That is no valid ${field.type}. ` : ""}${label.filter(Boolean).join(", ")}`;
      const answer = await ask(text, options.length > 0 ? options : undefined, field.type === "array" || undefined);
      if (answer.text === undefined) return refusal(answer);
      const skipped = optional && answer.text.trim() === SKIP;
      const value = skipped ? field.default : parse(answer.text.trim(), field, choices);
      if (value !== undefined) content[name] = value;
      else if (skipped) break;
    }
  }
  return { action: "accept", content };
}

/** The values that a field offers, by the label that is shown. */
function choicesOf(field: Field): Map<string, string | boolean> {
  if (field.type === "boolean") return new Map(Object.entries({ yes: true, no: false }));
  const { enum: values = [], enumNames, oneOf, anyOf } = field.items ?? field;
  const titled = (oneOf ?? anyOf)?.map((choice): [string, string] => [choice.title ?? choice.const, choice.const]);
  return new Map(titled ?? values.map((value, index) => [enumNames?.[index] ?? value, value]));
}

function parse(text: string, field: Field, choices: Map<string, string | boolean>): FieldValue | undefined {
  const choose = (word: string): string | boolean | undefined =>
    [...choices].find((pair) => pair.some((form) => String(form).toLowerCase() === word.trim().toLowerCase()))?.[1];
  if (field.type === "array") {
    const picked = text.split(/[,\n]/).map(choose);
    return picked.includes(undefined) ? undefined : picked.map(String);
  }
  if (choices.size > 0) return choose(text);
  if (field.type !== "number" && field.type !== "integer") return text;
  const number = Number(text);
  const fits = number >= (field.minimum ?? -Number.MAX_VALUE) && number <= (field.maximum ?? Number.MAX_VALUE);
  return fits && (field.type === "number" || Number.isInteger(number)) ? number : undefined;
}
