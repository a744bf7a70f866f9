import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { git, scratch, scratchRepository } from "../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../test/support/scripted-agent.js";

/** Makes each call in a response of its own, and gives the results' texts. */
async function run(root, ...calls) {
  const { agent } = await scriptedAgent(root, [...calls.map(([name, args]) => calling(name, args)), "Done."]);
  return (await resultsOf(await agent.openSession({ mode: "auto" }), "Go")).map(({ content }) => content);
}

function sampleOf({ type, enum: choices, items, properties, required = [] }) {
  if (type === "object") return Object.fromEntries(required.map((name) => [name, sampleOf(properties[name])]));
  if (type === "array") return [sampleOf(items)];
  return choices?.[0] ?? { string: "x", integer: 1, number: 1, boolean: true }[type];
}

it("passes over no unknown argument of any built-in tool", async () => {
  const root = scratch({ ".agent/skills/x/SKILL.md": "---\nname: x\ndescription: x\n---\nx" });
  const tools = (await scriptedAgent(root)).agent.tools.getAll();
  expect(tools.length).toBeGreaterThanOrEqual(25);
  const results = await run(
    root,
    ...tools.map(({ name, parameters }) => [name, { ...sampleOf(parameters), dry_run: true }]),
  );
  for (const [index, { parameters }] of tools.entries()) {
    const takes = Object.keys(parameters.properties).join(", ") || "no arguments";
    expect(results[index]).toContain(`"dry_run" cannot be applied, so nothing was done. It takes: ${takes}.`);
  }
});

it.each([
  ["read_file", { path: "a", file_path: "b" }, "one argument with two values"],
  ["todo_write", { todos: [{ content: "a", status: "done", due: "today" }] }, '"due" cannot be applied'],
  ["grep", { pattern: "a", output_mode: "json" }, "output_mode"],
  ["grep", { pattern: "a", "-c": true }, '"-c" cannot be applied'],
  ["run_shell", { command: "true", timeout_ms: 1000, timeout_seconds: 9 }, "two different timeouts"],
  ["write_file", { path: "a", content: "", append: true, overwrite: true }, "Give one of them"],
  ["replace_in_file", { path: "a", old: "a" }, "both old and new"],
])("refuses %s with %j", async (name, args, cause) => {
  expect(await run(scratch({ a: "a" }), [name, args])).toEqual([expect.stringContaining(cause)]);
});

it("lets notes pass, and leaves a program's own calls as they were", async () => {
  const root = scratch({ a: "a\n" });
  const todos = [{ content: "a", status: "completed", activeForm: "Doing a", id: "1" }];
  expect(await run(root, ["read_file", { filePath: "a", description: "Look" }], ["todo_write", { todos }])).toEqual([
    "1\ta",
    "Task list saved: 1 of 1 done.",
  ]);
  const { agent } = await scriptedAgent(root);
  expect(await agent.tools.execute("write_file", { path: join(root, "a"), content: "b", extra: 1 })).toMatchObject({
    success: true,
  });
});

describe("run_shell", () => {
  it("runs in workdir for that call alone", async () => {
    const root = scratch({ "out/a": "", "web/out/a": "", "lib/a": "" });
    const results = await run(
      root,
      ["run_shell", { command: "cd lib" }],
      ["run_shell", { command: "rm -r out; cd ..", workdir: "web" }],
      ["run_shell", { command: "rm -r out", cwd: "missing" }],
      ["run_shell", { command: "pwd" }],
    );
    expect([existsSync(join(root, "out")), existsSync(join(root, "web/out"))]).toEqual([true, false]);
    expect(results.slice(2)).toEqual([expect.stringContaining("was not run"), `${root}/lib\n`]);
  });

  it.each([{ timeout_ms: 200 }, { timeout: 0.2 }, { timeout: 1000 }])("honours %j", async (timeout) => {
    expect(await run(scratch(), ["run_shell", { command: "sleep 50", ...timeout }])).toEqual([
      expect.stringContaining("Timed out"),
    ]);
  });

  it("ends a job at its timeout", async () => {
    const start = ["run_shell", { command: "sleep 50", background: true, timeout_seconds: 0.1 }];
    const [, report] = await run(scratch(), start, ["shell_job", { id: 1, action: "output", wait_seconds: 40 }]);
    expect(report).not.toContain("is running");
  });

  it("works under a BASH_ENV with a strict mode, and keeps its definitions", async () => {
    const root = scratch({ env: "set -euo pipefail\nIFS=$'\\n'\ngreet() { echo hi; }\n" });
    vi.stubEnv("BASH_ENV", join(root, "env"));
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await run(root, ["run_shell", { command: "false" }], ["run_shell", { command: "greet" }])).toEqual([
      "Exit code 1.\n",
      "hi\n",
    ]);
  });
});

it("appends, in the file's own line endings", async () => {
  const root = scratch({ a: "1\r\n", b: "1" });
  await run(root, ...["a", "b", "c"].map((path) => ["write_file", { path, content: "2\n", append: true }]));
  expect(["a", "b", "c"].map((path) => readFileSync(join(root, path), "utf8"))).toEqual(["1\r\n2\r\n", "12\n", "2\n"]);
});

it("makes several replacements, all or none", async () => {
  const root = scratch({ a: "1 2 3" });
  const edits = [
    { oldText: "1", newText: "one" },
    { old: "2", new: "two" },
  ];
  const [failed] = await run(
    root,
    [
      "replace_in_file",
      {
        path: "a",
        edits: [
          { old: "3", new: "x" },
          { old: "4", new: "x" },
        ],
      },
    ],
    ["replace_in_file", { path: "a", edits }],
  );
  expect([failed, readFileSync(join(root, "a"), "utf8")]).toEqual([
    expect.stringContaining("Edit 2 of 2 failed"),
    "one two 3",
  ]);
});

it.each([
  [{ "-A": 1 }, "a:2:x\na-3-3\n--\nb:1:x\nb:2:x"],
  [{ "-B": 1, path: "a" }, "a-1-1\na:2:x"],
  [{ "-i": true, pattern: "X", output_mode: "files_with_matches" }, "a\nb"],
  [{ output_mode: "count" }, "a:1\nb:2"],
  [{ pattern: ".", literal: true }, "No matches."],
])("greps with %j", async (args, expected) => {
  expect(await run(scratch({ a: "1\nx\n3\n", b: "x\nx\n" }), ["grep", { pattern: "x", ...args }])).toEqual([expected]);
});

it("finds a tracked file in an ignored folder", async () => {
  const root = scratchRepository({ ".gitignore": "build/\n", "build/kept": "x\n", "build/junk": "x\n", a: "x\n" });
  git(root, "add", "-f", "build/kept");
  expect(await run(root, ["grep", { pattern: "^x" }], ["list_files", { pattern: "kept" }])).toEqual([
    "a:1:x\nbuild/kept:1:x",
    "build/kept",
  ]);
});
