import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { git, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { toolsIn } from "../../../../test/support/tool-context.js";

it("shows the status, the diffs and the log", async () => {
  const root = scratchRepository({ "a.txt": "a\n", "中.txt": "b\n", old: "moved\n" });
  writeFileSync(join(root, "a.txt"), "A\n");
  writeFileSync(join(root, "中.txt"), "B\n");
  git(root, "commit", "-qm", "Second", "a.txt");
  git(root, "mv", "old", "new");
  const { text } = toolsIn(root);
  expect(await text("git_status")).toBe("## main\nR  old -> new\n M 中.txt");
  expect(await text("git_diff")).toMatch(/^diff --git a\/中.txt b\/中.txt\n.*-b\n\+B$/s);
  expect(await text("git_diff", { staged: true })).toContain("rename to new");
  expect(await text("git_diff", { ref: "HEAD~1", path: "a.txt" })).toMatch(/-a\n\+A$/);
  expect(await text("git_diff", { ref: "nope" })).toContain("bad revision 'nope'");
  expect(await text("git_log", { max_count: 1 })).toMatch(/^\w+ [\d-]+ test: Second\n\[There are older/);
  expect(await text("git_log", { path: "中.txt" })).toMatch(/^\w+ [\d-]+ test: Start$/);
});

it("answers plainly without git, without commits and without processes", async () => {
  const root = scratch({ a: "" });
  const { text } = toolsIn(root);
  for (const tool of ["git_status", "git_diff", "git_log"])
    expect(await text(tool)).toBe("This folder is not in a git repository.");
  git(root, "init", "-q", "-b", "main");
  expect(await text("git_status")).toBe("## No commits yet on main\n?? a");
  expect(await text("git_log")).toBe("There are no commits yet.");
  expect(await text("git_diff", { ref: "HEAD" })).toContain("no commits yet");
  expect(await toolsIn(root, { host: { spawn: false } }).text("git_status")).toContain("cannot be started");
});

it("runs no helper that a config names, and leaves the index alone", async () => {
  const files = { a: "a\n", same: "s\n", ".gitattributes": "* filter=x diff=x\nsame filter=y.z\n" };
  const [root, inner, outside] = [scratchRepository(files), scratchRepository(files), scratch()];
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", "-q", inner, "sub");
  git(root, "commit", "-qm", "Add a submodule");
  const [helper, ran] = [join(outside, "post-index-change"), join(outside, "ran")];
  writeFileSync(helper, `#!/bin/sh\necho "$0 $*" >> ${ran}\n`, { mode: 0o755 });
  const keys =
    "core.fsmonitor core.pager diff.external diff.x.command diff.x.textconv filter.x.clean filter.y.z.process gpg.program";
  for (const folder of [root, join(root, "sub")]) {
    for (const key of keys.split(" ")) git(folder, "config", key, helper);
    const more = {
      "core.hooksPath": outside,
      "filter.x.required": "true",
      "diff.submodule": "diff",
      "log.showSignature": "true",
    };
    for (const [key, value] of Object.entries(more)) git(folder, "config", key, value);
    writeFileSync(join(folder, "a"), "b\n");
    utimesSync(join(folder, "same"), 1, 1);
  }
  const index = readFileSync(join(root, ".git/index"));
  const { text } = toolsIn(root);
  expect(await text("git_status")).toMatch(/^## main\n M a\n\[The submodule "sub" has changes/);
  for (const args of [{}, { ref: "HEAD~1" }, { path: "sub" }]) expect(await text("git_diff", args)).toContain("-a\n+b");
  expect(await text("git_log")).toContain("Add a submodule");
  for (const ref of [`--output=${ran}`, "HEAD --ext-diff", "HEAD:a"])
    expect(await text("git_diff", { ref })).toContain("`ref` is a commit");
  expect(existsSync(ran)).toBe(false);
  expect(readFileSync(join(root, ".git/index"))).toEqual(index);

  git(root, "config", "filter.a=b.clean", helper);
  expect(await text("git_status")).toContain("cannot be turned off");
});

it("does not fetch for a partial clone", async () => {
  const [source, outside] = [scratchRepository({ a: "a\n" }), scratch()];
  writeFileSync(join(source, "a"), "b\n");
  git(source, "commit", "-qam", "Second");
  git(source, "config", "uploadpack.allowFilter", "true");
  git(outside, "clone", "-q", "--no-checkout", "--filter=blob:none", `file://${source}`, "clone");
  const root = join(outside, "clone");
  git(root, "config", "remote.origin.uploadpack", `touch ${outside}/ran; git-upload-pack`);
  git(root, "config", "protocol.file.allow", "always");
  expect(await toolsIn(root)("git_diff", { ref: "HEAD~1..HEAD" })).toMatchObject({ success: false });
  expect(existsSync(join(outside, "ran"))).toBe(false);
});

it("shows nothing outside the workspace, and nothing that a deny rule covers", async () => {
  const top = scratchRepository({ outer: "1\n", "app/a": "1\n", "app/.env": "1\n" });
  for (const name of ["outer", "app/a", "app/.env"]) writeFileSync(join(top, name), "2\n");
  const { text } = toolsIn(join(top, "app"), { hidden: (path) => path.endsWith(".env") });
  expect(await text("git_status")).toBe("## main\n M a");
  expect((await text("git_diff")).match(/^diff.*/gm)).toEqual(["diff --git a/a b/a"]);

  const root = scratchRepository({ outer: "0\n" });
  mkdirSync(join(root, "d"));
  git(root, "config", "core.worktree", top);
  expect(await toolsIn(root).text("git_diff")).toContain("not in a git repository");
});
