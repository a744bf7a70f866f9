import { chmodSync, lstatSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { git, scratchRepository } from "../../../../test/support/scratch.js";
import { gitPatch } from "./git-patch.js";

const pieces = [
  "a\n",
  "b\r\n",
  "\r",
  "no end",
  "\n",
  "\xe9\n",
  "\xef\xbb\xbf",
  "--- a/x\n",
  "@@ x\n",
  "\\ No\n",
  "\x0c\x85",
];
const text = fc
  .array(fc.constantFrom(...pieces), { maxLength: 12 })
  .map((some) => Buffer.from(some.join(""), "latin1"));
const binary = fc.uint8Array({ maxLength: 200, size: "max" }).map((bytes) => Buffer.from([0, ...bytes]));
const file = fc.option(
  fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({ mode: fc.constantFrom("100644", "100755"), bytes: fc.oneof(text, text, binary) }),
    },
    { weight: 1, arbitrary: fc.constantFrom("x", "y").map((to) => ({ mode: "120000", bytes: Buffer.from(to) })) },
  ),
  { nil: undefined },
);

function read(path) {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return { mode: "120000", bytes: readlinkSync(path, "buffer") };
  return stats && { mode: stats.mode & 0o100 ? "100755" : "100644", bytes: readFileSync(path) };
}

it("makes patches that git applies to give the very same bytes, modes and links", () => {
  const folder = scratchRepository({ kept: "" });
  const name = fc.constantFrom("plain.txt", "two words.txt", "中文.md", 'quo"te\\', "line\nbreak");
  const check = (path, before, after) => {
    const whole = join(folder, path);
    rmSync(whole, { force: true });
    if (before?.mode === "120000") symlinkSync(before.bytes, whole);
    else if (before) {
      writeFileSync(whole, before.bytes);
      chmodSync(whole, Number.parseInt(before.mode.slice(3), 8));
    }
    fc.pre(Boolean(before || after));
    writeFileSync(join(folder, ".git/p"), gitPatch(Buffer.from(path), before, after));
    git(folder, "apply", "--allow-empty", "--whitespace=nowarn", ".git/p");
    expect(read(whole)).toEqual(after && { ...after });
  };
  fc.assert(fc.property(name, file, file, check), { seed: 15, numRuns: 300 });
});
