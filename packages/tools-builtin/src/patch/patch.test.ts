import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createPatch, structuredPatch } from "diff";
import fc from "fast-check";
import { expect, it } from "vitest";
import { git, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { toolsIn } from "../../../../test/support/tool-context.js";

const contents = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((name) => !name.startsWith(".git"))
      .map((name) => [name, statSync(join(root, name)).isFile() ? readFileSync(join(root, name), "utf8") : null]),
  );
const wrap = (body) => `*** Begin Patch\n${body}\n*** End Patch`;
const TWINS = "def a():\n    return 1\n\ndef b():\n    return 1\n";

it("adds, updates, moves and deletes", async () => {
  const root = scratch({ a: "1\n", b: "2\n", c: "3\n" });
  chmodSync(join(root, "b"), 0o755);
  symlinkSync("a", join(root, "link"));
  const patch = wrap(
    "*** Add File: d/e\n+x\n\n+y\n*** Update File: a\n-1\n+one\n*** Update File: b\n*** Move to: m\n@@\n-2\n+two\n*** Delete File: c\n*** Delete File: link",
  );
  expect(await toolsIn(root).text("apply_patch", { patch })).toBe(
    "Added d/e\nUpdated a\nMoved b to m\nDeleted c\nDeleted link",
  );
  expect(contents(root)).toEqual({ a: "one\n", m: "two\n", d: null, "d/e": "x\n\ny\n" });
  expect(statSync(join(root, "m")).mode & 0o777).toBe(0o755);
});

it.each([
  ["a hunk that misses", "*** Update File: b\n-nine\n+x", "does not match b"],
  ["an existing file added", "*** Add File: b\n+x", "already exists"],
  ["a move onto a file", "*** Update File: a\n*** Move to: b", "already exists"],
  ["a path out of the roots", "*** Add File: ../zq-escaped\n+x", "outside"],
  ["a write that fails", "*** Add File: n/new/under\n+x", "Nothing was changed"],
  ["an ambiguous hunk", "*** Update File: b\n-    return 1\n+    return 2", "several places"],
])("writes nothing when the third file has %s", async (_, third, problem) => {
  const root = scratch({ a: "1\n", b: TWINS });
  const result = await toolsIn(root)("apply_patch", {
    patch: wrap(`*** Update File: a\n-1\n+2\n*** Add File: n/new\n+x\n${third}`),
  });
  expect(result).toMatchObject({ success: false, content: expect.stringContaining(problem) });
  expect(contents(root)).toEqual({ a: "1\n", b: TWINS });
});

const BODY = "*** Update File: f\n@@ def b():\n-    return 1\n+    return 2";
const HUNK = " def b():\n-    return 1\n+    return 2\n";
it.each([
  ["apply_patch", "an anchor", wrap(BODY)],
  ["apply_patch", "a here-document", `apply_patch <<'EOF'\n${wrap(BODY)}\nEOF\n`],
  ["apply_patch", "a fence and no markers", `\`\`\`\n${BODY}\n\`\`\`\n`],
  ["apply_patch", "CRLF", wrap(BODY).replaceAll("\n", "\r\n")],
  ["apply_patch", "an indent throughout", wrap(BODY).replace(/^/gm, "  ")],
  ["apply_patch", "the end of the file", wrap("*** Update File: f\n@@\n-    return 1\n+    return 2\n*** End of File")],
  [
    "apply_patch",
    "bare context and tabs",
    wrap("*** Update File: f\n@@ -9,2 +9,2 @@\n\ndef b():\n-\treturn 1\n+\treturn 2"),
  ],
  ["apply_unified_diff", "wrong numbers and counts", `--- a/f\n+++ b/f\n@@ -40,7 +41,1 @@\n${HUNK}`],
  ["apply_unified_diff", "counts that are too low", `--- f\n+++ f\n@@ -1,1 +1,1 @@\n${HUNK}`],
  [
    "apply_unified_diff",
    "no numbers, in a fence",
    `Here:\n\`\`\`diff\n--- a/f\n+++ b/f\n@@ ... @@\n${HUNK}\`\`\`\n- done`,
  ],
  [
    "apply_unified_diff",
    "numbers that pick a twin",
    "--- a/f\t2026-01-01\n+++ b/f\n@@ -5 +5 @@\n-    return 1\n+    return 2\n",
  ],
])("%s accepts %s", async (tool, _, patch) => {
  const root = scratch({ f: TWINS });
  expect(await toolsIn(root).text(tool, { patch })).toBe("Updated f");
  expect(contents(root).f).toBe(TWINS.replace(/1\n$/, "2\n"));
});

it("applies what git writes: renames, modes, odd names, empty files and line endings", async () => {
  const files = { "old name": "1\n2\n3\n4\n5\n", run: "x", gone: "g\n", "中 文": "-- a\n", crlf: "a\r\nb\r\n" };
  const [source, root] = [scratchRepository(files), scratch(files)];
  renameSync(join(source, "old name"), join(source, "new"));
  rmSync(join(source, "gone"));
  chmodSync(join(source, "run"), 0o755);
  const changed = { new: "1\n2\n3\n4\nfive\n", empty: "", "中 文": "++ b\n", crlf: "a\r\nb\n", added: "no newline" };
  for (const [name, text] of Object.entries(changed)) writeFileSync(join(source, name), text);
  git(source, "add", "-A");
  expect(await toolsIn(root)("apply_unified_diff", { diff: git(source, "diff", "--cached", "-M") })).toMatchObject({
    success: true,
  });
  expect(contents(root)).toEqual(contents(source));
  expect(statSync(join(root, "run")).mode & 0o100).toBeTruthy();
  expect(existsSync(join(root, "gone"))).toBe(false);
});

const line = fc.constantFrom(
  "a",
  "b",
  "c",
  "",
  " ",
  "\ta",
  "-- x",
  "++ y",
  "@@",
  "```",
  "\\ z",
  "é注",
  "*** End Patch",
);
const file = fc
  .tuple(fc.array(line, { maxLength: 25, size: "max" }), fc.boolean())
  .map(([lines, end]) => lines.join("\n") + (end ? "\n" : ""));

it("turns one random file into another with their diff", async () => {
  const root = scratch();
  await fc.assert(
    fc.asyncProperty(file, file, fc.integer({ min: 0, max: 3 }), async (before, after, context) => {
      fc.pre(before !== after);
      writeFileSync(join(root, "f"), before);
      const result = await toolsIn(root)("apply_unified_diff", {
        diff: createPatch("f", before, after, "", "", { context }),
      });
      expect([result.content, contents(root).f]).toEqual(["Updated f", after]);
    }),
    { numRuns: 500 },
  );
});

/** Damage that leaves the intent knowable: to a header, or to the text of a line that must match the file. */
const MANGLES = [
  (text, n) => (text.startsWith("@@") ? `@@ -${n % 50},${n % 7} +1,${n % 5} @@` : text),
  (text) => (text.startsWith("@@") ? "@@" : text),
  (text) => text.replace(/^ /, ""),
  (text) => (/^[ -]l/.test(text) ? `${text}  ` : text),
  (text) => (/^[ -]l/.test(text) ? `${text}?` : text),
  (text) => (/^[ -]l/.test(text) ? `${text}\n${text}` : text),
  (text) => (text.startsWith(" ") ? `${text}\nsome prose` : text),
  (text) => text.replace(/^(\*\*\*|---|\+\+\+) /, "$1"),
];

it("applies a mangled patch correctly or not at all", async () => {
  const root = scratch();
  const outcomes = new Set();
  const edits = fc.array(fc.constantFrom("keep", "keep", "keep", "keep", "keep", "drop", "change", "add"), {
    minLength: 5,
    maxLength: 40,
    size: "max",
  });
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...MANGLES)), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(edits, damage, fc.boolean(), async (steps, mangles, unified) => {
      const before = steps.map((_, n) => `line ${n}\n`).join("");
      const after = steps
        .map((step, n) => ({ keep: `line ${n}\n`, drop: "", change: `new ${n}\n`, add: `line ${n}\nnew ${n}\n` })[step])
        .join("");
      const hunks = structuredPatch("f", "f", before, after, "", "", { context: 2 }).hunks.flatMap((hunk) => [
        unified ? `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@` : "@@",
        ...hunk.lines,
      ]);
      const lines = unified
        ? ["--- a/f", "+++ b/f", ...hunks]
        : ["*** Begin Patch", "*** Update File: f", ...hunks, "*** End Patch"];
      for (const [n, mangle] of mangles) lines[n % lines.length] = mangle(lines[n % lines.length], n);
      writeFileSync(join(root, "f"), before);
      const { success } = await toolsIn(root)(unified ? "apply_unified_diff" : "apply_patch", {
        patch: lines.join("\n"),
      });
      outcomes.add(success);
      expect(contents(root)).toEqual({ f: success ? after : before });
    }),
    { numRuns: 600 },
  );
  expect(outcomes.size).toBe(2);
});

it.each([
  ["named on both sides", "--- a/new\n+++ b/new\n@@ -0,0 +1,2 @@\n+a\n+ b\n--- a/f\n+++ b/f\n@@\n-1\n+2\n"],
  ["without a hunk header", "```diff\n--- /dev/null\n+++ b/new\n+a\n+ b\n\n--- a/f\n+++ b/f\n@@\n-1\n+2\n```"],
  [
    "indented",
    "  --- /dev/null\n  +++ b/new\n  @@ -0,0 +1,2 @@\n  +a\n  + b\n  --- a/f\n  +++ b/f\n  @@\n  -1\n  +2\n",
  ],
])("adds a file from a diff that is %s", async (_, diff) => {
  const root = scratch({ f: "1\n" });
  expect(await toolsIn(root).text("apply_unified_diff", { diff })).toBe("Added new\nUpdated f");
  expect(["new", "f"].map((name) => readFileSync(join(root, name), "utf8"))).toEqual(["a\n b\n", "2\n"]);
});
