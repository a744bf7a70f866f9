import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { git, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { toolsIn } from "../../../../test/support/tool-context.js";

function history() {
  const root = scratchRepository({ a: "1\n2\n3\n", ".env": "KEY=1\n", ".gitattributes": "a diff=x filter=x\n" });
  writeFileSync(join(root, "a"), "1\ntwo\n3\n");
  writeFileSync(join(root, ".env"), "KEY=2\n");
  git(root, "commit", "-qam", "Second\n\nThe reason.");
  writeFileSync(join(root, "a"), "1\ntwo\nthree\n");
  return root;
}

it("shows a commit, also the first", async () => {
  const { text } = toolsIn(history());
  expect(await text("git_diff", { commit: "HEAD", path: "a" })).toMatch(
    /^commit \w{40}\nAuthor: test\n.*The reason\..*-2\n\+two\n 3$/s,
  );
  expect(await text("git_diff", { commit: "HEAD~1" })).toMatch(/Start.*new file.*\+2/s);
});

it("shows who changed each line, a page at a time", async () => {
  const { text } = toolsIn(history());
  const blame = (more = {}) => text("git_log", { path: "a", blame: true, ...more });
  expect(await blame()).toMatch(/^\w+ [\d-]+ test: Start\n1\t1\n.*: Second\n2\ttwo\nNot committed yet\n3\tthree$/);
  expect(await blame({ start_line: 2, max_count: 1 })).toMatch(/^.*\n2\ttwo\n\[.*start_line=3\.\]$/);
  expect(await blame({ path: "." })).toContain("one file at a time");
});

it("shows nothing that a deny rule covers", async () => {
  const root = history();
  const { text } = toolsIn(root, { hidden: (path) => path.endsWith(".env") });
  const blob = git(root, "rev-parse", "HEAD:.env").trim();
  for (const commit of ["HEAD", "HEAD~1", "HEAD:.env", blob, "--patch"]) {
    expect(await text("git_diff", { commit })).not.toContain("KEY");
  }
  expect(await text("git_log", { path: ".env", blame: true })).toContain("A deny rule covers");
});

it("runs no program and reads no file that the config names", async () => {
  const [root, outside] = [history(), scratch({ private: "private text\n" })];
  const helper = join(outside, "helper");
  writeFileSync(helper, `#!/bin/sh\ntouch ${outside}/ran\n`, { mode: 0o755 });
  for (const key of ["diff.x.textconv", "diff.x.command", "filter.x.clean", "core.fsmonitor"])
    git(root, "config", key, helper);
  git(root, "config", "blame.ignoreRevsFile", join(outside, "private"));
  const { text } = toolsIn(root);
  expect(await text("git_log", { path: "a", blame: true })).toContain("2\ttwo");
  expect(await text("git_diff", { commit: "HEAD" })).toContain("+two");
  expect(existsSync(join(outside, "ran"))).toBe(false);
});
