import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { workspacePackages } from "../scripts/workspace-packages.js";

// What is exported has to keep working. To accept an addition, run `pnpm test -u` and commit the reports.
it.each(workspacePackages(".").filter(({ exports }) => exports))("$name matches its API report", async ({ folder }) => {
  const built = readFileSync(join(folder, "dist/index.d.ts"), "utf8");
  const source = ts.createSourceFile("index.d.ts", built, ts.ScriptTarget.Latest);
  const printed = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed }).printFile(source);
  const report = printed.replace(
    /^export \{ (.*) \};$/gm,
    (_, names) => `export {\n    ${names.replaceAll(", ", ",\n    ")}\n};`,
  );
  await expect(`\`\`\`ts\n${report}\`\`\`\n`).toMatchFileSnapshot(`../api/${basename(folder)}.md`);
});
