import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../../test/support/scripted-agent.js";
import { toolsIn } from "../../../../../test/support/tool-context.js";

const read = (args = {}) => calling("read_file", { path: "f", ...args });
const write = (args = {}) => calling("write_file", { path: "f", content: "new\n", ...args });
const together = (...replies) => ({ toolCalls: replies.flatMap(({ toolCalls }) => toolCalls) });
const edit = calling("replace_in_file", { path: "f", old: "1", new: "one" });
const rewrite = calling("apply_patch", { patch: "*** Delete File: f\n*** Add File: f\n+new" });

describe("a write over a file", () => {
  it.each([
    ["that was never read", [write()], false],
    ["that was read in part", [read({ max_lines: 2 }), write()], false],
    ["that is read in the same response", [together(read(), write())], false],
    ["that was only edited", [edit, write()], false],
    ["that a patch deletes and adds unread", [rewrite], false],
    ["that was read", [read(), write()], true],
    ["that was read, and is read again beside it", [read(), together(read(), write())], true],
    ["that was read in pages", [together(read({ start_line: 2 }), read({ max_lines: 2 })), write()], true],
    ["that was read and edited", [read(), together(edit, write())], true],
    ["that the model wrote", [together(write({ content: "x", overwrite: true }), write())], true],
  ])("%s", async (_, steps, written) => {
    const root = scratch({ f: "1\n2\n3\n" });
    const { agent } = await scriptedAgent(root, [...steps, "Done."]);
    const last = (await resultsOf(await agent.openSession({ mode: "auto" }), "Go")).at(-1);
    expect(readFileSync(join(root, "f"), "utf8") === "new\n").toBe(written);
    if (!written) expect(last.content).toMatch(/had not seen.*Read it first/);
  });

  it("with a line that was cut is refused", async () => {
    const { agent } = await scriptedAgent(scratch({ f: `1\n${"x ".repeat(2000)}\n` }), [read(), write(), "Done."]);
    expect((await resultsOf(await agent.openSession({ mode: "auto" }), "Go"))[1].content).toContain("from line 2 on");
  });

  it("counts a read from before a resume", async () => {
    const [root, dataDir] = [scratch({ f: "1\n" }), scratch()];
    const first = await scriptedAgent(root, [read(), "Read."], { dataDir });
    const session = await first.agent.openSession({ mode: "auto" });
    await resultsOf(session, "Read");
    await first.agent.close();
    const { agent } = await scriptedAgent(root, [write(), "Done."], { dataDir });
    expect(await resultsOf(await agent.openSession({ id: session.id }), "Write")).toMatchObject([{ success: true }]);
  });
});

it.each([
  ["a();\n// ... rest of the code unchanged ...\n", false],
  ["a();\n  # ... existing methods ...\n", false],
  ["a();\n// 其余代码保持不变\n", false],
  ["a();\nb(1, … [cut]\n", false],
  ["a();\n[Lines 1-2 of 9. Go on with start_line=3.]\n", false],
  ["1\ta();\n2\tc();\n", false],
  ["a({\n  ...rest,\n});\n", true],
  ["a();\n// Only the port changes; the rest of the config is unchanged.\n", true],
  ["a();\n// Handle the rest of the input...\n", true],
  ["// ... existing note\nc();\n", true],
])("writing %j succeeds: %s", async (content, success) => {
  const run = toolsIn(scratch({ "f.js": "a();\nb();\n// ... existing note\n" }));
  expect(await run("write_file", { path: "f.js", content })).toMatchObject({ success });
});

it("offers the real name, and makes no twin", async () => {
  const root = scratch({ "API设计说明.md": "a", "AI产品/旧.md": "a", "cafe\u0301/menu": "a" });
  const { text } = toolsIn(root);
  expect(await text("read_file", { path: "API 设计说明.md" })).toContain("Did you mean API设计说明.md?");
  expect(await text("grep", { pattern: "a", path: "AI 产品" })).toContain("Did you mean AI产品?");
  expect(await text("replace_in_file", { path: "caf\u00e9/menu", old: "a", new: "b" })).toContain("cafe\\u0301/menu");
  expect(await text("write_file", { path: "AI 产品/计划.md", content: "a" })).toContain("Use AI产品/计划.md");
  expect(readdirSync(root)).toHaveLength(3);
  await text("apply_patch", { patch: "*** Update File: API设计说明.md\n*** Move to: API 设计说明.md" });
  expect(existsSync(join(root, "API 设计说明.md"))).toBe(true);
});

it("applies a patch with stray spaces before its markers", async () => {
  const root = scratch({ a: "1\n", b: "1\n" });
  const patch = "*** Begin Patch\n*** Update File: a\n@@\n-1\n+2\n *** Update File: b\n@@\n-1\n+2\n *** End Patch\n";
  expect(await toolsIn(root).text("apply_patch", { patch })).toBe("Updated a\nUpdated b");
});
