import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { toolsIn } from "../../../../test/support/tool-context.js";

const FILES = {
  "src/a.js": "a\n",
  "src/main.js": "",
  "src/lib/parser.ts": "",
  "test/parser.ts": "",
  "test/test_dates.py": "",
  "config/prod.json": "",
  "out/bundle.js": "",
  ".gitignore": "out/",
};

test.each([
  ["a.js", "src/a.js"],
  ["src/mian.js", "src/main.js"],
  ["scr/main.js", "src/main.js"],
  ["lib/Main.ts", "src/main.js"],
  ["project/src/a.js", "src/a.js"],
  ["src/parsr.ts", "src/lib/parser.ts or test/parser.ts"],
  ["out/bundel.js", "out/bundle.js"],
  ["lib", "src/lib"],
  ["test/dates_test.py", "test/test_dates.py"],
])("%s is answered with %s", async (path, likely) => {
  expect(await toolsIn(scratch(FILES)).text("read_file", { path })).toBe(
    `${path} was not found. Did you mean ${likely}?`,
  );
});

test.each([
  ["replace_in_file", { path: "a.js", old: "a", new: "b" }],
  ["apply_patch", { patch: "*** Update File: a.js\n-a\n+b" }],
  ["apply_patch", { patch: "*** Delete File: a.js" }],
  ["apply_unified_diff", { diff: "--- a/a.js\n+++ b/a.js\n@@ -1 +1 @@\n-a\n+b\n" }],
  ["grep", { path: "a.js", pattern: "a" }],
  ["list_files", { path: "a.js" }],
])("%s offers them too", async (tool, args) => {
  expect(await toolsIn(scratch(FILES)).text(tool, args)).toContain("Did you mean src/a.js?");
});

test("names nothing that is hidden, outside the roots or unlike", async () => {
  const root = scratch(FILES);
  symlinkSync(scratch({ "secret.txt": "" }), join(root, "link"));
  const { text } = toolsIn(root, { hidden: (path) => path.endsWith("prod.json") });
  for (const path of ["Config/prod.json", "config/prod.jsn", "x/config/prod.json", "x/link/secret.txt", "src/b.js"]) {
    expect(await text("read_file", { path })).toBe(`${path} was not found. Check the path, or list its folder.`);
  }
});
