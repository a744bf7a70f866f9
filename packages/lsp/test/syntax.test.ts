import { expect, it } from "vitest";
import { editor } from "./editor.js";

async function errorsOf(path, before, after) {
  const { read, write } = await editor(before === undefined ? {} : { [path]: before });
  if (before !== undefined) await read(path);
  return write(path, after);
}

it.each([
  ["a.json", '{"a": 1}', '{\n"a": 1\n"b": 2}', "a.json:3:1 Not valid JSON: comma expected"],
  ["a.json", '{"a": 1}', '{"a": 1,}', "a.json:1:9 Not valid JSON"],
  ["a.json", '\uFEFF{\r\n"a": 1\r\n}', '{\n"a": 1\n', "a.json:3:1 Not valid JSON"],
  ["a.json", '{"a": 1}', "", "a.json:1:1 Not valid JSON"],
  ["A.JSON", undefined, "[1,]", "A.JSON:1:4 Not valid JSON"],
  ["a.json", "", '{"a": "{{ b }}" "c"}', "a.json:1:17 Not valid JSON"],
  ["package.json", undefined, "// hello\n{}", "package.json:1:1 Not valid JSON"],
  ["tsconfig.json", "// hello\n{}", "// hello\n{", "tsconfig.json:2:2 Not valid JSON"],
  ["a.yaml", "a: 1\n---\nb: 1\n", "a: 1\n---\nb: 1\n  c: 2\n", "a.yaml:3:4 Not valid YAML"],
  ["a.yml", "a: 1\n", "a: 1\na: 2\n", "a.yml:2:1 Not valid YAML: Map keys must be unique"],
  ["a.yml", "a: &x 1\nb: *x\n", "a: 1\nb: *x\n", "a.yml:2:4 Not valid YAML: There is no anchor &x"],
  ["ci.yml", undefined, `a: $\{{ b }}\n\tc: 1\n`, "Not valid YAML"],
  ["a.toml", "a = 1\n", 'a = 1\nb = "open\n', "a.toml:2:"],
  ["a.toml", undefined, "[a]\n[a]\n", "Not valid TOML"],
])("says that %s, once %j, is broken as %j", async (path, before, after, error) => {
  expect(await errorsOf(path, before, after)).toEqual([expect.stringContaining(error)]);
});

it.each([
  ["tsconfig.build.json", "{}", '{ // why\n"a": 1, }'],
  [".vscode/settings.json", undefined, '{"a": 1,}'],
  ["a.jsonc", "{}", "/* why */ {}"],
  ["a.json", "// why\n{}", '// why\n{"a": 1,}'],
  ["a.json", undefined, "// why\n{}"],
  ["a.json", undefined, ""],
  ["a.json", "{ broken", "{ still broken"],
  ["a.json", '{"a":1}\n{"a":2}\n', '{"a":1}\n{"a":3}\n'],
  ["a.yaml", "a: 1\n", "a: 1\n---\na: 2\n...\n"],
  ["a.yaml", undefined, "a: !Ref b\nc: !GetAtt [d, e]\nf: !!python/name:g.h\ni: !vault |\n  j\n"],
  ["a.yaml", undefined, "a: &a {x: 1}\nb: &b {y: 1}\nc:\n  <<: *a\n  <<: *b\n"],
  ["a.yaml", "a: {{ .Values.a }}\n", "{{- if .Values.a }}\na: 1\n{{- end }}\n"],
  ["a.yaml", undefined, "{% for a in b %}\n- {{ a }}\n{% endfor %}\n"],
  ["a.yaml", "a: @VERSION@\n", "a: @VERSION@\nb: @NAME@\n"],
  ["a.toml", undefined, "big = 9223372036854775807\nwhen = 1979-05-27T07:32:00Z\n"],
  ["a.txt", undefined, "{"],
])("raises no alarm when %s goes from %j to %j", async (path, before, after) => {
  expect(await errorsOf(path, before, after)).toEqual([]);
});

it("takes deep nesting for no error, and says that a large file was not checked", async () => {
  const { engine, write, notices } = await editor({});
  const nested = "[".repeat(20_000) + "]".repeat(20_000);
  for (const path of ["a.json", "a.yaml"]) expect(await write(path, nested)).toEqual([]);
  expect(await write("a.toml", `a = ${nested}`)).toEqual([]);
  await write("large.json", `[${"1,".repeat(500_000)}`);
  expect(engine.state.conversation.messages.at(-2).content).toContain("large.json was not checked");
  expect(notices).toEqual([]);
});

it("judges a moved file by what it was", async () => {
  const { read, patch } = await editor({ "a.json": "{\nbroken\n" });
  await read("a.json");
  expect(await patch("*** Update File: a.json", "*** Move to: b.json", "@@", " broken", "+more")).toEqual([]);
});
