import type { HookContext } from "@zq/core";

/** Makes a reminder that is told when a conversation starts, and not again whenever its source grows. */
export function toldOnce(key: string, make: () => string): (session: HookContext) => Record<string, string> {
  const first = new WeakMap<object, string>();
  return ({ state: { conversation } }) => {
    const { reminders } = conversation;
    const text = reminders.get(key) ?? (first.get(reminders) === "" ? "" : make());
    first.set(reminders, text);
    return { [key]: text };
  };
}
