import { join } from "node:path";
import { expect, it } from "vitest";
import { mcpServers } from "../../../../test/support/mcp-servers.js";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf, toolsOf } from "../../../../test/support/scripted-agent.js";

const DOCUMENT = "demo://resource/static/document/architecture.md";

function open(servers, steps, files = {}, options = {}) {
  const workspace = scratch({ ".mcp.json": JSON.stringify({ mcpServers: servers }), ...files });
  return scriptedAgent(workspace, steps, {
    configDir: scratch(),
    dataDir: scratch(),
    env: {},
    trust: true,
    ...options,
  });
}

it("tells the filesystem server the session's writable roots", async () => {
  const [granted, readOnly] = [scratch(), scratch()];
  const list = calling("mcp__fs__list_allowed_directories");
  const { agent } = await open({ fs: mcpServers.filesystem() }, [list, "done", list, "done"]);
  const roots = [
    { path: granted, writable: true },
    { path: readOnly, writable: false },
  ];
  const [wide] = await resultsOf(await agent.openSession({ mode: "auto", roots }), "go");
  expect(wide.content.split("\n").slice(1)).toEqual([agent.workspace, granted]);
  const [narrow] = await resultsOf(await agent.openSession({ mode: "auto" }), "go");
  expect(narrow.content.split("\n").slice(1)).toEqual([agent.workspace]);
});

it("brings the everything server's instructions, resources and prompts", async () => {
  const steps = ["1", "2", "3", calling("mcp__e__read_resource", { uri: DOCUMENT }), "4", "5"];
  const { agent, provider } = await open({ e: mcpServers.everything() }, steps, { "a.txt": "apples" });
  const session = await agent.openSession({ mode: "auto" });
  const last = () => provider.requests.at(-1).messages.findLast(({ role }) => role === "user").content;

  await resultsOf(session, '/mcp__e__args-prompt "New York" New York State');
  expect(textOf(provider.requests[0])).toContain("weather in New York, New York State");
  expect(textOf(provider.requests[0])).toMatch(/The MCP server e says this about its own tools:\n# Everything/);
  await resultsOf(session, "/mcp__e__args-prompt state=Texas Austin");
  expect(last()).toContain("weather in Austin, Texas");
  await expect(resultsOf(session, "/mcp__e__args-prompt")).rejects.toThrow(/city is missing.*<city> \[state\]/);
  await expect(resultsOf(session, "/mcp__e__arg")).rejects.toThrow(/no such prompt. It has: .*mcp__e__args-prompt/);

  expect(agent.mcp.resources()).toContain(`e:${DOCUMENT}`);
  await resultsOf(session, `Compare @a.txt with @e:${DOCUMENT}, and @e:demo://nothing.`);
  expect(last()).toMatch(/apples.*<attached resource="e:demo.*Architecture.*nothing">\nIt could not be read/s);
  expect((await session.history()).findLast(({ mentions }) => mentions).mentions).toEqual({
    attached: ["a.txt", `e:${DOCUMENT}`],
    skipped: ["e:demo://nothing"],
  });
  expect((await resultsOf(session, "read it"))[0].content).toContain("Architecture");

  await resultsOf(await agent.openSession({ deny: ["mcp__e"] }), `@e:${DOCUMENT}`);
  expect(textOf(provider.requests.at(-1))).not.toContain("<attached");
});

it("sends a prompt's image with the message, and says why a resource was not attached", async () => {
  const { agent } = await open({ w: mcpServers.many(1) }, ["1", "2"]);
  const session = await agent.openSession();
  await resultsOf(session, "/mcp__w__plan");
  await resultsOf(session, "@w:plan://1");
  const history = await session.history();
  expect(history.find(({ parts }) => parts).parts).toMatchObject([{ mimeType: "image/png" }]);
  expect(history.map(({ text }) => text)).toContain("@w:plan://1: The MCP server w offers no resources.");
});

it("adds under 3 KB for 300 tools, and keeps the prefix when one is used", async () => {
  const inner = { name: "mcp__w__look_up_217", arguments: { key: "k" } };
  const steps = [calling("find_tools", { query: "look_up_217" }), calling("call_tool", inner), "done"];
  const { agent, provider } = await open({ w: mcpServers.many(300) }, steps);
  const bare = await open({}, ["done"]);
  const results = await resultsOf(await agent.openSession({ mode: "auto" }), "go");
  await resultsOf(await bare.agent.openSession({ mode: "auto" }), "go");

  const size = ({ messages, tools }) => Buffer.byteLength(JSON.stringify([messages, tools]));
  expect(size(provider.requests[0]) - size(bare.provider.requests[0])).toBeLessThan(3000);
  expect(results[1].content).toBe("k of table 217");
  const [first, , third] = provider.requests;
  expect(third.tools).toEqual(first.tools);
  expect(third.messages.slice(0, first.messages.length)).toEqual(first.messages);
});

it("shows 40 tools, and keeps the instructions of a held-back server until it is found", async () => {
  const steps = ["1", "2", calling("find_tools", { query: "mcp__e__echo" }), "3"];
  const { agent, provider } = await open({ w: mcpServers.many(40) }, steps);
  const session = await agent.openSession();
  await resultsOf(session, "go");
  expect(toolsOf(provider.requests[0]).filter((name) => name.startsWith("mcp__"))).toHaveLength(40);
  await agent.mcp.add("e", mcpServers.everything());
  await resultsOf(session, "go");
  await resultsOf(session, "go");
  expect(toolsOf(provider.requests[1]).filter((name) => /^mcp__|find_tools/.test(name))).toEqual(["find_tools"]);
  expect(textOf(provider.requests[1])).toMatch(/behind find_tools.*\ne \(\d+\): echo, /);
  expect(provider.requests.map((request) => textOf(request).includes("says this"))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

it("runs a held-back call that was approved in a fresh process", async () => {
  const options = { dataDir: join(scratch(), "data"), configDir: scratch(), env: {}, trust: true };
  const inner = { name: "mcp__w__look_up_7", arguments: { key: "k" } };
  const first = await open({ w: mcpServers.many(50) }, [calling("call_tool", inner)], {}, options);
  const waiting = await first.agent.openSession();
  await resultsOf(waiting, "go");
  await first.agent.close();
  const { agent } = await scriptedAgent(first.agent.workspace, ["done"], options);
  const session = await agent.openSession({ id: waiting.id });
  const answer = { type: "answer", requestId: session.pending[0].id, answer: { decision: "allow" } };
  expect((await resultsOf(session, answer))[0].content).toBe("k of table 7");
});
