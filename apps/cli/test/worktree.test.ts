import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { probeSandbox } from "@zq/runtime";
import { expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { needs } from "../../../test/support/needs.js";
import { git, scratch, scratchRepository } from "../../../test/support/scratch.js";

const shell = (command) => call("run_shell", { command });
const COMMIT = "git add . && git -c user.name=a -c user.email=a@example.com commit -qm Made";

async function run(cwd, args, steps = []) {
  const { url, requests } = await endpoint([...steps, "Done."]);
  const result = await runCli([...args, "-p", "Go."], { cwd, url });
  return { ...result, sent: requests.at(-1)?.raw, path: /, in (.*)/.exec(result.stderr)?.[1] };
}

it.runIf(needs("bubblewrap", probeSandbox().available))(
  "commits from the sandbox, and keeps what is not merged",
  async () => {
    const cwd = scratchRepository({ a: "a" });
    const args = ["--worktree", "fix/it", "--mode", "guarded"];
    const spoil = 'echo x >> "$(git rev-parse --git-common-dir)"/config';
    const first = await run(cwd, args, [call("write_file", { path: "b", content: "b" }), shell(spoil)]);
    expect(first.sent).toContain("Read-only file system");
    expect(first.stderr).toContain("it has uncommitted changes");
    const second = await run(cwd, [...args, "-c"], [shell(COMMIT)]);
    expect(second.stderr).toContain("commits that are not merged");
    expect(existsSync(join(cwd, "b"))).toBe(false);
    git(cwd, "merge", "-q", "fix/it");
    expect((await run(cwd, args)).stderr).toContain("was removed");
    expect([existsSync(first.path), readFileSync(join(cwd, "b"), "utf8")]).toEqual([false, "b"]);

    const [id] = /\d{8}-\w{8}/.exec((await runCli(["--worktree", "fix/it", "sessions"], { cwd })).stdout);
    expect(await run(scratch(), ["--resume", id])).toMatchObject({ status: 0, path: first.path });
  },
);

it("shares the project's trust and memory, and keeps ignored files", async () => {
  const cwd = scratchRepository({ ".gitignore": "made\n", ".agent/settings.json": "{}" });
  writeFileSync(join(cwd, ".agent/settings.json"), '{ "permissions": { "allow": ["touch"] } }');
  await runCli(["trust"], { cwd });
  await run(cwd, ["--mode", "auto"], [call("remember", { text: "Indent with tabs" })]);
  const { status, sent, stderr, path } = await run(cwd, ["--worktree", "w"], [shell("touch made")]);
  expect([status, existsSync(join(path, "made"))]).toEqual([0, true]);
  expect(sent).toContain("Indent with tabs");
  expect(stderr).toMatch(/uncommitted changes stay.*it has ignored files \(made\)/s);
});

it("removes a worktree in which a test run left only its caches", async () => {
  const cwd = scratchRepository({ ".gitignore": "*.pyc\n", "lib/a.py": "" });
  const caches =
    "mkdir lib/__pycache__ .pytest_cache; touch lib/__pycache__/a.pyc; echo '*' > .pytest_cache/.gitignore";
  const { stderr, path } = await run(cwd, ["--worktree", "w", "--mode", "auto"], [shell(caches)]);
  expect(stderr).toContain("was removed");
  expect(existsSync(path)).toBe(false);
});

it("names the cause when there can be no worktree", async () => {
  const cwd = scratchRepository({ a: "a" });
  const refusal = async (name, folder = cwd) =>
    (await runCli(["--worktree", name, "-p", "Go."], { cwd: folder })).stderr;
  expect(await refusal("w", scratch())).toContain("needs git and a repository");
  expect(await refusal("../w")).toContain("cannot name a worktree");
  expect(await refusal("main")).toMatch(/already (checked out|used)/);
});

it("adds a root with --add-dir", async () => {
  const other = scratch({ far: "far away" });
  const { sent } = await run(scratch(), ["--add-dir", other], [shell(`cat ${other}/far`)]);
  expect(sent).toContain("far away");
  expect(await runCli(["--add-dir", "missing"], { cwd: other })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs a folder"),
  });
});
