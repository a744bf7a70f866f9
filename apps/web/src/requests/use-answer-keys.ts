import { useEffect, useEffectEvent, useRef, useState } from "react";
import { isTextField } from "../ui/keys.js";
import type { Answering } from "./answering.js";

/** Keys that were already on their way when the card appeared must not answer it. */
const ARMING_MS = 500;
/** A key that another follows this soon starts a word: "actually…" must not allow a tool for the whole session. */
const ALONE_MS = 400;

export interface AnswerKey {
  key: string;
  /** For a key that decides nothing yet, and that typing is expected to follow. */
  atOnce?: boolean;
  act(): void;
}

/** Single letters that answer the card with the focus, or else the first one. Returns whether they are listening. */
export function useAnswerKeys(keys: AnswerKey[], { first, card }: Pick<Answering, "first" | "card">): boolean {
  const [armed, setArmed] = useState(false);
  const held = useRef<{ text: string; timer: ReturnType<typeof setTimeout> }>(undefined);
  const lastKeyAt = useRef(Number.NEGATIVE_INFINITY);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, timeStamp, repeat, ctrlKey, metaKey, altKey } = event;
    const earlier = held.current?.text ?? "";
    clearTimeout(held.current?.timer);
    held.current = undefined;
    if (key.length !== 1 || ctrlKey || metaKey || altKey || isTextField(target) || !(target instanceof Element)) return;
    const inside = target.closest(".request, [role=dialog], [role=menu]");
    if ((inside ? inside !== card.current : !first) || (key === " " && !earlier)) return;
    const alone = armed && !repeat && !earlier && timeStamp - lastKeyAt.current > ALONE_MS;
    const choice = alone ? keys.find((one) => one.key === key.toUpperCase()) : undefined;
    lastKeyAt.current = timeStamp;
    if (!choice) {
      if (typeIntoComposer(earlier)) lastKeyAt.current = Number.NEGATIVE_INFINITY;
      return;
    }
    event.preventDefault();
    if (choice.atOnce) return choice.act();
    const act = (): void => {
      held.current = undefined;
      choice.act();
    };
    held.current = { text: key, timer: setTimeout(act, ALONE_MS) };
  });

  // A card that moves up to be the first waits again.
  useEffect(() => {
    setArmed(false);
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    document.addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      clearTimeout(held.current?.timer);
      document.removeEventListener("keydown", onKey);
    };
  }, [first]);
  return armed;
}

/** The key that is being pressed follows the focus. False on a page without a composer. */
function typeIntoComposer(earlier: string): boolean {
  const composer = document.querySelector<HTMLTextAreaElement>("#composer");
  composer?.focus();
  composer?.setRangeText(earlier, composer.value.length, composer.value.length, "end");
  return composer !== null;
}
