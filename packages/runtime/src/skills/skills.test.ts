import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf, toolsOf } from "../../../../test/support/scripted-agent.js";
import { readSkill } from "./read-skill.js";

const skill = (name, description) => `---\nname: ${name}\ndescription: ${description}\n---\nSteps of ${name}`;
async function read(text) {
  const { item } = await readSkill(join(scratch({ "pdf/SKILL.md": text }), "pdf/SKILL.md"), { source: "user" });
  return { name: item.skill.name, description: item.skill.description, body: item.body };
}

it("shows names and descriptions, loads a body on request, and lends the folder for reading", async () => {
  const home = scratch({
    ".agents/skills/pdf/SKILL.md": skill("pdf", "Fill forms"),
    ".agents/skills/pdf/a.txt": "more",
  });
  const configDir = scratch({ "skills/ship/SKILL.md": skill("ship", "The user's") });
  const workspace = scratch({ ".agents/skills/ship/SKILL.md": skill("ship", "The project's") });
  const path = join(home, ".agents/skills/pdf/a.txt");
  const steps = [
    calling("skill", { name: "PDF" }),
    calling("read_file", { path }),
    calling("write_file", { path, content: "" }),
    calling("skill", { name: "../x" }),
    "ok",
  ];
  const { agent, provider } = await scriptedAgent(workspace, steps, { configDir, env: { HOME: home } });
  const results = await resultsOf(await agent.openSession({ mode: "auto" }), "go");
  expect(textOf(provider.requests[0])).toContain("- pdf: Fill forms\n- ship: The project's");
  expect(textOf(provider.requests[0])).not.toContain("Steps of");
  expect(results.map(({ content }) => content)).toEqual(
    ["Steps of pdf", "more", "Denied (roots)", "Use one of: pdf, ship."].map((text) => expect.stringContaining(text)),
  );
});

it("offers the tool only once there is a skill", async () => {
  const workspace = scratch({ ".agent/skills/bad/SKILL.md": "no header" });
  const { agent, provider, warnings } = await scriptedAgent(workspace, ["1", "2"], {
    env: { HOME: scratch() },
    dataDir: scratch(),
    configDir: scratch(),
  });
  const session = await agent.openSession();
  await resultsOf(session, "a");
  mkdirSync(join(workspace, ".agent/skills/new"));
  writeFileSync(join(workspace, ".agent/skills/new/SKILL.md"), skill("new", "New"));
  await resultsOf(session, "b");
  expect(provider.requests.map((request) => toolsOf(request).includes("skill"))).toEqual([false, true]);
  expect(warnings()).toEqual([expect.stringContaining("bad/SKILL.md, line 1")]);
});

it.each([
  "\uFEFF---\r\nname: pdf\r\ndescription: 'Use when: forms'\r\n---\r\nBody\r\n",
  "\n--- \nName: pdf\nDescription: Use when: forms\n--- \n\nBody",
  "---\n# a note\ndescription: >\n  Use when:\n  forms\nmetadata:\n  version: 1\n---\nBody",
  "---\nname:\u00a0pdf\ndescription:\u00a0Use\u00a0when: forms\n---\nBody",
  "---\ndescription: Use when:\n  forms\nargument-hint: [a] [b]\nx: {{\nx: *y\nhooks:\n\t- : :\n---\nBody",
  Buffer.from("\uFEFF---\nname: pdf\ndescription: Use when: forms\n---\nBody", "utf16le"),
])("reads a header as people write it (%#)", async (text) => {
  expect(await read(text)).toEqual({ name: "pdf", description: "Use when: forms", body: "Body" });
});

it.each([
  ["---\nname: a\n", "line 1: the header has no end"],
  ["---\nname: a\n---\n", 'no "description"'],
  ["---\nname: a\nname: b\n---\n", 'line 3: "name" is given twice'],
  ["---\nname: a\ndescription forms\n---\n", "line 3: this is no field"],
  ["---\ndescription: a\ndisable-model-invocation: maybe\n---\n", "line 3: .* must be true or false"],
])("names what is wrong with %j", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(new RegExp(cause));
});
