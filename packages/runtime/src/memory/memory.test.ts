import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf } from "../../../../test/support/scripted-agent.js";

it("carries a note to the project's later sessions, in a readable file without secrets", async () => {
  const workspace = scratch();
  const steps = [calling("remember", { name: "../Deploy Key", text: "Deploy with sk-very-secret" }), "1", "2"];
  const { agent, provider } = await scriptedAgent(workspace, steps, { secrets: ["sk-very-secret"] });
  await resultsOf(await agent.openSession({ mode: "auto" }), "a");
  await resultsOf(await agent.openSession(), "b");
  expect(provider.requests.map((request) => textOf(request).includes("- deploy-key: Deploy"))).toEqual([
    false,
    false,
    true,
  ]);
  expect(readdirSync(agent.memory.path)).toEqual(["deploy-key.md"]);
  expect(readFileSync(join(agent.memory.path, "deploy-key.md"), "utf8")).toMatch(/^Deploy with (?!sk-)/);
  expect(await (await scriptedAgent(scratch())).agent.memory.list()).toEqual([]);
  expect([await agent.memory.delete("../x"), await agent.memory.delete("deploy-key")]).toEqual([false, true]);
});

it("recalls by keywords, in Chinese too, and what a person wrote", async () => {
  const { agent } = await scriptedAgent(scratch());
  await agent.memory.save("Tests run with pnpm", "tests");
  await agent.memory.save("数据库迁移用 kysely", "db");
  writeFileSync(join(agent.memory.path, "My Note.md"), "\uFEFFRelease on Fridays\r\n");
  const recall = async (query) => (await agent.tools.execute("recall", { query })).content;
  expect(await recall("PNPM?")).toBe("## tests\nTests run with pnpm");
  expect(await recall("怎么迁移")).toBe("## db\n数据库迁移用 kysely");
  expect(await recall("friday")).toBe("## My Note\nRelease on Fridays");
  expect(await recall("zebra")).toMatch(/^No note matches/);
  await expect(agent.memory.save("x".repeat(10_001))).rejects.toMatchObject({ code: "invalid_note" });
});

const recovering = [
  calling("read_file", { path: "b" }),
  calling("read_file", { path: "a" }),
  calling("list_errors"),
  "ok",
];

it("lists a session's errors, and draws no lesson by default", async () => {
  const { agent, provider } = await scriptedAgent(scratch({ a: "x" }), recovering);
  expect((await resultsOf(await agent.openSession(), "go"))[2].content).toMatch(/read_file .*: unresolved/);
  provider.assertDone();
});

it("draws one lesson from a recovered failure, counts its tokens, and shows it later", async () => {
  const configDir = scratch({ "settings.json": '{ "errorNotebook": true }' });
  const steps = [...recovering, "List files before reading.", "later"];
  const { agent, provider } = await scriptedAgent(scratch({ a: "x" }), steps, { configDir });
  const session = await agent.openSession();
  await resultsOf(session, "go");
  expect(session.state.usage.input).toBe(50);
  await resultsOf(await agent.openSession(), "again");
  expect(textOf(provider.requests.at(-1))).toContain("- List files before reading.");
  provider.assertDone();
});
