import { join } from "node:path";
import { expect, it } from "vitest";
import { homeAgent } from "../../../../test/support/home-agent.js";
import { scratch } from "../../../../test/support/scratch.js";
import { calling } from "../../../../test/support/scripted-agent.js";

const claude = (permissions, more = {}) => ({ ".claude/settings.json": JSON.stringify({ permissions, ...more }) });
const shell = (command) => calling("run_shell", { command });

it("counts denials at once, also those with a * inside", async () => {
  const deny = ["Read(./.env)", "Bash(touch:*)", "Bash(echo * --force*)", "Grep", "Agent(explore)", "NotebookEdit"];
  const denied = [
    calling("read_file", { path: ".env" }),
    shell("true && touch a"),
    shell("true; echo  a --force"),
    calling("grep", { pattern: "a" }),
    calling("explore", { task: "a" }),
  ];
  const allowed = [shell("echo a"), calling("write_file", { path: "a.txt", content: "a" })];
  const { say } = await homeAgent({ ...claude({ deny }), ".env": "A=1" }, [...denied, ...allowed, "ok"]);
  const { results } = await say("go");
  expect(results.map(({ content }) => content.startsWith("Denied"))).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});

it("allows only once trusted, asks where a rule says so, and names what it does not use", async () => {
  const files = claude(
    { allow: ["Bash(touch*)", "Bash(a | b)"], ask: ["Bash(touch b:*)"], defaultMode: "x" },
    { env: {} },
  );
  const { say, agent, workspace } = await homeAgent(files, [shell("touch a"), shell("touch a"), shell("touch b")]);
  expect((await say("go", { mode: "interactive" })).session.pending).toMatchObject([
    { arguments: { command: "touch a" } },
  ]);
  await agent.trust.grant(agent.trust.pending());
  const { session } = await say("go", { mode: "interactive" });
  expect(session.pending).toMatchObject([
    { arguments: { command: "touch b" }, reason: expect.stringContaining("Bash(touch b:*)") },
  ]);
  expect(await agent.setup.found.list()).toEqual([
    {
      path: join(workspace, ".claude/settings.json"),
      count: 2,
      unused: ["env", "permissions.defaultMode", "allow Bash(a | b)"],
    },
  ]);
  await expect(agent.permissions.revoke(agent.permissions.list()[0])).rejects.toThrow("Remove it there");
});

it("starts the paths of a rule at its project, from a subfolder too", async () => {
  const root = scratch({ ".git/HEAD": "", ...claude({ deny: ["Read(./app/keys/**)"] }), "app/keys/a": "a" });
  const { say } = await homeAgent(join(root, "app"), [calling("read_file", { path: "keys/a" }), "ok"]);
  expect((await say("go")).results[0].content).toMatch(/^Denied/);
});

it.each([
  ['{ "permissions": {\n"deny": ["Bash(rm:*)" "x"] } }', false],
  ['{ "permissions": {\n"deny": [] "allow": [] } }', true],
])("runs nothing while a broken file may hold denials: %j", async (text, runs) => {
  const { say, warnings } = await homeAgent({ ".claude/settings.json": text }, [shell("touch a"), "ok"]);
  expect((await say("go")).results[0].success).toBe(runs);
  expect(warnings()[0]).toContain("settings.json, line 2");
});

it("reads Codex's rules", async () => {
  const rules = `# No pushing (ever)
prefix_rule(
    pattern = ["git", ["push", 'reset']],
    decision = "forbidden",
    justification = "a = b)",
)
prefix_rule(pattern=["npm", "test"])`;
  const home = { ".codex/rules/default.rules": rules, ".codex/rules/other.rules": "\nload(x)" };
  const { agent, warnings } = await homeAgent({}, [], { home });
  expect(agent.permissions.rules()).toMatchObject({
    allow: ["Bash(npm test *)"],
    deny: ["Bash(git push *)", "Bash(git reset *)"],
  });
  expect(warnings()).toEqual([expect.stringContaining("other.rules, line 2")]);
});
