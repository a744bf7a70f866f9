import type { Part } from "./part.js";

/** A rule for one of these allows nearly anything, or what is seldom wanted twice. */
const NEVER = new RegExp(
  `^(${[
    "(ba|da|z|k|c|tc|fi|pw)?sh|powershell|cmd|[gmn]?awk|sed|eval|exec|source|\\.|su|ssh|scp|rsync|curl|wget|nc|osascript",
    "rm|rmdir|mv|cp|dd|ln|tee|chmod|chown|kill|pkill|killall|truncate|shred|tar|unzip|find|cd|pushd|popd|set|shopt|trap",
  ].join("|")})$`,
);
const INTERPRETERS = /^(python|pypy|py|node|nodejs|tsx|ts-node|ruby|perl|php|lua|luajit|java|Rscript|julia)[\d.]*$/;
/** Programs whose next word says what they do. */
const HAS_SUBCOMMANDS =
  /^(apt|apt-get|brew|bun|bundle|bunx|cargo|composer|conda|deno|docker|dotnet|gem|gh|git|go|gradlew?|hatch|helm|just|kubectl|make|mix|mvnw?|npm|npx|pdm|pip3?|pipenv|pipx|pnpm|pnpx|podman|poetry|rake|swift|systemctl|terraform|uvx?|yarn)$/;
/** These run the program that follows, which is then judged by the same rules. */
const RUNNERS =
  /^(npx|pnpx|bunx|uvx|(npm|pnpm|yarn|bun|bundle) (exec|dlx|x)|(uv|poetry|pdm|pipenv|pipx|hatch|conda) run)$/;
/** These need one more word, such as a script's name. */
const GROUPS =
  /^((npm|pnpm|yarn|bun|deno|go) (run|run-script|task)|uv (pip|tool)|docker compose|gh \w+|git (stash|remote|reflog|worktree))$/;
const RISKY =
  /^(git (config|push|reset|clean|checkout|restore|rm|rebase|submodule|bisect)|(docker|podman|kubectl) (run|exec)|\w+ eval)$/;
const WORD = /^[\w./@+][\w./@+:-]*$/;

/** The words by which a person would allow commands like this one. Undefined if no prefix is sensible. */
export function suggestPrefix({ words, runs }: Part): string | undefined {
  if (runs.length > 0) return undefined;
  const end = words.findIndex(({ exact }) => !exact);
  return prefixOf(words.slice(0, end === -1 ? 12 : Math.min(end, 12)).map(({ value }) => value))?.join(" ");
}

function prefixOf(words: string[]): string[] | undefined {
  const [first = "", second = "", third = ""] = words;
  const program = first.replace(/.*\//, "");
  if (!WORD.test(first) || NEVER.test(program)) return undefined;
  const running = (length: number): string[] | undefined => {
    const inner = prefixOf(words.slice(length));
    return inner && [...words.slice(0, length), ...inner];
  };
  if (INTERPRETERS.test(program)) {
    if (second === "-m") return running(2);
    return second === "--test" || (WORD.test(second) && /\.\w+$/.test(second)) ? [first, second] : undefined;
  }
  if (!HAS_SUBCOMMANDS.test(program)) return [first];
  if (RUNNERS.test(program)) return running(1);
  const pair = `${program} ${second}`;
  if (!WORD.test(second) || RISKY.test(pair)) return undefined;
  if (RUNNERS.test(pair)) return running(2);
  if (!GROUPS.test(pair)) return [first, second];
  return WORD.test(third) ? [first, second, third] : undefined;
}
