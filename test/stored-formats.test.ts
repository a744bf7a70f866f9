import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { createAgent } from "@zq/runtime";
import { expect, it, onTestFinished } from "vitest";
import { scratch } from "./support/scratch.js";
import { resultsOf, scriptedAgent, textOf } from "./support/scripted-agent.js";

// What the first release stored. Never change these files: a new format gets a new folder beside them.
const V1 = "test/fixtures/v1";

/** A copy of the fixture, with the workspace's path, and the names that derive from it, moved to a scratch folder. */
function stored() {
  const root = scratch();
  const workspace = scratch();
  const hash = (path) => createHash("sha256").update(path).digest("hex");
  const [before, after] = [hash("/fixture/workspace"), hash(workspace)];
  for (const entry of readdirSync(V1, { recursive: true, withFileTypes: true }).filter((found) => found.isFile())) {
    const path = relative(V1, join(entry.parentPath, entry.name));
    const name = path
      .replace(before.slice(0, 16), after.slice(0, 16))
      .replace(`workspace-${before.slice(0, 12)}`, `${basename(workspace).toLowerCase()}-${after.slice(0, 12)}`);
    const target = path.startsWith("workspace") ? join(workspace, relative("workspace", path)) : join(root, name);
    const bytes = readFileSync(join(V1, path));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, /\.jsonl?$/.test(path) ? String(bytes).replaceAll("/fixture/workspace", workspace) : bytes);
    chmodSync(target, 0o644);
  }
  return { workspace, configDir: join(root, "config"), dataDir: join(root, "data"), env: {} };
}

it("opens a version-1 config folder and .agent folder whole", async () => {
  const agent = await createAgent(stored());
  onTestFinished(() => agent.close());
  expect(agent.connection.require()).toMatchObject({ source: "saved", model: "m1", reasoningEffort: "high" });
  expect(agent.connection.keyFor("https://models.example/v1")).toBe("sk-fixture-0123456789");
  expect(agent.agents.get("reviewer")).toMatchObject({ prompt: "Review the change.", model: "m2" });
  expect(agent.mcp.list()).toMatchObject([{ name: "tracker", status: "idle" }]);
  expect(
    agent.permissions
      .list()
      .map(({ value }) => value)
      .sort(),
  ).toEqual(["git push", "npm test"]);
  expect(await agent.skills.list()).toMatchObject([{ name: "release" }]);
  expect(await agent.memory.list()).toMatchObject([{ text: "The notes are in English." }]);
  const tools = (await agent.toolbox.list()).filter(({ command, enabled }) => command || !enabled);
  expect(tools).toMatchObject([{ name: "web_search" }, { name: "count", command: "wc -l {file}" }]);
  expect([agent.trust.pending(), agent.warnings.list()]).toEqual([[], []]);
});

it("resumes a version-1 session at its pending approval, and undoes its earlier turn", async () => {
  const options = stored();
  const { agent, provider } = await scriptedAgent(options.workspace, ["Added."], options);
  const [{ id, title }] = await agent.listSessions();
  const session = await agent.openSession({ id });
  expect([title, session.status, session.state.settings.grantedTools]).toEqual([
    "Look around",
    "waiting",
    ["replace_in_file"],
  ]);

  await resultsOf(session, { type: "answer", requestId: session.pending[0].id, answer: { decision: "allow" } });
  const notes = () => readFileSync(join(options.workspace, "notes.txt"), "utf8");
  expect(notes()).toBe("two\nthree\n");
  expect(textOf(provider.requests[0])).toContain("Summary: a todo and a memory were saved.");
  expect(textOf(provider.requests[0])).not.toContain("A turn to take back");

  await agent.checkpoints.undo(session);
  await agent.checkpoints.undo(session);
  expect(notes()).toBe("one\n");
});
