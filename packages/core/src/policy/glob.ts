import { AgentError } from "../agent-error.js";

// Glob libraries build regular expressions, which can backtrack for hours. A cloned repository's deny rules are matched
// before it is trusted, so this matcher never takes more steps than the glob's length times the path's.

const MAX_ALTERNATIVES = 64;

/** `ANY` stands for any run of items. */
const ANY = Symbol("any");
type Step = typeof ANY | ((item: string) => boolean);

/** The globs that `{a,b}` stands for. */
export function globAlternatives(glob: string): string[] {
  const done = new Set<string>();
  const open = [glob];
  for (let next = open.pop(), made = 0; next !== undefined; next = open.pop()) {
    const group = /\{([^{},]*,[^{}]*)\}/.exec(next);
    if (!group) done.add(next);
    for (const choice of group?.[1]?.split(",") ?? []) {
      if (++made > MAX_ALTERNATIVES) {
        throw new AgentError("invalid_rule", `The glob has over ${MAX_ALTERNATIVES} choices in { }. Split it.`);
      }
      open.push(next.replace(group?.[0] ?? "", () => choice));
    }
  }
  return [...done];
}

function hasWildcard(segment: string): boolean {
  return /[*?[]/.test(segment);
}

/** Matches the names along a path against those of a glob, with `*`, `?`, `[a-z]` and `**`. */
export function globMatcher(segments: readonly string[]): (names: readonly string[]) => boolean {
  const steps = segments.map((segment): Step => {
    if (segment === "**") return ANY;
    const letters = (segment.match(/\[[^\]]+\]|./gsu) ?? []).map(letterStep);
    // A name such as [id] also stands for itself.
    return (name) => name === segment || (hasWildcard(segment) && follows(letters, [...name]));
  });
  return (names) => follows(steps, names);
}

function letterStep(token: string): Step {
  if (token === "*") return ANY;
  if (token === "?") return () => true;
  const [, not, members] = /^\[([!^]?)(.+)\]$/s.exec(token) ?? [];
  if (members === undefined) return (letter) => letter === token;
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return (letter) => ranges.some(([, from = "", to = from]) => letter >= from && letter <= to) !== Boolean(not);
}

/** After a mismatch, only the latest `ANY` needs to take one more item. */
function follows(steps: readonly Step[], items: readonly string[]): boolean {
  let step = 0;
  let retry: { step: number; item: number } | undefined;
  for (let item = 0; item < items.length; ) {
    const current = steps[step];
    if (current === ANY) retry = { step: ++step, item };
    else if (current?.(items[item] ?? "")) [step, item] = [step + 1, item + 1];
    else if (retry) [step, item] = [retry.step, ++retry.item];
    else return false;
  }
  return steps.slice(step).every((rest) => rest === ANY);
}
