import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { scratch } from "../../../../../test/support/scratch.js";
import { toolsIn } from "../../../../../test/support/tool-context.js";

async function replaced(before, old, replacement) {
  const root = scratch({ f: before });
  await toolsIn(root)("replace_in_file", { path: "f", old, new: replacement });
  return readFileSync(join(root, "f"), "utf8");
}

it.each([
  [
    "    env:\n      A: 1\n",
    "env:\n  A: 1",
    "env:\n  A: 1\n  B:\n    C: 2",
    "    env:\n      A: 1\n      B:\n        C: 2\n",
  ],
  ["x\n    a\n    b\n    c\n", "a\nb\n", "", "x\n    c\n"],
  ["结果：共3条记录\n", "共 3 条", "共 4 条", "结果：共4条记录\n"],
  ["结果 共 3 条 记录\n", "共3条", "共30条", "结果 共 30 条 记录\n"],
  ["x cafe\u0301 = 1;\n", "caf\u00e9 = 1", "caf\u00e9 = 2", "x cafe\u0301 = 2;\n"],
  ["a\u00a0b\u200b c d\n", "a b c", "a b e", "a\u00a0b\u200b e d\n"],
  ["f(1, “a”, 1)\n", 'f(1, "a", 1)', 'f(2, "a", 2)', "f(2, “a”, 2)\n"],
])("edits %j, given %j", async (before, old, replacement, after) => {
  expect(await replaced(before, old, replacement)).toBe(after);
});

it("refuses a new line whose depth the match does not settle", async () => {
  const before = "a:\n  b:\n    c: 1\n";
  expect(await replaced(before, "a:\nb:\nc: 1", "a:\nb:\nc: 1\nd: 2")).toBe(before);
});

it("gives the result of the exact edit, or changes nothing", async () => {
  const root = scratch();
  const run = toolsIn(root);
  const unit = fc.constantFrom("  ", "    ", "\t");
  /** Code goes one level deeper at a time, and any number back. */
  const walk = (steps, start, floor) => {
    let depth = start;
    return steps.map((step) => {
      depth = Math.max(floor, depth + step);
      return depth;
    });
  };
  const steps = (minLength) => fc.array(fc.constantFrom(1, 1, 0, 0, -1, -2), { minLength, maxLength: 4 });
  const cases = fc.record({
    depth: fc.nat(4),
    fileUnit: unit,
    sentUnit: fc.option(unit, { freq: 2 }),
    slip: fc.constantFrom("dedented", "first line bare", "as it is"),
    oldSteps: steps(1),
    newSteps: steps(1),
    place: fc.nat(),
    removes: fc.boolean(),
    tool: fc.constantFrom("replace_in_file", "apply_patch"),
  });
  let applied = 0;
  await fc.assert(
    fc.asyncProperty(cases, async ({ depth, fileUnit, sentUnit, slip, oldSteps, newSteps, place, removes, tool }) => {
      const old = [depth, ...walk(oldSteps, depth, depth)].map((level, index) => ({ level, text: `old${index}:` }));
      const at = 1 + (place % old.length);
      const added = walk(newSteps, old[at - 1].level, depth).map((level, index) => ({ level, text: `new${index}:` }));
      const removed = removes ? old.slice(at, at + 1) : [];
      const rest = old.slice(at + removed.length);
      const next = [...old.slice(0, at), ...added, ...rest];
      const outer = [0, 1, ...Array(depth).keys()].map((level) => ({ level, text: "outer:" }));
      // The trailing space keeps the match from being exact.
      const file = (lines) =>
        [...outer, ...lines]
          .map(({ level, text }) => `${fileUnit.repeat(level)}${text}${text === "old0:" ? " " : ""}\n`)
          .join("");
      // Old lines that show nothing of the model's unit match as an exact edit would, which writes what it is given.
      const modelUnit = (old.some(({ level }) => level > 0) && sentUnit) || fileUnit;
      const sent = ({ level, text }) => {
        if (slip === "first line bare" && text === "old0:" && tool === "replace_in_file") return text;
        return modelUnit.repeat(slip === "dedented" ? level - depth : level) + text;
      };
      const marked = (mark, lines) => lines.map((line) => mark + sent(line));
      const hunk = [
        ...marked(" ", old.slice(0, at)),
        ...marked("-", removed),
        ...marked("+", added),
        ...marked(" ", rest),
      ];

      writeFileSync(join(root, "f"), file(old));
      const { success } = await run(
        tool,
        tool === "apply_patch"
          ? { patch: ["*** Update File: f", "@@", ...hunk].join("\n") }
          : { path: "f", old: old.map(sent).join("\n"), new: next.map(sent).join("\n") },
      );
      expect(readFileSync(join(root, "f"), "utf8")).toBe(file(success ? next : old));
      applied += Number(success);
    }),
    { numRuns: 1500 },
  );
  expect(applied).toBeGreaterThan(1200);
});
