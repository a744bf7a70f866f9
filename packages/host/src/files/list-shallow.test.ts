import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listShallow } from "./list-shallow.js";

function tree(files: Record<string, string>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "zq-shallow-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

test("lists level by level, and says when it stopped short", () => {
  const root = tree({ "z.txt": "", "a/b/c.txt": "", "a/d.txt": "" });
  const paths = ["a/", "z.txt", "a/b/", "a/d.txt", "a/b/c.txt"];
  expect(listShallow(root, { maxEntries: 5 })).toEqual({ paths, complete: true });
  expect(listShallow(root, { maxEntries: 3 })).toEqual({ paths: paths.slice(0, 3), complete: false });
  expect(listShallow(join(root, "gone"), { maxEntries: 3 }).paths).toEqual([]);
});

test("leaves out what is ignored or hidden, and follows no link", () => {
  const root = tree({ ".git/HEAD": "", ".gitignore": "*.log\nout/", "out/a": "", "p/a.log": "", "p/b": "", "q/c": "" });
  symlinkSync(root, join(root, "loop"));
  const hidden = (path: string) => path === join(root, "q");
  expect(listShallow(root, { maxEntries: 50, hidden }).paths).toEqual([".gitignore", "loop", "p/", "p/b"]);
  expect(listShallow(join(root, "p"), { maxEntries: 50 }).paths).toEqual(["b"]);
});
