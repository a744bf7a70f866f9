import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { toolsIn } from "../../../../test/support/tool-context.js";

it("pages, and says how to go on", async () => {
  const run = toolsIn(scratch({ f: "a\r\nb\nc\n", empty: "" }));
  expect(await run.text("read_file", { file_path: "f", offset: "2", limit: 1 })).toBe(
    "2\tb\n[Lines 2-2 of 3. Go on with start_line=3.]",
  );
  expect(await run.text("read_file", { path: "f", start_line: 4 })).toContain("has 3 lines");
  expect(await run.text("read_file", { path: "f", start_line: -2 })).toBe("2\tb\n3\tc");
  expect(await run.text("read_file", { path: "f", start_line: -9 })).toBe("1\ta\n2\tb\n3\tc");
  expect(await run.text("read_file", { path: "empty" })).toBe("empty is empty.");
});

it.each(["utf8", "utf16le", "utf16be", "gbk"])("streams any page of a large file in %s", async (codec) => {
  const text = Array.from({ length: 90_000 }, (_, index) => `上面的行 ${index + 1}\r\n`).join("");
  const run = toolsIn(scratch({ f: iconv.encode(text, codec, { addBOM: codec.startsWith("utf16") }) }));
  expect(await run.text("read_file", { path: "f", start_line: 89_999 })).toBe(
    "89999\t上面的行 89999\n90000\t上面的行 90000",
  );
  expect(await run.text("read_file", { path: "f", max_lines: 1 })).toBe(
    "1\t上面的行 1\n[Lines 1-1. Go on with start_line=2.]",
  );
  expect(await run.text("read_file", { path: "f", start_line: -3, max_lines: 2 })).toMatch(
    /^-3\t上面的行 89998\n-2\t上面的行 89999\n.*start_line=-1\.\]$/,
  );
  expect(await run.text("read_file", { path: "f", start_line: 90_001 })).toContain("has 90000 lines");
});

it("numbers a late line rightly, whatever bytes and line lengths come before it", async () => {
  const start = `${"\n".repeat(1_100_000)}${"\x0b\tĊ".repeat(600_000)}\n`;
  const run = toolsIn(scratch({ f: `${start}${"é\n".repeat(700_000)}last`, cut: "x\n".repeat(2 ** 20) }));
  expect(await run.text("read_file", { path: "f", start_line: 1_800_001 })).toBe("1800001\té\n1800002\tlast");
  expect(await run.text("read_file", { path: "cut", start_line: 2 ** 20 })).toBe("1048576\tx");
  expect(await run.text("read_file", { path: "cut", start_line: 2 ** 21 })).toContain("has 1048576 lines");
});

it("gives a bounded answer for a 2 GB line, a bundle, a binary, a FIFO and a folder", async () => {
  const root = scratch({
    huge: "x".repeat(9000),
    bundle: "y".repeat(500_000),
    binary: Buffer.from([1, 0, 0, 2]),
    "d/Main.tsx": "",
  });
  truncateSync(join(root, "huge"), 2 ** 31);
  execFileSync("mkfifo", [join(root, "pipe")]);
  const read = (path) => toolsIn(root).text("read_file", { path });
  expect(await read("huge")).toMatch(/^1\tx{2000}… \[cut\]\n\[Long lines/);
  expect(await toolsIn(root).text("read_file", { path: "huge", start_line: -5 })).toMatch(/^-1\t\[cut\] …/);
  expect(await read("bundle")).toMatch(/^1\ty{2000}… \[cut\]\n.*$/);
  expect(await read("binary")).toContain("binary file of 4 bytes");
  expect(await read("pipe")).toContain("FIFO");
  expect(await read("d")).toBe("d is a directory. It holds:\nMain.tsx");
  expect(await read("d/main.ts")).toContain("Did you mean d/Main.tsx?");
});

it("does not cut a long line in the middle of a key", async () => {
  const run = toolsIn(scratch({ f: `${" ".repeat(1980)}key="sk-0123456789abcdef0123456789"` }));
  expect(await run.text("read_file", { path: "f" })).toContain('key="… [cut]');
});
