import { readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../../../test/support/scratch.js";
import { toolsIn } from "../../../../../test/support/tool-context.js";

const ENCODINGS = {
  "UTF-8": { codec: "utf8", word: "注释 é 😀" },
  "UTF-8 with BOM": { codec: "utf8", bom: true, word: "注释 é" },
  "UTF-16 LE": { codec: "utf16le", bom: true, word: "上ਊ注释 😀" },
  "UTF-16 BE": { codec: "utf16be", bom: true, word: "上ਊ注释 😀" },
  GBK: { codec: "gbk", word: "中文注释", foreign: "한" },
  "Shift-JIS": { codec: "shift_jis", word: "表示のソース", foreign: "한" },
  "Latin-1": { codec: "latin1", word: "café déjà", foreign: "注" },
};
/** The endings of five lines. The edit changes lines 1 and 4, and adds one after 4. */
const ENDINGS = {
  LF: ["\n", "\n", "\n", "\n", "\n"],
  CRLF: ["\r\n", "\r\n", "\r\n", "\r\n", "\r\n"],
  mixed: ["\r\n", "\n", "\n", "\r\n", "\n"],
  "no final newline": ["\n", "\n", "\n", "\n", ""],
};
const hunk = (old, next) => `-${old[0]}\n+${next[0]}\n ${old[1]}\n ${old[2]}\n-${old[3]}\n+${next[3]}\n+${next[4]}\n`;
const TOOLS = {
  write_file: (_, next, end) => ({ path: "f", content: next.join("\n") + (end && "\n") }),
  replace_in_file: (old, next) => ({ path: "f", old: old.slice(0, 4).join("\n"), new: next.slice(0, 5).join("\n") }),
  apply_patch: (old, next) => ({ patch: `*** Begin Patch\n*** Update File: f\n@@\n${hunk(old, next)}*** End Patch` }),
  apply_unified_diff: (old, next) => ({ diff: `--- a/f\n+++ b/f\n@@ -1,4 +1,5 @@\n${hunk(old, next)}` }),
};

describe.each(Object.entries(TOOLS))("%s", (tool, argsFor) => {
  describe.each(Object.entries(ENCODINGS))("%s", (_, { codec, bom, word, foreign }) => {
    it.each(Object.entries(ENDINGS))("%s", async (_, ends) => {
      const encode = (lines, endings) =>
        iconv.encode((bom ? "\ufeff" : "") + lines.map((line, index) => line + endings[index]).join(""), codec);
      const old = ["first = 1", `// ${word}`, "", `name = "${word}"`, "last"];
      const next = (added) => ["first = 2", old[1], "", `name = "${word}!"`, `// ${added}`, "last"];
      const root = scratch({ f: encode(old, ends) });
      const run = toolsIn(root);
      expect(await run.text("read_file", { path: "f" })).toBe(old.map((line, n) => `${n + 1}\t${line}`).join("\n"));

      if (foreign) {
        const refused = await run(tool, argsFor(old, next(foreign), ends[4]));
        expect(refused).toMatchObject({ success: false, content: expect.stringContaining(`cannot hold "${foreign}"`) });
        expect(readFileSync(join(root, "f"))).toEqual(encode(old, ends));
      }
      expect(await run(tool, argsFor(old, next(word), ends[4]))).toMatchObject({ success: true });
      expect(readFileSync(join(root, "f"))).toEqual(encode(next(word), ends.toSpliced(4, 0, ends[3])));
    });
  });
});

it.each([
  ["gbk", "int a; // 计数"],
  ["gbk", "// 打开文件，读取数据 然后关闭"],
  ["shift_jis", "x = 1 # 設定"],
  ["euc-jp", "# これは日本語のコメントです"],
  ["euc-kr", "// 파일을 열고 데이터를 읽습니다"],
  ["big5", "// 這是一個中文的註解"],
  ["latin1", "Größe der Straße, été, ñandú"],
  ["latin1", "Größe"],
  ["windows-1252", "don’t “quote” – me"],
  ["windows-1251", "// Это комментарий на русском языке, который описывает работу программы"],
  ["utf16le", "no byte order mark"],
])("reads %s: %s", async (codec, text) => {
  const run = toolsIn(scratch({ f: iconv.encode(`${text}\n`, codec) }));
  expect(await run.text("read_file", { path: "f" })).toBe(`1\t${text}`);
});

it("keeps bytes that are invalid in the file's encoding, and refuses to change their line", async () => {
  const damaged = (first) =>
    Buffer.concat([Buffer.from(`${first} 注释注释\r\nbad `), Buffer.from([0xff]), Buffer.from("\r\nz")]);
  const root = scratch({ f: damaged("a") });
  const run = toolsIn(root);
  await run("replace_in_file", { path: "f", old: "a 注", new: "b 注" });
  expect(await run.text("replace_in_file", { path: "f", old: "bad", new: "good" })).toMatch(/^Line 2 of f has bytes/);
  expect(readFileSync(join(root, "f"))).toEqual(damaged("b"));
});
