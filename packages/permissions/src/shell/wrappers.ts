import { type Argument, programOf } from "./part.js";

export interface Wrapped {
  /** The index of the word at which it starts. */
  at: number;
  /** Its words, or a shell line. */
  inner: Argument[] | string;
  /** Whether it is beyond doubt that this is what runs, and that the wrapper does nothing else. */
  certain: boolean;
}

interface Wrapper {
  /** The options that take the next word as their value. */
  valued?: string;
  /** How many words come between the options and the command. */
  operands?: number;
  /** The options that change nothing about what may happen. */
  harmless?: RegExp;
  /** Whether it joins the words and hands them to a shell. */
  joins?: boolean;
}

/** Programs that run their arguments. */
const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    builtin: {},
    busybox: {},
    command: {},
    doas: { valued: "-u -C" },
    env: { valued: "-u -C --unset --chdir" },
    eval: { joins: true },
    exec: { valued: "-a" },
    flock: { valued: "-w -E --timeout", operands: 1 },
    ionice: { valued: "-c -n" },
    nice: { valued: "-n --adjustment" },
    nohup: {},
    setsid: {},
    stdbuf: { valued: "-i -o -e" },
    sudo: { valued: "-u -g -h -p -C -D -R -T -U --user --group --chdir" },
    time: { valued: "-f -o --format --output" },
    timeout: { valued: "-k -s --kill-after --signal", operands: 1 },
    watch: { valued: "-n --interval", joins: true },
    xargs: { valued: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter", harmless: /^-(0|r|[nLP]\d*)$/ },
  }),
);
const SHELLS = new Set(["sh", "bash", "dash", "zsh", "ksh", "su"]);
const FIND_ACTIONS = new Set(["-exec", "-execdir", "-ok", "-okdir"]);

/** Stands for the words that `xargs` adds from its input, which may be options. */
const UNKNOWN: Argument = { value: "-", exact: false };

/** The commands that a program would run on behalf of these words, and of its `input` if that is known. */
export function wrappedCommands(words: Argument[], input = ""): Wrapped[] {
  const program = programOf(words);
  if (program === "find") return findActions(words);
  if (SHELLS.has(program)) return shellScript(words, input);
  if (program === "trap" && words[1]) return [{ at: 1, inner: words[1].value, certain: false }];
  const wrapper = WRAPPERS.get(program);
  if (!wrapper) return [];
  // These two only say where a program lies.
  if (program === "command" && words[1]?.exact && /^-[vV]$/.test(words[1].value)) return [];

  const valued = wrapper.valued?.split(" ") ?? [];
  let at = 1;
  let certain = true;
  for (let word = words[at]; word && /^-|^\w+=/.test(word.value); word = words[at]) {
    certain &&= wrapper.harmless?.test(word.value) ?? false;
    at += valued.includes(word.value) ? 2 : 1;
  }
  at += wrapper.operands ?? 0;
  certain &&= words.slice(0, at).every(({ exact }) => exact);
  const rest = words.slice(at);
  if (rest.length === 0) return certain ? [] : [{ at: words.length, inner: "", certain }];
  if (wrapper.joins || (program === "env" && words[at - 1]?.value === "-S")) {
    const line = rest.map(({ value }) => value).join(" ");
    return [{ at, inner: line, certain: certain && rest.every(({ exact }) => exact) }];
  }
  return [{ at, inner: program === "xargs" ? [...rest, UNKNOWN] : rest, certain }];
}

function shellScript(words: Argument[], input: string): Wrapped[] {
  const option = words.findIndex(({ value }) => /^-[a-z]*c[a-z]*$/.test(value));
  const at = words.findIndex(({ value }, index) => option > 0 && index > option && !value.startsWith("-"));
  const script = words[at];
  if (script) return [{ at, inner: script.value, certain: at === 2 && script.exact }];
  // Without a script's name, it runs whatever its input holds.
  const isScript = ({ value, exact }: Argument, index: number): boolean =>
    index > 0 && exact && !value.startsWith("-") && !/^-[a-z]*o$/.test(words[index - 1]?.value ?? "");
  const named = words.some(isScript) && !words.some(({ value }) => value === "-s");
  return named ? [] : [{ at: words.length, inner: input, certain: false }];
}

function findActions(words: Argument[]): Wrapped[] {
  const actions: (Wrapped & { inner: Argument[] })[] = [];
  let open: Argument[] | undefined;
  for (const [index, word] of words.entries()) {
    if (open && (word.value === ";" || (word.value === "+" && words[index - 1]?.value === "{}"))) open = undefined;
    else if (open) open.push(word.value.includes("{}") ? { ...word, exact: false } : word);
    else if (FIND_ACTIONS.has(word.value)) {
      open = [];
      actions.push({ at: index + 1, inner: open, certain: true });
    }
  }
  return actions;
}
