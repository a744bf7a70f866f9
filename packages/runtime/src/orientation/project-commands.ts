/** How a project is built and tested, as one of its files says. */
export interface ProjectCommands {
  file: string;
  test?: string;
  /** To build, lint and the like. */
  others: string[];
}

/** The text of a file at the top of the workspace, if it is there and may be read. */
export type ReadTopFile = (name: string) => string | undefined;

const OTHER_JOBS = ["build", "lint", "typecheck", "check"];
const LOCK_FILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };
const PYTEST_FILES = ["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini"];

/** Files whose presence alone says how to test and build. */
const FIXED: readonly ProjectCommands[] = [
  { file: "Cargo.toml", test: "cargo test", others: ["cargo build"] },
  { file: "go.mod", test: "go test ./...", others: ["go build ./..."] },
  { file: "pom.xml", test: "mvn test", others: ["mvn package"] },
  { file: "gradlew", test: "./gradlew test", others: ["./gradlew build"] },
  { file: "mix.exs", test: "mix test", others: ["mix compile"] },
  { file: "Package.swift", test: "swift test", others: ["swift build"] },
];

/** Every command is put together from words of ours, so nothing that a file says reaches the model through it. */
export function projectCommands(has: (name: string) => boolean, read: ReadTopFile): ProjectCommands[] {
  const found = [
    packageScripts(has, read),
    pytest(has, read),
    ...FIXED.filter(({ file }) => has(file)),
    recipes("Makefile", "make", read),
    recipes("justfile", "just", read),
  ];
  return found.flatMap((commands) => (commands && (commands.test || commands.others.length > 0) ? commands : []));
}

function packageScripts(has: (name: string) => boolean, read: ReadTopFile): ProjectCommands | undefined {
  let manifest: { scripts?: Record<string, unknown>; packageManager?: unknown };
  try {
    manifest = JSON.parse(read("package.json") ?? "") ?? {};
  } catch {
    // No package manager could run its scripts either.
    return undefined;
  }
  const { scripts, packageManager } = manifest;
  const locked = Object.entries(LOCK_FILES).find(([name]) => has(name))?.[1];
  const manager = /^(npm|pnpm|yarn|bun)@/.exec(String(packageManager))?.[1] ?? locked ?? "npm";
  const tests = typeof scripts?.test === "string" && !scripts.test.includes("no test specified");
  // `bun test` is Bun's own runner, and not the script.
  const test = manager === "bun" ? "bun run test" : `${manager} test`;
  const others = OTHER_JOBS.filter((name) => scripts?.[name]).map((name) => `${manager} run ${name}`);
  return { file: "package.json", test: tests ? test : undefined, others };
}

function pytest(has: (name: string) => boolean, read: ReadTopFile): ProjectCommands | undefined {
  const file = PYTEST_FILES.find((name) => read(name)?.includes("pytest"));
  const runner = has("uv.lock") ? "uv run " : has("poetry.lock") ? "poetry run " : "";
  return file === undefined ? undefined : { file, test: `${runner}pytest`, others: [] };
}

function recipes(file: string, program: string, read: ReadTopFile): ProjectCommands {
  const text = read(file) ?? "";
  const defined = (name: string): boolean => new RegExp(`^${name}[ \\t]*:(?!=)`, "m").test(text);
  const others = OTHER_JOBS.filter(defined).map((name) => `${program} ${name}`);
  return { file, test: defined("test") ? `${program} test` : undefined, others };
}
