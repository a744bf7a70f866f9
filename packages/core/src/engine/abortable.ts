/** Settles like `work`, or with undefined `graceMs` after the signal, for work that may ignore the signal. */
export async function abortable<Value>(
  work: Promise<Value>,
  signal: AbortSignal,
  graceMs = 0,
): Promise<Value | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let giveUp = (): void => undefined;
  const abandoned = new Promise<undefined>((resolve) => {
    giveUp = () => {
      timer = setTimeout(resolve, graceMs, undefined);
    };
  });
  if (signal.aborted) giveUp();
  else signal.addEventListener("abort", giveUp);
  try {
    return await Promise.race([work, abandoned]);
  } finally {
    signal.removeEventListener("abort", giveUp);
    clearTimeout(timer);
  }
}
