import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../../test/support/scripted-agent.js";
import { toolsIn } from "../../../../../test/support/tool-context.js";

const write = (path, content, more = {}) => calling("write_file", { path, content, ...more });

async function contentsOf(root, steps, mode = "auto") {
  const { agent } = await scriptedAgent(root, [...steps, "Done."]);
  return (await resultsOf(await agent.openSession({ mode }), "Go")).map(({ content }) => content);
}

test("an object is written out as the content of a JSON file, and of no other", async () => {
  const root = scratch();
  const refused = [write("a.js", ["x"]), write("c.json", {}, { append: true }), write("d.json", { id: 2 ** 60 })];
  const contents = await contentsOf(root, [write("a.json", { a: [1] }), write("B.JSON", []), ...refused]);
  expect(readFileSync(join(root, "a.json"), "utf8")).toBe('{\n  "a": [\n    1\n  ]\n}\n');
  expect(readdirSync(root).sort()).toEqual(["B.JSON", "a.json"]);
  for (const content of contents.slice(2)) expect(content).toContain("one string");
});

test("a refused overwrite shows a short file, which counts as a read from the next step on", async () => {
  const root = scratch({ f: "old\n", long: "line\n".repeat(5000) });
  const twice = { toolCalls: [...write("f", "blind").toolCalls, ...write("f", "blind").toolCalls] };
  const contents = await contentsOf(root, [twice, write("f", "old\nnew\n"), write("long", "x"), write("long", "x")]);
  expect(contents[0]).toContain("counts as read:\n1\told\n");
  expect(contents[1]).toContain("Nothing was written");
  expect(readFileSync(join(root, "f"), "utf8")).toBe("old\nnew\n");
  expect(contents[4]).toContain("call read_file with start_line=1");
});

test.each([
  ["f", "zzz", "The whole file is:\n1\tfunction add(a, b) {"],
  ["f", "function add(a, b) {\n  return a + b;\n}", "Line 2 is the first to differ: it is `return a - b;`"],
  ["f", "function add(a, b) {\\n  return a - b;", "a backslash and an n"],
  ["f", "", "write_file with append"],
  ["empty", "a", "The file is empty. Use write_file."],
])("a failed replacement in %s of %j says how to go on", async (path, old, advice) => {
  const { text } = toolsIn(scratch({ f: "function add(a, b) {\n  return a - b;\n}\n", empty: "" }));
  expect(await text("replace_in_file", { path, old, new: "x" })).toContain(advice);
});
