import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../test/support/scripted-agent.js";

const settings = (permissions) => ({ ".agent/settings.json": JSON.stringify({ permissions }) });
const run = (command) => calling("run_shell", { command });

it("applies a project's deny rules at once, and its allow rules only as they were trusted", async () => {
  const workspace = scratch(settings({ allow: ["echo"], deny: ["pwd"] }));
  const { agent, warnings } = await scriptedAgent(workspace, [run("pwd"), run("echo a"), run("echo b"), run("ls")]);
  expect(warnings()).toEqual([expect.stringContaining("allow rule echo was skipped")]);
  const first = await agent.openSession();
  expect(await resultsOf(first, "go")).toMatchObject([{ content: expect.stringContaining("deny:pwd") }]);
  expect(first.pending).toMatchObject([{ rule: "mode:interactive" }]);

  await agent.trust.grant(agent.trust.pending());
  writeFileSync(join(workspace, ".agent/settings.json"), JSON.stringify({ permissions: { allow: ["echo", "ls"] } }));
  const second = await agent.openSession();
  expect(await resultsOf(second, "go")).toMatchObject([{ success: true }]);
  expect(second.pending).toMatchObject([{ arguments: { command: "ls" } }]);
});

it("trusts a rule that is added through it, and not its neighbours", async () => {
  const workspace = scratch({ ".agent/settings.json": '{ "permissions": { "allow": [\n// theirs\n"curl"] } }' });
  const { permissions } = (await scriptedAgent(workspace, [], { configDir: scratch() })).agent;
  await permissions.add({ kind: "allow", value: " npm test ", source: "project" });
  await permissions.add({ kind: "deny", value: "git push", source: "user" });
  expect(permissions.list()).toEqual([
    { kind: "allow", value: "curl", source: "project", untrusted: true },
    { kind: "allow", value: "npm test", source: "project" },
    { kind: "deny", value: "git push", source: "user" },
  ]);
  expect(readFileSync(join(workspace, ".agent/settings.json"), "utf8")).toContain("// theirs");
  for (const permission of permissions.list()) expect(await permissions.revoke(permission)).toBe(true);
  expect(permissions.list()).toEqual([]);
});

it("asks again once a grant is revoked", async () => {
  const { agent } = await scriptedAgent(scratch(), [run("echo a"), run("echo a"), "ok", run("echo a")]);
  const session = await agent.openSession();
  await resultsOf(session, "go");
  const answer = { type: "answer", requestId: session.pending[0].id, answer: { decision: "allow_command" } };
  expect(await resultsOf(session, answer)).toMatchObject([{ success: true }, { success: true }]);
  const grants = agent.permissions.list(session);
  expect(grants).toEqual([{ kind: "command", value: "echo a", source: "session" }]);
  await agent.permissions.revoke(grants[0], session);
  await resultsOf(session, "again");
  expect(session.pending).toHaveLength(1);
});

it("skips a bad rule alone, and refuses one for a session", async () => {
  const { agent, warnings } = await scriptedAgent(scratch(settings({ deny: ["rm * -f", 5, "curl"], alow: [] })));
  expect(agent.permissions.rules().deny).toEqual(["curl"]);
  expect(warnings()).toHaveLength(4);
  await expect(agent.openSession({ allow: ["a && b"] })).rejects.toMatchObject({ code: "invalid_rule" });
});

it.each([
  ['{ "permission": { "deny": ["rm"] } }', 'Did you mean "permissions"?'],
  ["```json\n{}\n```", "Remove the Markdown fence"],
  ["{ “permissions”: {} }", "straight double quotes"],
])("says why the rules of %j are not in force", async (text, cause) => {
  const { warnings } = await scriptedAgent(scratch({ ".agent/settings.json": text }));
  expect(warnings()[0]).toContain(cause);
});

it("keeps what a path rule denies out of every reading tool", async () => {
  const workspace = scratchRepository({ "keys/a.pem": "old", "b.txt": "old" });
  writeFileSync(join(workspace, "keys/a.pem"), "word hush");
  writeFileSync(join(workspace, "b.txt"), "word open");
  const toolCalls = [
    { name: "read_file", arguments: { path: "keys/a.pem" } },
    { name: "grep", arguments: { pattern: "word" } },
    { name: "list_files" },
    { name: "git_diff" },
  ];
  const { agent } = await scriptedAgent(workspace, [{ toolCalls }, "ok"]);
  const results = await resultsOf(await agent.openSession({ deny: ["path:*.pem"] }), "go");
  const text = results.map(({ content }) => content).join("\n");
  expect(results.filter(({ success }) => success)).toHaveLength(3);
  expect(text).toContain("word open");
  expect(text).not.toMatch(/hush|keys\/a/);
});
