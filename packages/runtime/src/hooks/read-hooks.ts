import type { ConfigValue } from "../config/config-value.js";
import type { Warnings } from "../config/warnings.js";
import { HOOK_EVENTS, type Hook, type HookEvent } from "./hook.js";

const MAX_HOOKS = 200;
const MAX_SECONDS = 3600;
const DEFAULT_SECONDS: Partial<Record<HookEvent, number>> = { UserPromptSubmit: 30, SessionEnd: 1.5 };
const GROUP_KEYS = ["matcher", "hooks", "description", "id"];
const HOOK_KEYS = ["type", "command", "args", "if", "timeout", "async", "statusMessage", "description"];
/** Such a matcher is a list of names. Any other is a regular expression. */
const NAMES = /^[\w\s,|-]*$/;

type Origin = Pick<Hook, "file" | "source" | "folder">;

/** Reads the value of `hooks`. `unused` names the events, types and keys that have no effect here. */
export function readHooks(value: ConfigValue, origin: Origin, warnings: Warnings): { hooks: Hook[]; unused: string[] } {
  const hooks: Hook[] = [];
  const unused = new Set<string>();
  const noteKeys = (object: ConfigValue, known: string[]): void => {
    for (const [key] of object.entries()) if (!known.some((name) => sameWord(name, key))) unused.add(`hook key ${key}`);
  };
  const readGroup = (event: HookEvent, group: ConfigValue): void => {
    const matcher = readMatcher(group.get("matcher"));
    if (group.get("hooks").missing) throw group.problem('has no "hooks". Put its commands in such a list.');
    noteKeys(group, GROUP_KEYS);
    for (const item of group.get("hooks").items()) {
      warnings.attempt(() => {
        const type = item.get("type").string() ?? "command";
        if (!sameWord(type, "command")) {
          unused.add(`${event} hook of type ${type}`);
          return;
        }
        noteKeys(item, HOOK_KEYS);
        hooks.push({ ...origin, event, matcher, ...readCommand(event, item) });
      });
    }
  };
  for (const [name, groups] of warnings.attempt(() => value.entries()) ?? []) {
    const event = HOOK_EVENTS.find((known) => sameWord(known, name));
    if (!event) unused.add(`hook ${name}`);
    else
      for (const group of warnings.attempt(() => groups.items()) ?? []) warnings.attempt(() => readGroup(event, group));
  }
  if (hooks.length > MAX_HOOKS) warnings.add(`${origin.file} has over ${MAX_HOOKS} hooks. The rest were skipped.`);
  return { hooks: hooks.slice(0, MAX_HOOKS), unused: [...unused] };
}

/** Whether a matcher is for one of these names. */
export function matcherFits(matcher: string, names: string[]): boolean {
  if (!matcher) return true;
  if (!NAMES.test(matcher)) return names.some((name) => new RegExp(matcher).test(name));
  return matcher.split(/[,|]/).some((word) => names.some((name) => name.toLowerCase() === word.trim().toLowerCase()));
}

function readMatcher(value: ConfigValue): string {
  const matcher = value.string() ?? "";
  if (matcher === "*") return "";
  try {
    new RegExp(matcher);
    return matcher;
  } catch {
    throw value.problem("is no valid regular expression. Name tools as in Edit|Write.");
  }
}

function readCommand(event: HookEvent, item: ConfigValue): Omit<Hook, keyof Origin | "event" | "matcher"> {
  const command = item.get("command").string();
  if (!command) throw item.problem('has no "command". Give it one.');
  const args = item.get("args");
  const seconds = item.get("timeout").number() || (DEFAULT_SECONDS[event] ?? 600);
  return {
    command,
    args: args.missing ? undefined : args.items().map(({ raw }) => String(raw)),
    condition: item.get("if").string() || undefined,
    timeoutSeconds: Math.min(seconds, event === "SessionEnd" ? 60 : MAX_SECONDS),
    background: item.get("async").boolean() || event === "Notification",
  };
}

function sameWord(known: string, given: string): boolean {
  return known.toLowerCase() === given.toLowerCase().replace(/[\s_-]/g, "");
}
