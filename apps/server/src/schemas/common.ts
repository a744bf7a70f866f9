import { z } from "@hono/zod-openapi";

export const Time = z.int().describe("Milliseconds since the epoch.");

export const TokenUsageSchema = z.object({
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  cost: z.number().describe("In US dollars, where the price is known.").optional(),
});

/** A name or a title. */
export function line(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "Expected one line of text")
    .openapi({ pattern: undefined });
}

export function pageSize(usual: number, most: number): z.ZodType<number> {
  return z.coerce.number().int().min(1).max(most).default(usual);
}

export const Seq = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);
