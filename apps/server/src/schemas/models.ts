import { z } from "@hono/zod-openapi";
import { EFFORTS } from "@zq/core";
import type { ModelDetails } from "@zq/runtime";
import { line } from "./common.js";

export const ReasoningEffort = z.enum(["low", "medium", "high"]);
export const Protocol = z.enum(["openai", "anthropic"]);
export const ConnectionName = line(40).toLowerCase();

export const EndpointSchema = z.strictObject({
  protocol: Protocol.describe(
    "The default is that of a preset or a saved connection at baseURL, or else openai.",
  ).optional(),
  baseURL: z.string().max(2048),
  apiKey: z.string().max(8192).describe("Without it, the saved key is used if baseURL is the same.").optional(),
});

export const NewConnectionSchema = EndpointSchema.extend({
  model: line(256).min(1),
  reasoningEffort: ReasoningEffort.optional(),
}).openapi("ModelConnection");

export const ModelDetailsSchema = z
  .object({
    id: z.string(),
    contextWindow: z.int().optional(),
    price: z
      .object({ input: z.number(), output: z.number() })
      .describe("In US dollars for a million tokens.")
      .optional(),
    vision: z.boolean().describe("Whether it takes images.").optional(),
    efforts: z.array(z.enum(EFFORTS)).describe("Empty if it does not reason.").optional(),
  })
  .openapi("ModelDetails");

export function modelDetails({
  id,
  contextWindow,
  price,
  vision,
  efforts,
}: ModelDetails): z.infer<typeof ModelDetailsSchema> {
  const prices = price && { input: price.input, output: price.output };
  return { id, contextWindow, price: prices, vision, efforts: efforts && [...efforts] };
}
