import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { homeAgent } from "../../../../test/support/home-agent.js";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, textOf } from "../../../../test/support/scripted-agent.js";

const rules = (text) => text.match(/rule-\w+/g) ?? [];

it("reads CLAUDE.md where there is no AGENTS.md, and the user's own", async () => {
  const outer = scratch({
    ".git/HEAD": "",
    "AGENTS.md": "rule-ours",
    "CLAUDE.md": "rule-hidden",
    "a/.claude/CLAUDE.md": "rule-theirs",
    "a/CLAUDE.local.md": "rule-local",
  });
  const home = {
    ".claude/CLAUDE.md": "rule-user @~/more.md",
    "more.md": "rule-more",
    ".codex/AGENTS.md": "rule-second",
  };
  const { say, agent } = await homeAgent(join(outer, "a"), ["ok"], { home });
  expect(rules((await say("hi")).text)).toEqual(["rule-user", "rule-more", "rule-ours", "rule-theirs", "rule-local"]);
  expect(await agent.setup.found.list()).toContainEqual({
    path: join(outer, "CLAUDE.md"),
    hiddenBy: join(outer, "AGENTS.md"),
  });
});

it("reads nothing of other agents' once the setting is off", async () => {
  const files = {
    "CLAUDE.md": "rule-a",
    ".claude/commands/a.md": "a",
    ".claude/skills/b/SKILL.md": "rule-b",
    ".claude/agents/c.md": "---\nname: c\n---\nc",
    ".claude/settings.json": '{ "permissions": { "deny": ["Bash"] } }',
  };
  const home = { "config/settings.json": '{ "otherAgents": false }', ".claude/CLAUDE.md": "rule-c" };
  const { say, agent } = await homeAgent(files, ["ok"], { home });
  expect(rules((await say("hi")).text)).toEqual([]);
  expect([await agent.setup.found.list(), await agent.commands.list(), agent.permissions.list()]).toEqual([[], [], []]);
  expect(agent.agents.get("c")).toBeUndefined();
});

it("follows imports outside code, once each, to a depth of five", async () => {
  const chain = Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((n) => [`d/${n}.md`, `rule-${n} @${n + 1}.md @../CLAUDE.md`]),
  );
  const text = "See @d/1.md, and (@package.json).\n`@a.md` me@a.md @types/node\n```\n@a.md\n```\n- @gone.md";
  const files = { ...chain, "CLAUDE.md": text, "a.md": "rule-code", "package.json": '"rule-json"' };
  const { say, warnings } = await homeAgent(files, ["ok"]);
  expect(rules((await say("hi")).text)).toEqual(["rule-1", "rule-2", "rule-3", "rule-4", "rule-5", "rule-json"]);
  expect(warnings()).toEqual([
    expect.stringContaining("5.md, line 1: @6.md was not imported, because imports nest at most 5 deep"),
    expect.stringContaining("CLAUDE.md, line 6: @gone.md was not imported, because there is no such file"),
  ]);
});

it("imports nothing from outside the roots, that holds keys, or that a rule denies", async () => {
  const outer = scratch({
    "out.md": "rule-out",
    "ws/.env": "A=rule-env",
    "ws/.git/config": "rule-git",
    "ws/private.md": "rule-denied",
    "ws/CLAUDE.md": "@../out.md @link.md @.env @env.md @.git/config @private.md",
  });
  symlinkSync("../out.md", join(outer, "ws/link.md"));
  symlinkSync(".env", join(outer, "ws/env.md"));
  const { say, warnings } = await homeAgent(join(outer, "ws"), ["ok", "ok"]);
  const deny = ["path:private.md"];
  expect(rules((await say("hi", { deny })).text)).toEqual([]);
  expect(warnings()).toHaveLength(6);
  expect(rules((await say("hi", { deny, roots: [{ path: outer, writable: false }] })).text)).toEqual(["rule-out"]);
});

it("appends a subfolder's file, skills and rules when the model first works there", async () => {
  const files = {
    "api/CLAUDE.md": "rule-api",
    "api/v1/AGENTS.md": "rule-v1",
    "api/v1/a.ts": "a",
    "api/.claude/skills/ship/SKILL.md": "---\ndescription: rule-skill\n---\nShip",
    "web/AGENTS.md": "rule-web",
    "node_modules/x/AGENTS.md": "rule-dependency",
    "node_modules/x/a.js": "a",
    ".claude/rules/always.md": "rule-always",
    ".claude/rules/deep/ts.md": '---\npaths:\n  - "api/**/*.{ts,tsx}"\n---\nrule-ts',
    ".claude/rules/py.md": "---\npaths: **/*.py\n---\nrule-py",
  };
  const read = (path) => calling("read_file", { path });
  const steps = [read("node_modules/x/a.js"), read("api/v1/a.ts"), read("api/v1/a.ts"), "ok"];
  const { say, provider } = await homeAgent(files, steps);
  await say("hi");
  const later = ["rule-always", "rule-api", "rule-v1", "rule-ts", "rule-skill"];
  expect(provider.requests.map((request) => rules(textOf(request)))).toEqual([
    ["rule-always"],
    ["rule-always"],
    later,
    later,
  ]);
});
