import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf, toolsOf } from "../../../../test/support/scripted-agent.js";

const skill = (name) => `---\nname: ${name}\ndescription: About ${name}\n---\nBody`;

async function firstRequest(workspace, options) {
  const { agent, provider, warnings } = await scriptedAgent(workspace, ["ok"], options);
  await resultsOf(await agent.openSession(), "hi");
  return { request: provider.requests[0], text: textOf(provider.requests[0]), warnings: warnings() };
}

it.each([
  ["en", /^You are zqagent/],
  ["zh", /^你是 zqagent/],
])("keeps the %s prompt with every default tool under 15 KB", async (lang, opening) => {
  const workspace = scratch({
    ".agent/skills/a/SKILL.md": skill("a"),
    ".agent/settings.json": JSON.stringify({ lang }),
  });
  const { request } = await firstRequest(workspace);
  const size = Buffer.byteLength(request.messages[0].content + JSON.stringify(request.tools));
  console.log(`${lang}: ${size} bytes with ${request.tools.length} tools`);
  expect(request.messages[0].content).toMatch(opening);
  expect(size).toBeLessThan(15_000);
});

it("reads AGENTS.md from the user's config, then from the repository's root down", async () => {
  const outer = scratch({
    "AGENTS.md": "rule-above",
    "repo/.git/HEAD": "",
    "repo/AGENTS.md": "\uFEFFrule-root\r\n",
    "repo/other/AGENTS.md": "rule-beside",
    "repo/a/b/AGENTS.md": "rule-here",
  });
  const { text } = await firstRequest(join(outer, "repo/a/b"), { configDir: scratch({ "AGENTS.md": "rule-mine" }) });
  expect(text.match(/rule-\w+/g)).toEqual(["rule-mine", "rule-root", "rule-here"]);
});

it.each([
  ["../notes.md", false],
  [".env", false],
  ["CLAUDE.md", true],
])("follows AGENTS.md as a link to %s: %s", async (target, followed) => {
  const workspace = join(scratch({ "notes.md": "marker", "ws/.env": "A=marker", "ws/CLAUDE.md": "marker" }), "ws");
  symlinkSync(target, join(workspace, "AGENTS.md"));
  const { text, warnings } = await firstRequest(workspace);
  expect([text.includes("marker"), warnings.length]).toEqual([followed, followed ? 0 : 1]);
});

it("extends each request with the next, whatever changes and across a restart", async () => {
  const workspace = scratch({ "AGENTS.md": "old rule", ".agent/skills/a/SKILL.md": skill("a") });
  const before = await scriptedAgent(workspace, [calling("remember", { text: "A fact" }), "1", "2"]);
  const first = await before.agent.openSession({ mode: "auto" });
  await resultsOf(first, "a");
  writeFileSync(join(workspace, "AGENTS.md"), "a new rule");
  mkdirSync(join(workspace, ".agent/skills/b"));
  writeFileSync(join(workspace, ".agent/skills/b/SKILL.md"), skill("b"));
  await before.agent.agents.add({ name: "other", prompt: "x" });
  await first.send({ type: "update", changes: { mode: "plan", deny: ["tool:grep"] } });
  await resultsOf(first, "b");
  await before.agent.close();
  rmSync(join(workspace, "AGENTS.md"));
  const after = await scriptedAgent(workspace, ["3"]);
  await resultsOf(await after.agent.openSession({ id: first.id }), "c");

  const requests = [...before.provider.requests, ...after.provider.requests];
  const sent = requests.map(({ tools, messages }) => JSON.stringify([tools, ...messages]).slice(0, -1));
  expect(sent.slice(1).map((text, index) => text.startsWith(sent[index]))).toEqual([true, true, true]);
  expect(textOf(requests[3])).toMatch(/old rule[\s\S]*a new rule[\s\S]*About b[\s\S]*no longer hold/);
});

it("tells instructions that hold a secret only once, and without it", async () => {
  const workspace = scratch({ "AGENTS.md": "Log in with sk-very-secret" });
  const { text } = await firstRequest(workspace, { secrets: ["sk-very-secret"] });
  expect(text.match(/Log in with|very-secret/g)).toEqual(["Log in with"]);
});

it("takes nothing from outside for an isolated agent", async () => {
  const outer = scratch({
    ".git/HEAD": "",
    "AGENTS.md": "marker",
    ".agents/skills/a/SKILL.md": skill("marker"),
    "shared/agents.json": JSON.stringify({ agents: { code: { prompt: "marker" } } }),
    "shared/skills/b/SKILL.md": skill("marker"),
    "ws/.env": "OPENAI_BASE_URL=not a URL",
  });
  const workspace = join(outer, "ws");
  symlinkSync("../shared", join(workspace, ".agent"));
  symlinkSync("../AGENTS.md", join(workspace, "AGENTS.md"));
  const options = { isolated: true, configDir: scratch(), dataDir: scratch(), env: { HOME: outer } };
  const { request, text } = await firstRequest(workspace, options);
  expect(text).not.toContain("marker");
  expect(toolsOf(request)).not.toContain("request_directory");

  const { agent } = await scriptedAgent(workspace, [calling("run_shell", { command: "echo ran" }), "ok"], options);
  expect(await resultsOf(await agent.openSession({ mode: "auto" }), "go")).toMatchObject([{ success: false }]);
  await expect(agent.agents.add({ name: "a", prompt: "x" })).rejects.toThrow("leads out");
  await expect(scriptedAgent(workspace, [], { isolated: true })).rejects.toThrow("Give it configDir, dataDir.");
});
