import type { IncomingMessage } from "node:http";
import type { z } from "@hono/zod-openapi";
import { errorMessage } from "@zq/core";
import { Problem } from "./problem.js";

/** Room for the longest message in any script. */
const MAX_JSON_BYTES = 8 * 2 ** 20;
const MAX_ISSUES = 3;

export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown, where: "query" | "body" | "header"): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => `${path.length > 0 ? `"${path.join(".")}": ` : ""}${message}`.slice(0, 300));
  throw new Problem(400, "invalid_request", `The ${where} is not valid. ${issues.join("; ")}. See /openapi.json.`);
}

/** Takes any media type, since curl's default is a form. No body is an empty object. */
export async function readJson(request: IncomingMessage, take: (bytes: number) => void): Promise<unknown> {
  const text = new TextDecoder().decode(await readBytes(request, MAX_JSON_BYTES, take));
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch (error) {
    throw new Problem(400, "invalid_request", `The body is not JSON: ${errorMessage(error)}. Check its quotes.`);
  }
}

/** `take` is told of each piece, and may refuse it with a `Problem`. */
export async function readBytes(
  request: IncomingMessage,
  limit: number,
  take?: (bytes: number) => void,
): Promise<Buffer> {
  const tooLarge = (): Problem =>
    new Problem(413, "too_large", `The body is over the limit of ${limit} bytes. Send less.`);
  if (Number(request.headers["content-length"]) > limit) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limit) break;
      take?.(chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(400, "invalid_request", "The body was cut off. Send it again.");
  }
  if (size > limit) throw tooLarge();
  return Buffer.concat(chunks);
}
