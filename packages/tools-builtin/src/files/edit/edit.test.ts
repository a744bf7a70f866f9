import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent } from "@zq/runtime";
import { ScriptedProvider } from "@zq/testing";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { call } from "../../../../../test/support/endpoint.js";
import { scratch } from "../../../../../test/support/scratch.js";
import { toolsIn } from "../../../../../test/support/tool-context.js";

function withFile(content) {
  const root = scratch({ f: content });
  const save = (text) => writeFileSync(join(root, "f"), text);
  return { root, run: toolsIn(root), save, read: () => readFileSync(join(root, "f"), "utf8") };
}

it.each([
  [
    "spaces for tabs",
    "if (a) {\n\tb();\n\tc();\n}\n",
    "    b();\n    c();",
    "    b();\n    if (d) {\n        e();\n    }",
    "if (a) {\n\tb();\n\tif (d) {\n\t\te();\n\t}\n}\n",
  ],
  ["two spaces for a tab", "a\n\tb\n", "a\n  b\n", "a\n  b\n    c\n", "a\n\tb\n\t\tc\n"],
  ["tabs for spaces", "a:\n  b\n  c\n", "\tb\n\tc", "\tb\n\tx", "a:\n  b\n  x\n"],
  [
    "a block sent without its indent",
    "    if a:\n        b\n",
    "if a:\n    b",
    "if a:\n    b\n    c",
    "    if a:\n        b\n        c\n",
  ],
  [
    "a line after a block without its indent",
    "    if a:\n        b\n",
    "if a:\n    b",
    "if a:\n    b\nc",
    "    if a:\n        b\n    c\n",
  ],
  [
    "a first line without its indent",
    "\tif a:\n\t\tb\n",
    "if a:\n        b",
    "if z:\n        b\n    c",
    "\tif z:\n\t\tb\n\tc\n",
  ],
  ["trailing spaces", "a  \nb \nc\n", "a\nb\n", "a\nB\n", "a  \nB\nc\n"],
  ["deleting loosely", "x\n\ta\n\tb\ny\n", "  a\n  b\n", "", "x\ny\n"],
  ["curly quotes", "say(“it’s”, 1) // x\n", `say("it's", 1)`, `say("it's", 2)`, "say(“it’s”, 2) // x\n"],
  ["dollar patterns", "a\n", "a", "$& $1 $$", "$& $1 $$\n"],
  ["CRLF in the search text", "a\nb\n", "a\r\nb", "a\r\nc", "a\nc\n"],
  ["one of two like lines", "a\nx\r\nx\nb\n", "a\nx\n", "a\n", "a\nx\nb\n"],
])("replaces with %s", async (_, before, old, replacement, after) => {
  const { run, read } = withFile(before);
  expect(await run("replace_in_file", { path: "f", old, new: replacement })).toMatchObject({ success: true });
  expect(read()).toBe(after);
});

it("replaces exactly as a string would", async () => {
  const { run, read, save } = withFile("");
  const text = (minLength) => fc.string({ unit: fc.constantFrom("a", "b", " ", "\n"), minLength, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.array(text(0)), text(1), text(0), fc.boolean(), async (parts, old, replacement, crlf) => {
      const before = `${parts.join("")}\n${old}${parts.join(old)}`;
      const ended = (plain) => (crlf ? plain.replaceAll("\n", "\r\n") : plain);
      save(ended(before));
      await run("replace_in_file", { path: "f", old, new: replacement, replace_all: true });
      expect(read()).toBe(ended(before.split(old).join(replacement)));
    }),
    { numRuns: 300 },
  );
});

it("changes nothing without a single match, and says where to look", async () => {
  const before = "one\nconst total = price * count;\nx = 1\nx = 1\n";
  const { run, read } = withFile(before);
  const missed = await run.text("replace_in_file", { path: "f", old: "const total = price * amount;", new: "" });
  expect(missed).toContain("2\tconst total = price * count;");
  expect(await run.text("replace_in_file", { path: "f", old: "x = 1", new: "y" })).toContain(
    "2 matches in f:\n3\tx = 1\n4\tx = 1",
  );
  expect(read()).toBe(before);
});

it("keeps a mode and a link, and leaves a read-only file alone", async () => {
  const { root, run, read } = withFile("a");
  chmodSync(join(root, "f"), 0o755);
  symlinkSync("f", join(root, "link"));
  await run("replace_in_file", { path: "link", old: "a", new: "b" });
  expect([read(), statSync(join(root, "f")).mode & 0o777, lstatSync(join(root, "link")).isSymbolicLink()]).toEqual([
    "b",
    0o755,
    true,
  ]);
  chmodSync(join(root, "f"), 0o444);
  expect(await run.text("write_file", { path: "f", content: "c" })).toContain("read-only");
});

it("never overwrites what was saved after a read, even after an edit elsewhere in the file", async () => {
  const { root, run, read, save } = withFile("a\n");
  await run("read_file", { path: "f" });
  utimesSync(join(root, "f"), 1, 1);
  expect(await run("write_file", { path: "f", content: "b\n" })).toMatchObject({ success: true });
  save("b\nmine\n");
  await run("replace_in_file", { path: "f", old: "b", new: "c" });
  expect(await run.text("write_file", { path: "f", content: "d\n" })).toContain("changed after you last read it");
  expect(await run.text("apply_patch", { patch: "*** Delete File: f" })).toContain("changed after you last read it");
  expect(read()).toBe("c\nmine\n");
  await run("read_file", { path: "f" });
  expect(await run("write_file", { path: "f", content: "d\n" })).toMatchObject({ success: true });
});

async function session(root, steps, mode, options = {}) {
  const agent = await createAgent({ workspace: root, provider: new ScriptedProvider(steps), ...options });
  onTestFinished(() => agent.close());
  const opened = await agent.openSession({ mode });
  await opened.send({ type: "message", text: "go" });
  await opened.settled();
  return opened;
}
const results = async (opened) => (await opened.history()).flatMap(({ result }) => result?.content ?? []);

it.each(["f", "new"])("never overwrites a save of %s while the approval waited", async (path) => {
  const { root } = withFile("a\n");
  const opened = await session(
    root,
    [call("write_file", { path, content: "b\n", overwrite: true }), "ok"],
    "interactive",
  );
  expect(opened.pending[0].preview).toMatch(/^--- .*\n\+\+\+ b\/.*\n@@ .* @@\n(-a\n)?\+b\n$/);
  writeFileSync(join(root, path), "mine\n");
  await opened.send({ type: "answer", requestId: opened.pending[0].id, answer: { decision: "allow" } });
  await opened.settled();
  expect(await results(opened)).toEqual([expect.stringContaining("changed while the approval waited")]);
  expect(readFileSync(join(root, path), "utf8")).toBe("mine\n");
});

it("applies two edits of one batch in order", async () => {
  const { root, read } = withFile("a\n");
  const edit = (old, next) => ({ name: "replace_in_file", arguments: { path: "f", old, new: next } });
  await session(root, [{ toolCalls: [edit("a", "b"), edit("b", "c")] }, "ok"], "auto");
  expect(read()).toBe("c\n");
});

it("never writes the redaction mark over a key", async () => {
  const key = "sk-0123456789abcdef";
  const { root, read } = withFile(`KEY=${key}\nA=1\n`);
  const steps = [
    call("read_file", { path: "f" }),
    call("write_file", { path: "f", content: "KEY=[redacted]\nA=2\n" }),
    call("write_file", { path: "f", content: 'KEY="[redacted]"\n' }),
    call("apply_patch", { patch: "*** Delete File: f\n*** Add File: f\n+KEY=[redacted]\n+A=3" }),
    call("replace_in_file", { path: "f", old: "KEY=[redacted]", new: "K=[redacted]" }),
    "ok",
  ];
  const said = await results(await session(root, steps, "auto", { secrets: [key] }));
  expect(said[0]).toBe("1\tKEY=[redacted]\n2\tA=1");
  expect(said[2]).toContain("would write that word over it");
  expect(said[4]).toContain("stands for a key");
  expect(read()).toBe(`KEY=${key}\nA=3\n`);
});

it("is not held up by a long search text in a repetitive file", async () => {
  const { run } = withFile("a".repeat(5_000_000));
  const old = `${"a".repeat(100_000)}b${"a".repeat(100_000)}`;
  expect(await run.text("replace_in_file", { path: "f", old, new: `${old}c` })).toContain("No match");
});
