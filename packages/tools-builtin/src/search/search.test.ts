import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawnProcess } from "@zq/host";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { git, scratch } from "../../../../test/support/scratch.js";
import { toolsIn } from "../../../../test/support/tool-context.js";

const TREE = {
  ".gitignore": "dist/\n*.log\n!keep.log\n",
  ".github/ci.yml": "needle\n",
  "src/a.ts": "one\r\nNeedle\r\nthree\r\nfour\r\nfive\r\nneedle(\r\n",
  "src/[id]/b.tsx": "needle\n",
  "src/x.log": "needle\n",
  "keep.log": "",
  "dist/out.ts": "needle\n",
  "secret.env": "needle\n",
  "image.bin": Buffer.from("\0\x01needle"),
};
const hidden = (path) => path.endsWith(".env");
const failing = () => spawnProcess({ command: "sh", args: ["-c", "echo bwrap: execvp >&2; exit 1"] });

describe.each([
  ["with ripgrep", {}],
  ["in process", { spawn: false }],
  ["when ripgrep cannot start", { spawn: failing }],
])("%s", (_, host) => {
  const start = (files = TREE) => {
    const root = scratch(files);
    return { root, text: toolsIn(root, { host, hidden }).text };
  };

  it("lists what is neither ignored nor denied, and follows no link", async () => {
    const { root, text } = start();
    symlinkSync(scratch({ outside: "needle" }), join(root, "link"));
    execFileSync("mkfifo", [join(root, "pipe")]);
    expect(await text("list_files")).toBe(".github/ci.yml\n.gitignore\nimage.bin\nkeep.log\nsrc/[id]/b.tsx\nsrc/a.ts");
    expect(await text("list_files", { path: "src" })).toBe("src/[id]/b.tsx\nsrc/a.ts");
    expect(await text("list_files", { path: "dist" })).toBe("dist/out.ts");
    expect(await text("list_files", { pattern: "**/*.{ts,log}" })).toBe("keep.log\nsrc/a.ts");
    expect(await text("list_files", { pattern: "*.ts, *.log" })).toBe("keep.log\nsrc/a.ts");
    for (const pattern of ["src/[id]/*", "*.tsx", `${root}/src/*/*`])
      expect(await text("list_files", { pattern })).toBe("src/[id]/b.tsx");
    expect(await text("list_files", { max_results: 3 })).toContain(
      "keep.log\n[3 of 6 files. More in src/ (2), .github/ (1).",
    );
    expect(await text("list_files", { path: "link" })).toContain("outside the folders");
    expect(await text("grep", { pattern: "needle" })).toBe(
      ".github/ci.yml:1:needle\nsrc/[id]/b.tsx:1:needle\nsrc/a.ts:6:needle(",
    );
    expect(await text("grep", { pattern: "x", path: "pipe" })).toContain("not a regular file");
  });

  it("greps with a glob, case, context and look-around", async () => {
    const { text } = start();
    expect(await text("grep", { pattern: "^needle\\(?$", glob: "*.ts", ignore_case: true, context: 1 })).toBe(
      "src/a.ts-1-one\nsrc/a.ts:2:Needle\nsrc/a.ts-3-three\n--\nsrc/a.ts-5-five\nsrc/a.ts:6:needle(",
    );
    expect(await text("grep", { pattern: "needle(?=\\()", path: "src/a.ts" })).toBe("src/a.ts:6:needle(");
    expect(await text("grep", { pattern: "needle", glob: "!src/**" })).toBe(".github/ci.yml:1:needle");
    expect(await text("grep", { pattern: "--files" })).toBe("No matches.");
    expect(await text("grep", { pattern: "needle(" })).toContain("Invalid pattern");
    expect(await text("grep", { pattern: "x", path: "nope" })).toContain("not found");
  });

  it("finds and shows text in the encodings that read_file reads", async () => {
    const { text } = start({
      "gbk.c": iconv.encode("int a;\r\n// 计算用户的总数 TODO\r\n", "gbk"),
      "sjis.c": iconv.encode("// ユーザーの数を計算する TODO\n", "shift_jis"),
      "latin.c": iconv.encode("// Le café est prêt TODO\n", "latin1"),
      "utf8.c": "// 用户 café \ufffd TODO\n",
      "secret.env": iconv.encode("// 计算用户的总数\n", "gbk"),
    });
    const [gbk, latin, sjis, utf8] = [
      "gbk.c:2:// 计算用户的总数 TODO",
      "latin.c:1:// Le café est prêt TODO",
      "sjis.c:1:// ユーザーの数を計算する TODO",
      "utf8.c:1:// 用户 café \ufffd TODO",
    ];
    expect(await text("grep", { pattern: "TODO$" })).toBe([gbk, latin, sjis, utf8].join("\n"));
    expect(await text("grep", { pattern: "用户" })).toBe(`${gbk}\n${utf8}`);
    expect(await text("grep", { pattern: "CAFÉ", ignore_case: true })).toBe(`${latin}\n${utf8}`);
    expect(await text("grep", { pattern: "\\p{Katakana}" })).toBe(sjis);
    expect(await text("grep", { pattern: "总数", path: "gbk.c", context: 1 })).toBe(`gbk.c-1-int a;\n${gbk}`);
    expect(await text("grep", { pattern: "用户", glob: "u*" })).toBe(utf8);
    expect(await text("grep", { pattern: "TODO", max_results: 3 })).toMatch(/^(\w+\.c:\d:.*\n){3}\[3 matches shown/);
  });

  it("bounds its results", async () => {
    const { text } = start({ many: "hit\n".repeat(50_000), long: `${"x".repeat(100_000)}\n` });
    expect(await text("grep", { pattern: "hit", max_results: 2 })).toMatch(
      /^many:1:hit\nmany:2:hit\n\[2 matches shown/,
    );
    expect(await text("grep", { pattern: "x" })).toMatch(/^long:1:x{400}… \[cut\]$/);
  });
});

it("gives up on a pattern that backtracks without end, and is not held up by an ignore rule", async () => {
  const name = "a".repeat(100);
  const root = scratch({ [name]: `${name}!\n`, ".gitignore": `${"*a".repeat(30)}*[b]\n` });
  const { text } = toolsIn(root, { host: { spawn: false } });
  expect(await text("list_files")).toContain(name);
  expect(await text("grep", { pattern: "^(a+)+$" })).toContain("takes too long");
});

it("ignores what git ignores", async () => {
  const names = ["a", "b.c", "#d", "e f"];
  const folders = ["", "x/", "x/y/", "y/", "y/x/"];
  const root = scratch(Object.fromEntries(folders.flatMap((folder) => names.map((name) => [folder + name, ""]))));
  git(root, "init", "-q");
  const part = fc.constantFrom("a", "x", "y", "*", "**", "*.c", "?", "[a-x]", "[!a]", "\\#d", "#d", "e\\ f");
  const rule = fc
    .tuple(
      fc.constantFrom("", "", "!", "/", "!/"),
      fc.array(part, { minLength: 1, maxLength: 3 }),
      fc.constantFrom("", "", "/", " ", "\r"),
    )
    .map(([start, parts, end]) => start + parts.join("/") + end);
  const rules = fc.array(rule, { maxLength: 4 }).map((lines) => `${lines.join("\n")}\n`);
  const { text } = toolsIn(root, { host: { spawn: false } });
  await fc.assert(
    fc.asyncProperty(rules, rules, async (outer, inner) => {
      writeFileSync(join(root, ".gitignore"), outer);
      writeFileSync(join(root, "x/.gitignore"), inner);
      const expected = git(root, "ls-files", "--others", "--exclude-standard").trim();
      expect((await text("list_files")).replace(/^No files.*/, "")).toBe(expected);
    }),
    { numRuns: 200 },
  );
});
