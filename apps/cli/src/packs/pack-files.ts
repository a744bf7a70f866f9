import { version } from "@zq/core/package.json";

/** The bundler rewrites each line of the app that starts with an import of a built-in module, even inside a string. */
const builtin = (names: string, module: string): string => `import { ${names} } from "node:${module}";`;

const SOURCE = (name: string): string => `${builtin("readFile", "fs/promises")}
${builtin("resolve", "path")}
import { defineTool, defineToolPack, ToolErrorCode, toolError } from "@zq/core";

export const countWords = defineTool<{ path: string }>({
  name: "count_words",
  description: "Counts the words of a text file.",
  parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  risk: "read",
  kind: "read",
  title: ({ path }) => path,
  // Permissions judge these.
  targets: ({ path }) => [{ kind: "path", path, write: false }],
  async execute({ path }, context) {
    const text = await readFile(resolve(context?.workspace ?? ".", path), "utf8").catch(() => undefined);
    if (text === undefined) return toolError(ToolErrorCode.EXECUTION_FAILURE, \`Cannot read \${path}. Check the path.\`);
    return \`\${text.split(/\\s+/).filter(Boolean).length} words\`;
  },
});

// A pack can also have instructions, skills, agents, extensions and secrets.
export default defineToolPack({ name: "${name}", tools: [countWords], commands: "../commands" });
`;

const TEST = `import assert from "node:assert/strict";
${builtin("test", "test")}
import { ToolRegistry } from "@zq/core";
import { countWords } from "./index.js";

const registry = new ToolRegistry();
registry.register(countWords);

test("counts words", async () => {
  assert.match((await registry.execute("count_words", { path: "package.json" })).content, /^\\d+ words$/);
});

test("fails on a file that is not there", async () => {
  assert.equal((await registry.execute("count_words", { path: "missing.txt" })).success, false);
});
`;

const COMMAND = `---
description: Count the words of a file
argument-hint: <file>
---
Count the words of $ARGUMENTS with count_words.
`;

/** The files of a new pack, by path. */
export function packFiles(packageName: string): Record<string, string> {
  const manifest = {
    name: packageName,
    version: "0.1.0",
    type: "module",
    keywords: ["zqagent-tool-pack"],
    exports: "./dist/index.js",
    files: ["dist", "!dist/*.test.js", "commands"],
    scripts: { build: "tsc", prepare: "tsc", test: "tsc && node --test dist/index.test.js" },
    dependencies: { "@zq/core": `^${version}` },
    devDependencies: { "@types/node": "^20.19.0", typescript: "^5.9.0" },
  };
  const compilerOptions = {
    rootDir: "src",
    outDir: "dist",
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    strict: true,
    skipLibCheck: true,
  };
  return {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "tsconfig.json": `${JSON.stringify({ compilerOptions, include: ["src"] }, null, 2)}\n`,
    ".gitignore": "node_modules\ndist\n",
    "src/index.ts": SOURCE(packageName.replace(/^zqagent-pack-/, "")),
    "src/index.test.ts": TEST,
    "commands/words.md": COMMAND,
  };
}
