export interface Deferred<Value> {
  promise: Promise<Value>;
  resolve(value: Value | Promise<Value>): void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<Value = void>(): Deferred<Value> {
  let resolve: Deferred<Value>["resolve"] = () => undefined;
  const promise = new Promise<Value>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** What `work` gives, unless the time runs out or the signal fires first. */
export async function within<Value>(
  work: Promise<Value>,
  ms: number,
  signal?: AbortSignal,
): Promise<Value | "timeout" | "interrupt"> {
  const early = deferred<"timeout" | "interrupt">();
  const interrupt = (): void => early.resolve("interrupt");
  const timer = setTimeout(early.resolve, ms, "timeout");
  if (signal?.aborted) interrupt();
  signal?.addEventListener("abort", interrupt);
  try {
    return await Promise.race([work, early.promise]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", interrupt);
  }
}
