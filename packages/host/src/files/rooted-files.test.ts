import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { RootedFiles } from "./rooted-files.js";

const bytes = (text) => Buffer.from(text);
function codeOf(work) {
  try {
    work();
    return "ok";
  } catch (error) {
    return error.code;
  }
}

it("writes, lists, reads and removes inside its root", () => {
  const files = new RootedFiles(scratch({ "z.txt": "z" }));
  files.write("a/b/c.txt", bytes("one"));
  expect(files.read("a/b/c.txt", 10).bytes.toString()).toBe("one");
  expect(files.list(".").entries).toMatchObject([
    { name: "a", kind: "directory" },
    { name: "z.txt", size: 1 },
  ]);
  expect(files.list(".", 1).truncated).toBe(true);
  expect(codeOf(() => files.write("z.txt", bytes(""), { overwrite: false }))).toBe("file_exists");
  expect(codeOf(() => files.write("z.txt/x", bytes("")))).toBe("not_a_directory");
  expect(codeOf(() => files.read("a/b/c.txt", 2))).toBe("too_large");
  expect(codeOf(() => files.remove("a"))).toBe("directory_not_empty");
  expect(codeOf(() => files.remove("."))).toBe("permission_denied");
  files.remove("a/b/c.txt");
  expect(files.stat("a/b/c.txt")).toBeUndefined();
});

it("refuses every way out, and never waits on a FIFO", () => {
  const [root, outside] = [scratch(), scratch({ secret: "s" })];
  symlinkSync(outside, join(root, "out"));
  symlinkSync(join(outside, "new"), join(root, "dangling"));
  symlinkSync("loop", join(root, "loop"));
  execFileSync("mkfifo", [join(root, "pipe")]);
  const files = new RootedFiles(root);
  for (const path of ["out/secret", "../x", join(outside, "secret"), "dangling", "out/a/b"]) {
    expect(codeOf(() => files.open(path))).toBe("outside_roots");
    expect(codeOf(() => files.write(path, bytes("x")))).toBe("outside_roots");
  }
  expect(codeOf(() => files.list("out"))).toBe("outside_roots");
  expect(codeOf(() => files.remove("out/secret"))).toBe("outside_roots");
  expect(["pipe", "loop", "a\0"].map((path) => codeOf(() => files.open(path)))).toEqual([
    "not_a_file",
    "invalid_path",
    "invalid_path",
  ]);
  files.remove("out");
  expect(readdirSync(outside)).toEqual(["secret"]);
});

it("keeps the mode, a symlink and a hard link", () => {
  const root = scratch({ run: "old", shared: "a long old text" });
  chmodSync(join(root, "run"), 0o755);
  symlinkSync("run", join(root, "link"));
  linkSync(join(root, "shared"), join(root, "twin"));
  const files = new RootedFiles(root);
  files.write("link", bytes("new"));
  files.write("shared", bytes("short"));
  expect(lstatSync(join(root, "link")).isSymbolicLink()).toBe(true);
  expect(statSync(join(root, "run")).mode & 0o777).toBe(0o755);
  expect(["run", "twin"].map((name) => readFileSync(join(root, name), "utf8"))).toEqual(["new", "short"]);
  expect(readdirSync(root)).toHaveLength(4);
});

it.runIf(process.platform === "linux")("stays inside while a folder is swapped for a link", async () => {
  const [root, outside] = [scratch({ "d/file": "inside" }), scratch({ file: "outside", only: "" })];
  symlinkSync(outside, join(root, "link"));
  const swap = `const { renameSync: mv, rmSync, writeSync } = require("fs"); writeSync(1, "go");
    const put = (from) => { for (;;) try { return mv(from, "d"); } catch { try { rmSync("d", { recursive: true }); } catch {} } };
    for (;;) { mv("d", "real"); put("link"); mv("d", "link"); put("real"); }`;
  const swapper = spawn(process.execPath, ["-e", swap], { cwd: root });
  await once(swapper.stdout, "data");
  const files = new RootedFiles(root);
  const seen = new Set();
  try {
    for (let round = 0; round < 3000; round++) {
      codeOf(() => seen.add(files.read("d/file", 99).bytes.toString()));
      codeOf(() => files.list("d").entries.map(({ name }) => seen.add(name)));
      codeOf(() => files.write("d/made", bytes("x"), { durable: false }));
      codeOf(() => files.remove("d/only"));
    }
  } finally {
    swapper.kill();
    await once(swapper, "exit");
  }
  expect([...seen].filter((text) => text === "outside" || text === "only")).toEqual([]);
  expect(readdirSync(outside)).toEqual(["file", "only"]);
});
