import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf, toolsOf } from "../../../../test/support/scripted-agent.js";

const withAgents = (agents, more = {}) => scratch({ ".agent/agents.json": JSON.stringify({ agents }), ...more });

it("switches prompt, model and tools together, and follows an edit at once", async () => {
  const { agent, provider } = await scriptedAgent(scratch(), ["1", "2", "3", "4"]);
  const session = await agent.openSession();
  await resultsOf(session, "a");
  await agent.agents.add({ name: "审查", prompt: "Review.", model: "small", tools: ["read_*", "grep"] });
  await session.send({ type: "update", changes: { agent: "审查" } });
  expect(session.state.settings.model).toBe("small");
  await resultsOf(session, "b");
  await agent.agents.edit("审查", { prompt: "Review hard.", model: "large", tools: ["!run_shell"] });
  await resultsOf(session, "c");
  await agent.agents.remove("审查");
  await resultsOf(session, "d");

  const [first, switched, edited, removed] = provider.requests;
  expect([switched.model, toolsOf(switched)]).toEqual(["small", ["grep", "read_file"]]);
  expect(switched.messages[0].content).toMatch(/^Review\./);
  expect(edited.messages[0].content).toMatch(/^Review hard\./);
  expect([edited.model, toolsOf(edited)]).toEqual(["large", toolsOf(first).filter((name) => name !== "run_shell")]);
  expect(removed.messages[0]).toEqual(first.messages[0]);
  expect(await session.history()).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining("any more") }),
  );
});

it("lets a model that the user chose win over the agent's", async () => {
  const { agent, provider } = await scriptedAgent(withAgents({ fast: { prompt: "Go.", model: "small" } }), ["1", "2"]);
  const session = await agent.openSession({ agent: "FAST", model: "mine" });
  await resultsOf(session, "a");
  await resultsOf(session, "b");
  expect(provider.requests.map(({ model }) => model)).toEqual(["mine", "mine"]);
  await expect(agent.openSession({ agent: "nope" })).rejects.toThrow("Use one of: code, cowork, fast.");
});

it("stores a changed built-in agent in the project, and brings the original back", async () => {
  const { agents } = (await scriptedAgent(scratch())).agent;
  const original = agents.get("code");
  await agents.edit("code", { prompt: "Mine." });
  expect(agents.get("code")).toMatchObject({ prompt: "Mine.", source: "project" });
  await agents.remove("code");
  expect(agents.get("code")).toEqual(original);
  await expect(agents.remove("code")).rejects.toThrow("built in");
  await expect(agents.add({ name: "Code", prompt: "x" })).rejects.toMatchObject({ code: "agent_exists" });
  await expect(agents.add({ name: "a b", prompt: "x" })).rejects.toThrow("not a valid name");
});

it("keeps comments, unknown keys and the additions of another instance", async () => {
  const text = '\uFEFF{\r\n// ours\r\n"agents": { "a-b": { "prompt": "A", "colour": 1, }, "bad": { "prompt": 5 } } }';
  const workspace = scratch({ ".agent/agents.json": text });
  const [one, two] = [await scriptedAgent(workspace), await scriptedAgent(workspace)];
  await Promise.all([one.agent.agents.edit("a-b", { prompt: "B" }), two.agent.agents.add({ name: "ab", prompt: "C" })]);
  expect(one.agent.agents.list().slice(2)).toMatchObject([{ prompt: "B" }, { prompt: "C" }]);
  expect(readFileSync(join(workspace, ".agent/agents.json"), "utf8")).toMatch(/\/\/ ours[\s\S]*"colour": 1/);
  expect(one.warnings()).toContainEqual(expect.stringContaining('line 3: "prompt" must be text'));
});

it("never overwrites a malformed file", async () => {
  const workspace = scratch({ ".agent/agents.json": "{\n oops" });
  const { agent } = await scriptedAgent(workspace);
  await expect(agent.agents.add({ name: "a", prompt: "x" })).rejects.toThrow("agents.json, line 2");
  expect(readFileSync(join(workspace, ".agent/agents.json"), "utf8")).toBe("{\n oops");
});

it("neither misreads nor rewrites a file in a legacy encoding", async () => {
  const bytes = Buffer.from('{ "agents": {\n"a": { "prompt": "café" } } }', "latin1");
  const workspace = scratch({ ".agent/agents.json": bytes });
  const { agent } = await scriptedAgent(workspace);
  expect(agent.agents.get("a")).toBeUndefined();
  await expect(agent.agents.add({ name: "b", prompt: "x" })).rejects.toThrow("line 2: this is not UTF-8");
  expect(readFileSync(join(workspace, ".agent/agents.json"))).toEqual(bytes);
});

describe("subagents", () => {
  const writer = { prompt: "You write.", model: "small", tools: ["write_file"] };
  const spawn = (task) => ({ name: "spawn_subagent", arguments: { agent: "writer", task } });
  const write = calling("write_file", { path: "a.txt", content: "hi" });

  it("asks at the root, and goes on in another process", async () => {
    const workspace = withAgents({ writer }, { "AGENTS.md": "Use tabs." });
    const before = await scriptedAgent(workspace, [calling("list_subagents"), { toolCalls: [spawn("go")] }, write]);
    const first = await before.agent.openSession();
    expect((await resultsOf(first, "do it"))[0].content).toContain("writer: You write.");
    const [request] = first.pending;
    expect(request).toMatchObject({ name: "write_file", subagent: "writer" });
    const child = before.provider.requests[2];
    expect([child.model, toolsOf(child)]).toEqual(["small", ["write_file"]]);
    expect(textOf(child)).toContain("Use tabs.");
    await before.agent.close();

    const after = await scriptedAgent(workspace, ["written", "done"]);
    const session = await after.agent.openSession({ id: first.id });
    const results = await resultsOf(session, { type: "answer", requestId: request.id, answer: { decision: "allow" } });
    expect(results).toMatchObject([{ success: true, content: "written" }]);
    expect(readFileSync(join(workspace, "a.txt"), "utf8")).toBe("hi");
  });

  it("is as read-only as its parent in plan mode", async () => {
    const steps = [{ toolCalls: [spawn("go")] }, write, (request) => request.messages.at(-1).content, "done"];
    const { agent, provider } = await scriptedAgent(withAgents({ writer }), steps);
    const [result] = await resultsOf(await agent.openSession({ mode: "plan" }), "do it");
    expect(result.content).toContain("Denied (mode:plan)");
    expect(provider.requests.slice(0, 2).map((request) => textOf(request).includes("propose_plan"))).toEqual([
      true,
      false,
    ]);
  });

  it("uses its own connection, or else its parent's, and explores with a cheap model", async () => {
    const workspace = withAgents({ writer: { prompt: "You write.", connection: "local" } });
    const explore = calling("explore", { task: "look" });
    const { agent, provider } = await scriptedAgent(workspace, [
      { toolCalls: [spawn("a")] },
      "1",
      explore,
      "2",
      "3",
      "4",
    ]);
    const session = await agent.openSession({ connection: "cloud", model: "large", effort: "high" });
    await resultsOf(session, "do it");
    await session.send({ type: "update", changes: { agent: "writer" } });
    await resultsOf(session, "go on");
    const choices = provider.requests.map(({ connection, model, effort, cheap }) => [connection, model, effort, cheap]);
    expect(choices[1]).toEqual(["local", undefined, "high", undefined]);
    expect(choices[3]).toEqual(["cloud", "large", "high", true]);
    expect(choices[5]).toEqual(["local", undefined, "high", undefined]);
  });

  it("runs several at once", async () => {
    let release = (_text) => undefined;
    const second = new Promise((resolve) => {
      release = resolve;
    });
    const steps = [{ toolCalls: [spawn("a"), spawn("b")] }, () => second, () => release("one") ?? "two", "done"];
    const { agent } = await scriptedAgent(withAgents({ writer }), steps);
    const results = await resultsOf(await agent.openSession(), "do it");
    expect(results.map(({ content }) => content).sort()).toEqual(["one", "two"]);
  });
});
