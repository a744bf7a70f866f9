import { AgentError, errorMessage } from "@zq/core";

export const MAX_DOWNLOAD_BYTES = 5_000_000;
const TIMEOUT_MS = 30_000;

/** Gives `work` a signal that fires on an interrupt or after 30 s. Whatever goes wrong becomes an `AgentError`. */
export async function withDeadline<Result>(
  what: string,
  interrupt: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), TIMEOUT_MS);
  try {
    return await work(interrupt ? AbortSignal.any([interrupt, late.signal]) : late.signal);
  } catch (error) {
    if (interrupt?.aborted) throw new AgentError("interrupted", "Interrupted.");
    if (late.signal.aborted) {
      throw new AgentError("timeout", `${what} took more than ${TIMEOUT_MS / 1000} s. Try later, or another source.`);
    }
    if (AgentError.is(error)) throw error;
    throw new AgentError(
      "network_error",
      `${errorMessage(error).replace(/\.$/, "")}. Check the address, or try later.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** The start of a body, counted after decompression. The rest is never downloaded. */
export async function readCapped(response: Response): Promise<{ bytes: Buffer; cut: boolean }> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_DOWNLOAD_BYTES) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, MAX_DOWNLOAD_BYTES)), cut: size > MAX_DOWNLOAD_BYTES };
}
