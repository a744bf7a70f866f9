import { abortable } from "./abortable.js";

/** How long a hook has to end its work, once the engine no longer wants to wait for it. */
const HOOK_GRACE_MS = 3000;

/** Waits for a hook, but only for a short time after `signal`. False if the hook was left behind. */
export async function awaitHook(work: unknown, signal: AbortSignal): Promise<boolean> {
  if (work === undefined) return true;
  const ended = Promise.resolve(work).then(() => true);
  return (await abortable(ended, signal, HOOK_GRACE_MS)) ?? false;
}
