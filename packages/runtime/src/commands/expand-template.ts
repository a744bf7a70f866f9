/** What stands for arguments, as Claude Code, Codex and pi write it. A backslash before it keeps it as it is. */
const PLACEHOLDER =
  /(\\?)\$(ARGUMENTS(?:\[\d+\])?|@|\{@:\d+(?::\d+)?\}|\{\d+(?::-[^{}\n]*)?\}|\d+(?![.,]?\d)|[A-Za-z_]\w*)/g;
const SHELL_OUTPUT = /(^|\s)!`[^`\n]+`|^\s*```!/m;
const WORD = /"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$)|(\w+=)"([^"]*)"|\S+/g;
const MAX_LENGTH = 1_500_000;

/** The words after a command's name. Quotes join words, and one that is left open is part of its word. */
export function argumentWords(text: string): string[] {
  return [...text.matchAll(WORD)].map(([word, double, single, key, value]) =>
    key ? key + value : (double ?? single ?? word),
  );
}

/** Puts the arguments in. If the template has no place for them, they follow it. */
export function fillArguments(template: string, text: string, names: string[] = []): string {
  const words = argumentWords(text);
  // Claude Code now counts from 0. It used to count from 1, as the others do.
  const first = /(?<!\\)\$0(?![.,]?\d)/.test(withoutCodeBlocks(template)) ? 0 : 1;
  const valueFor = (name: string): string | undefined => {
    if (name === "ARGUMENTS" || name === "@") return text;
    if (names.includes(name)) return words[names.indexOf(name)] ?? "";
    const [from = 0, count = words.length] = name.match(/\d+/g)?.map(Number) ?? [];
    if (name.startsWith("ARGUMENTS[")) return words[from];
    if (name.startsWith("{@"))
      return words
        .slice(Math.max(from - 1, 0))
        .slice(0, count)
        .join(" ");
    if (/^\{?\d/.test(name)) return words[from - first] ?? /:-(.*)\}/.exec(name)?.[1];
    return words.find((word) => word.startsWith(`${name}=`))?.slice(name.length + 1);
  };
  let used = false;
  let length = template.length;
  const filled = template.replace(PLACEHOLDER, (whole, backslash: string, name: string) => {
    if (backslash) return /^(\d|ARGUMENTS)/.test(name) || names.includes(name) ? whole.slice(1) : whole;
    const value = valueFor(name);
    used ||= value !== undefined;
    length += value?.length ?? 0;
    if (length > MAX_LENGTH) throw new Error(`With these arguments it is over ${MAX_LENGTH} characters. Shorten them.`);
    return value ?? whole;
  });
  return used || !text ? filled : `${filled}\n\nARGUMENTS: ${text}`;
}

/**
 * Fills in the folders that a command or a skill refers to. What it wants run is left to the model, whose calls are
 * judged, sandboxed and undone like any others.
 */
export function fillFolders(template: string, { workspace, folder }: { workspace: string; folder?: string }): string {
  const filled = template
    .replace(/\$\{CLAUDE_PROJECT_DIR\}/g, () => workspace)
    .replace(/\$\{CLAUDE_SKILL_DIR\}|\{baseDir\}/g, (whole) => folder ?? whole);
  if (!SHELL_OUTPUT.test(filled)) return filled;
  return `${filled}\n\nEach command above that is marked with ! stands for its output. Run those commands first.`;
}

function withoutCodeBlocks(text: string): string {
  return text
    .split("```")
    .filter((_, index) => index % 2 === 0)
    .join("\n");
}
