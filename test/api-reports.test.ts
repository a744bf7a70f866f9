import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { workspacePackages } from "../scripts/workspace-packages.js";

/** The declarations that several entries share lie in files with a hash in their name, and are exported under aliases. */
const SHARED = /-[\w-]{8}\.(d\.ts|js)/;

function reportOf(path) {
  const source = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  const printed = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed }).printFile(source);
  return printed
    .replace(/^import .* from ["']\.\/.*\n/gm, "")
    .replace(/^export \{ (.*) \}( from ["']\.\/.*)?;\n/gm, (_, names, shared) => {
      if (SHARED.test(basename(path))) return "";
      const listed = shared ? names.replace(/[\w$]+ as /g, "") : names;
      return `export {\n    ${listed.replaceAll(", ", ",\n    ")}\n};\n`;
    });
}

// What is exported has to keep working. To accept an addition, run `pnpm test -u` and commit the reports.
it.each(workspacePackages(".").filter(({ exports }) => exports))("$name matches its API report", async ({ folder }) => {
  const files = readdirSync(join(folder, "dist")).filter((name) => name.endsWith(".d.ts"));
  const reports = files.sort().map((name) => {
    const heading = files.length > 1 ? `// ${SHARED.test(name) ? "shared" : name}\n` : "";
    return heading + reportOf(join(folder, "dist", name));
  });
  await expect(`\`\`\`ts\n${reports.join("\n")}\`\`\`\n`).toMatchFileSnapshot(`../api/${basename(folder)}.md`);
});
