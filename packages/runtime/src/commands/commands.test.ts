// biome-ignore-all lint/suspicious/noTemplateCurlyInString: prompts have such placeholders.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { homeAgent } from "../../../../test/support/home-agent.js";
import { calling, toolsOf } from "../../../../test/support/scripted-agent.js";
import { fillArguments } from "./expand-template.js";

it.each([
  ["Fix $ARGUMENTS.", 'a "b c"', 'Fix a "b c".'],
  ["$2 then $1, $3", "a 'b c'", "b c then a, $3"],
  ["$0 to $1", "a b", "a to b"],
  ["$1\n```\nawk '{print $0}'\n```", "a", "a\n```\nawk '{print $0}'\n```"],
  ["$ARGUMENTS[1] $@ ${@:2} ${@:1:1} ${3:-none}", "a b", "b a b b a none"],
  ["$FILE in $HOME", 'FILE="a b"', "a b in $HOME"],
  ["Costs $1.50 or \\$1", "a", "Costs $1.50 or $1\n\nARGUMENTS: a"],
  ["$1 $2", "$2 $& it's", "$2 $&"],
  ["Plain", "", "Plain"],
])("fills %j with %j", (template, text, filled) => {
  expect(fillArguments(template, text)).toBe(filled);
});

it("lists the commands of every agent, and ours win", async () => {
  const files = {
    ".agent/commands/fix.md": "Ours",
    ".claude/commands/fix.md": "Theirs",
    ".claude/commands/README.md": "About",
    ".claude/commands/git/pr.md":
      "\uFEFF---\r\ndescription: Open: a PR\r\nargument-hint: [a] [b]\r\nmodel: x\r\n---\r\nGo",
    ".claude/commands/bad.md": "---\ndescription: a\n",
    ".pi/prompts/cl.md": "# Audit the log",
    ".env": "KEY=1",
  };
  const home = { ".codex/prompts/mine.md": "Mine", ".claude/commands/fix.md": "The user's" };
  const { agent, warnings, workspace } = await homeAgent(files, [], { home });
  symlinkSync("../../.env", join(workspace, ".claude/commands/leak.md"));
  expect(await agent.commands.list()).toEqual([
    { name: "cl", description: "Audit the log" },
    { name: "fix", description: "Ours" },
    { name: "git:pr", description: "Open: a PR", argumentHint: "[a] [b]" },
    { name: "mine", description: "Mine" },
  ]);
  expect([(await agent.commands.find("PR")).name, (await agent.commands.find("prompts:mine")).name]).toEqual([
    "git:pr",
    "mine",
  ]);
  expect(warnings()).toEqual([expect.stringContaining("bad.md, line 1"), expect.stringContaining("leak.md is a link")]);
  expect(await agent.setup.found.list()).toContainEqual({
    path: join(workspace, ".claude/commands"),
    count: 2,
    unused: ["model"],
  });
});

it("keeps the message as typed, and gives the model the prompt and each file once", async () => {
  const files = {
    ".claude/commands/fix.md": "Mend $ARGUMENTS by @guide.md\n!`git status`",
    "guide.md": "the-guide",
    "a.txt": "the-file",
  };
  const { say } = await homeAgent(files, ["ok", "ok"]);
  const { session, text } = await say("/fix @a.txt");
  expect((await session.view()).items[0].text).toBe("/fix @a.txt");
  expect(text).toMatch(/Mend @a\.txt by[\s\S]*Run those commands first/);
  expect(text.match(/the-(guide|file)/g)).toEqual(["the-file", "the-guide"]);
  expect((await say("/nothing here")).text).toMatch(/\/nothing here$/);
});

it("runs a skill as a command, also one that the model may not load", async () => {
  const files = {
    ".claude/skills/ops/ship/SKILL.md":
      "---\ndescription: Ship it\ndisable-model-invocation: true\n---\nShip $1 with ${CLAUDE_SKILL_DIR}/go",
    ".claude/skills/style/SKILL.md": "---\nuser-invocable: false\n---\n# House style",
  };
  const { say, agent, workspace } = await homeAgent(files, [calling("skill", { name: "ship" }), "ok"]);
  const { text, results } = await say("/ship v2");
  expect(text).toContain(`Ship v2 with ${workspace}/.claude/skills/ops/ship/go`);
  expect(text).toContain("- style: House style");
  expect(text).not.toContain("Ship it");
  expect(results[0].content).toContain("Use one of: style.");
  expect((await agent.commands.list()).map(({ name }) => name)).toEqual(["ship"]);
});

it("runs Markdown and TOML agents with our tools and the session's model", async () => {
  const files = {
    ".claude/agents/team/r.md":
      '---\nname: checker\ndescription: Use it when: done.\n<example>\nuser: "a"\nuser: "b"\n</example>\ntools: Read, Grep, Bash(git:*), Odd\nmodel: sonnet\n---\nYou check.',
    ".claude/agents/code.md": "---\nname: code\n---\nNot ours",
    ".claude/agents/reader.md": "---\ndisallowedTools:\n  - Write\n  - Edit\n---\nYou read.",
    ".agent/agents/fast.md": "---\nmodel: small\n---\nBe quick.",
    ".codex/agents/docs.toml": 'name = "docs"\ndeveloper_instructions = """\nYou write docs.\n"""',
    ".codex/agents/bad.toml": 'name = "a"\noops',
  };
  const steps = [calling("spawn_subagent", { subagent_type: "checker", prompt: "go" }), "fine", "ok", "ok"];
  const { say, agent, provider, warnings } = await homeAgent(files, steps);
  await say("check", { model: "large" });
  await say("read", { agent: "reader" });
  const [, child, , reader] = provider.requests;
  expect([child.model, child.messages[0].content.split("\n")[0]]).toEqual(["large", "You check."]);
  expect(toolsOf(child).join(" ")).toBe("git_diff git_log git_status grep read_file run_shell shell_job");
  expect(toolsOf(reader).filter((name) => /write_file|replace|apply|read_file/.test(name))).toEqual(["read_file"]);
  expect(["code", "fast", "docs"].map((name) => agent.agents.get(name))).toMatchObject([
    { source: "builtin" },
    { model: "small" },
    { prompt: "You write docs." },
  ]);
  expect(warnings()).toEqual([expect.stringContaining("bad.toml, line 2")]);
  await expect(agent.agents.remove("checker")).rejects.toThrow("r.md. Delete that file.");
});
