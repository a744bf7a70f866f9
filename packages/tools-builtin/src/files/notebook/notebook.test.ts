import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../../test/support/scripted-agent.js";
import { toolsIn } from "../../../../../test/support/tool-context.js";

const path = "n.ipynb";
const code = (source, outputs = []) => ({ cell_type: "code", source, outputs });
const notebook = (cells) => `${JSON.stringify({ cells, nbformat: 4 }, null, 1)}\n`;
const PRINT = code(["x = 1\n", 'print("x")'], [{ output_type: "stream", text: ["x = 1\n"] }]);

test("shows the cells of a large notebook, and only names its plots", async () => {
  const plot = { data: { "image/png": "QUJD".repeat(20_000), "text/plain": ["<Figure>"] } };
  const plots = Array.from({ length: 40 }, (_, n) => code([`plot(${n})`], [plot]));
  const failed = code("1/0", [{ text: "row\n".repeat(500) }, { ename: "ZeroDivisionError", evalue: "by zero" }]);
  const { text } = toolsIn(scratch({ [path]: notebook([...plots, failed]) }));
  const shown = await text("read_file", { path });
  expect(shown).toMatch(/^\[A notebook.*replace_in_file/);
  expect(shown).toMatch(/\[cell 40: code\]\n\d+\tplot\(39\)\n.*\n.*<Figure>\n.*image\/png, not shown/);
  expect(shown).not.toContain("QUJD");
  expect(shown.length).toBeLessThan(5000);
  expect(await text("read_file", { path, start_line: -1 })).toMatch(/\]\n\d+\tZeroDivisionError: by zero$/);
});

test("shows a damaged notebook as text, and says so", async () => {
  const { text } = toolsIn(scratch({ [path]: '{"cells": [' }));
  expect(await text("read_file", { path })).toMatch(/^\[This is not valid JSON.*\n1\t\{"cells"/);
});

test.each(["\n", "\r\n"])("edits a cell as it was shown, and keeps every other byte (%j)", async (ending) => {
  const saved = (cells) => notebook(cells).replace('"nbformat": 4', '"nbformat": 4.0').replaceAll("\n", ending);
  const root = scratch({ [path]: saved([PRINT, code("y = 1")]) });
  const edits = [
    { old: 'x = 1\nprint("x")', new: 'x = 2\nif x:\n    print("\\\\")' },
    { old: "y = 1", new: 'y = "a"\nz = 2' },
  ];
  expect(await toolsIn(root).text("replace_in_file", { path, edits })).toContain("in cell 2");
  const source = ["x = 2\n", "if x:\n", '    print("\\\\")'];
  expect(readFileSync(join(root, path), "utf8")).toBe(saved([{ ...PRINT, source }, code('y = "a"\nz = 2')]));
});

test("refuses an unclear or breaking edit, and still edits the JSON", async () => {
  const { text } = toolsIn(scratch({ [path]: notebook([PRINT, code("y = 1")]) }));
  const edit = (old, replacement) => text("replace_in_file", { path, old, new: replacement });
  expect(await edit("= 1", "= 2")).toContain("matches in cells 1, 2");
  expect(await edit('print("x", 1)', "")).toMatch(/nearest lines.*\tprint\("x"\)/s);
  expect(await edit('"nbformat": 4', '"nbformat": ')).toContain("would break the JSON");
  expect(await edit('"nbformat": 4', '"nbformat": 5')).toContain("Edited");
});

test("reading the cells does not permit an overwrite", async () => {
  const root = scratch({ [path]: notebook([PRINT]) });
  const write = calling("write_file", { path, content: "{}" });
  const { agent } = await scriptedAgent(root, [calling("read_file", { path }), write, write, "Done."]);
  const results = await resultsOf(await agent.openSession({ mode: "auto" }), "Go");
  expect(results[2].content).toContain("Change a cell with replace_in_file");
  expect(readFileSync(join(root, path), "utf8")).toBe(notebook([PRINT]));
});
