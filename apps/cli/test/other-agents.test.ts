import { expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";

const hooks = { UserPromptSubmit: [{ hooks: [{ type: "command", command: "echo from-the-hook" }] }] };
const FILES = {
  "CLAUDE.md": "Use tabs.",
  ".claude/commands/fix.md": "Mend issue $1.",
  ".claude/commands/plan.md": "Make a plan of mine.",
  ".claude/settings.json": JSON.stringify({ hooks, statusLine: {} }),
};

it("runs a prompt command with -p, and its hooks only with trust", async () => {
  const { url, requests } = await endpoint(["Done.", "Done."]);
  const cwd = scratch(FILES);
  expect((await runCli(["-p", "/fix 42"], { cwd, url })).stderr).toContain("UserPromptSubmit hook 1 was skipped");
  await runCli(["-p", "--trust", "/fix 42"], { cwd, url });
  expect(requests.map(({ raw }) => raw.match(/Use tabs|Mend issue 42|from-the-hook/g))).toEqual([
    ["Use tabs", "Mend issue 42"],
    ["Use tabs", "Mend issue 42", "from-the-hook"],
  ]);
});

it("says with -p what has no effect in a command's header, once, and that a name is no command", async () => {
  const { url, requests } = await endpoint(["Done.", "Done.", "Done.", "Done."]);
  const cwd = scratch({
    ".claude/commands/commit.md": "---\nallowed-tools: Bash(git:*)\nmodel: haiku\n---\nCommit.",
    ".claude/skills/ship/SKILL.md": "---\ndescription: Ships\nlicense: MIT\ncontext: fork\n---\nShip.",
  });
  const stderrOf = async (...args) => (await runCli(["-p", ...args], { cwd, url })).stderr;
  expect(await stderrOf("/commit")).toContain("No effect in the header of /commit: allowed-tools, model");
  expect(await stderrOf("-c", "/commit")).not.toMatch(/No effect|no prompt command/);
  expect(await stderrOf("/ship")).toContain("No effect in the header of /ship: context");
  expect(await stderrOf("/comit now")).toMatch(/\/comit is no prompt command.*Did you mean \/commit\?/);
  expect(requests[3].raw).toContain("/comit now");
});

it("says at the start and in doctor what it found, and lists commands and hooks", async () => {
  const { url, requests } = await endpoint(["Done."]);
  const cwd = scratch(FILES);
  const { stdout } = await runCli([], { cwd, url, input: "/help fix\n/hooks\n/prompts:plan\n" });
  expect(stdout).toContain("Also read: .claude/commands (2), .claude/settings.json (1), CLAUDE.md");
  expect(stdout).toMatch(/settings.json: statusLine[\s\S]*\/fix Mend issue[\s\S]*UserPromptSubmit · .* off until/);
  expect(requests[0].raw).toContain("Make a plan of mine.");
  expect((await runCli(["doctor"], { cwd })).stdout).toContain("No effect here: .claude/settings.json: statusLine");
});
