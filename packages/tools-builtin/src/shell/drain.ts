const LARGE_CHUNK = 16_384;

/** Gives each chunk of a stream to `take`, which must copy what it keeps. */
export async function drain(stream: AsyncIterable<Uint8Array>, take: (chunk: Uint8Array) => void): Promise<void> {
  for await (const chunk of stream) {
    take(chunk);
    // Frees it now. Left to the collector, a flood of output holds over 50 MB on Node 24. Node 20 lacks the method.
    const whole = chunk.length >= LARGE_CHUNK && chunk.length === chunk.buffer.byteLength;
    if (whole) (chunk.buffer as { transfer?(length: number): unknown }).transfer?.(0);
  }
}
