import { extname } from "node:path";

/** The protocol's names for languages, where they differ from the file's extension. */
const LANGUAGES: Record<string, string[]> = {
  typescript: ["ts", "mts", "cts"],
  typescriptreact: ["tsx"],
  javascript: ["js", "mjs", "cjs"],
  javascriptreact: ["jsx"],
  python: ["py", "pyi"],
  rust: ["rs"],
  c: ["h"],
  cpp: ["cc", "cxx", "hh", "hpp", "hxx"],
  csharp: ["cs"],
  elixir: ["ex", "exs"],
  haskell: ["hs"],
  kotlin: ["kt", "kts"],
  markdown: ["md"],
  ruby: ["rb"],
  shellscript: ["sh", "bash"],
  yaml: ["yml"],
};

export function languageId(path: string): string {
  const extension = extname(path).slice(1).toLowerCase();
  return Object.keys(LANGUAGES).find((id) => LANGUAGES[id]?.includes(extension)) ?? extension;
}
