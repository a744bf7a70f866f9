import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf, toolsOf } from "../../../../test/support/scripted-agent.js";
import { importToolPack } from "./import-tool-pack.js";

const PACK = {
  "pack/dist/index.mjs": `export default {
    name: "shop", instructions: "Prices are in cents.", secrets: ["SHOP_PIN"],
    skills: "../skills", commands: "../commands", agents: "../agents",
    tools: ({ secrets }) => [{ name: "pin", description: "Pin", risk: "read", parameters: { type: "object" },
      execute: async () => ({ success: true, content: "is " + secrets.SHOP_PIN }) }],
    extensions: [{ beforeMessage: ({ text }) => (text.includes("refund") ? { refuse: "No refunds." } : undefined) }],
  };`,
  "pack/skills/pricing/SKILL.md": "---\nname: pricing\ndescription: How to price goods\n---\nRound up.",
  "pack/commands/quote.md": "Quote $ARGUMENTS.",
  "pack/agents/clerk.md": "---\nname: clerk\ndescription: Keeps the books\n---\nYou keep the books.",
};
const USE = "./pack/dist/index.mjs";
const NAMED = { ".agent/settings.json": JSON.stringify({ toolPacks: [USE] }) };
const env = { SHOP_PIN: "pin-4711-0815" };

const open = (files, steps, options = {}) =>
  scriptedAgent(scratch(files), steps, { configDir: scratch(), dataDir: scratch(), env, trust: true, ...options });

it("brings instructions, skills, commands, agents, extensions and secrets, and takes them away again", async () => {
  const steps = [calling("pin"), calling("skill", { name: "pricing" }), "done", "gone"];
  const { agent, provider, warnings } = await open({ ...PACK, ...NAMED }, steps);
  const session = await agent.openSession();
  await expect(resultsOf(session, "a refund")).rejects.toThrow("No refunds.");
  const [pin, skill] = await resultsOf(session, "/quote tea");
  expect([pin.content, skill.content]).toEqual(["is [redacted]", expect.stringContaining("Round up.")]);
  expect(provider.requests[0].messages[0].content).toContain("Prices are in cents.");
  expect(textOf(provider.requests[0])).toContain("Quote tea.");
  expect(agent.agents.list().map(({ name }) => name)).toContain("clerk");
  expect(warnings()).toEqual([]);

  await agent.toolbox.removePack(USE);
  await resultsOf(await agent.openSession(), "a refund");
  expect(textOf(provider.requests.at(-1))).not.toContain("in cents");
  expect([await agent.skills.list(), await agent.commands.find("quote")]).toEqual([[], undefined]);
  expect(agent.agents.list().map(({ name }) => name)).not.toContain("clerk");
});

it("brings nothing until it is trusted, and then guards the very next message", async () => {
  const { agent, provider } = await open({ ...PACK, ...NAMED }, ["done"], { trust: false });
  const session = await agent.openSession();
  await resultsOf(session, "a refund");
  expect(textOf(provider.requests[0])).not.toMatch(/in cents|price goods/);
  await agent.trust.grant(agent.trust.pending());
  await expect(resultsOf(session, "a refund")).rejects.toThrow("No refunds.");
});

it("warns of an unknown key, a missing folder and a missing secret, and loads the rest", async () => {
  const code = 'export default { name: "p", instructions: "Hi.", skill: "x", commands: "no", secrets: ["P_KEY"] };';
  const { agent, warnings } = await open({ "p.mjs": code }, []);
  expect((await agent.toolbox.addPack("./p.mjs")).status).toBe("loaded");
  expect(warnings()).toEqual([
    expect.stringContaining('"skill" is not known'),
    expect.stringMatching(/commands were skipped, since .*no is no folder/),
    expect.stringContaining("needs the variable P_KEY"),
  ]);
});

it.each([
  ["skills: ['a']", /"skills" must be a string/],
  ["secrets: { A: 1 }", /"secrets" must be a list/],
  ["extensions: {}", /extensions are not a list/],
  ["instructions: 'x'.repeat(20001)", /over 20000 characters/],
])("refuses a pack with %s", async (member, error) => {
  const { agent } = await open({ "p.mjs": `export default { name: "p", tools: [], ${member} };` }, []);
  await expect(agent.toolbox.addPack("./p.mjs")).rejects.toThrow(error);
});

it("gives an isolated agent the program's packs, which it cannot remove", async () => {
  const toolPacks = [await importToolPack(join(scratch(PACK), USE), { env })];
  const steps = [calling("pin"), calling("skill", { name: "pricing" }), "done"];
  const { agent, provider } = await open({}, steps, { isolated: true, env: {}, toolPacks });
  const [pin, skill] = await resultsOf(await agent.openSession(), "/quote tea");
  expect([pin.content, skill.content]).toEqual(["is [redacted]", expect.stringContaining("Round up.")]);
  expect(toolsOf(provider.requests[0])).toContain("pin");
  await expect(agent.toolbox.removePack(toolPacks[0].use)).rejects.toThrow(/comes with this program/);
});

it("loads a pack once that both settings files name, and removes it from one of them", async () => {
  const { agent, provider, warnings } = await open({ ...PACK, ...NAMED }, ["done"]);
  const path = join(agent.workspace, USE);
  await agent.toolbox.addPack(path, "user");
  await resultsOf(await agent.openSession(), "go");
  expect(textOf(provider.requests[0]).match(/in cents/g)).toHaveLength(1);
  expect((await agent.toolbox.packs()).map(({ status }) => status)).toEqual(["loaded", "loaded"]);
  await expect(agent.toolbox.removePack(USE, "user")).rejects.toThrow("in the user's settings");
  await agent.toolbox.removePack(USE, "project");
  expect(await agent.toolbox.packs()).toMatchObject([{ scope: "user", status: "loaded", tools: ["pin"] }]);
  expect(warnings()).toEqual([]);
});

it("does not save a pack whose tool clashes with that of a pack which had not loaded yet", async () => {
  const { agent } = await open({ ...PACK, ...NAMED, "pack/dist/copy.mjs": PACK["pack/dist/index.mjs"] }, []);
  await expect(agent.toolbox.addPack("./pack/dist/copy.mjs")).rejects.toThrow('There is a tool "pin" already');
  expect(await agent.toolbox.packs()).toMatchObject([{ use: USE, status: "loaded" }]);
});

it("warns of a misnamed hook, and leaves an extension's other members alone", async () => {
  const pack = 'export default { name: "p", extensions: [{ beforeToolCall() {}, afterCall() {}, price() {} }] };';
  const { agent, warnings } = await open({ "p.mjs": pack }, []);
  await agent.toolbox.addPack("./p.mjs");
  expect(warnings()).toEqual([expect.stringContaining('"beforeToolCall" is no hook')]);
});
