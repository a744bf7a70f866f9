import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineTool } from "@zq/core";
import { ScriptedProvider } from "@zq/testing";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { createAgent, FileSessionStore } from "../index.js";

const mark = (name) => ({ id: name, name: "mark", arguments: { name } });
const read = (id) => ({ id, name: "read_file", arguments: { path: "a.txt" } });
const ROOT = [
  { toolCalls: [read("r1"), read("r2"), mark("first"), read("r3"), mark("refused")] },
  { toolCalls: [{ id: "sub", name: "delegate" }, mark("last")] },
  { text: "Done." },
];
const CHILD = [{ toolCalls: [mark("child")] }, { text: "Child done." }];

/** Answers by the history, so that a request which is sent again gets the same reply. */
const provider = {
  stream(request) {
    const script = request.messages[0].content === "child" ? CHILD : ROOT;
    const asked = request.messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
    expect(request.messages.flatMap(({ tool_call_id }) => tool_call_id ?? [])).toEqual(asked);
    return new ScriptedProvider([script[request.messages.filter(({ role }) => role === "assistant").length]]).stream(
      request,
    );
  },
};

/** A store whose process "dies" right after its nth append: that one is on disk, and nothing else happens. */
function dyingStore(dataDir, appends) {
  const store = new FileSessionStore(dataDir);
  const dying = (journal) => ({
    read: (afterSeq) => journal.read(afterSeq),
    async append(...args) {
      if (appends.left-- > 0) await journal.append(...args);
      if (appends.left <= 0) throw new Error("killed");
    },
  });
  return {
    has: (id) => store.has(id),
    list: (...args) => store.list(...args),
    async open(...args) {
      const { journal, subagentJournal, close } = await store.open(...args);
      return { journal: dying(journal), subagentJournal: (id) => dying(subagentJournal(id)), close };
    },
  };
}

async function runUntilKilled(workspace, dataDir, appends) {
  const tools = [
    defineTool({
      name: "mark",
      description: "",
      parameters: { type: "object" },
      execute: ({ name }) => appendFileSync(join(workspace, "effects"), `${name}\n`) ?? "marked",
    }),
    defineTool({
      name: "delegate",
      description: "",
      parameters: { type: "object" },
      risk: "read",
      execute: (_, context) =>
        context.runSubagent({ name: "child", task: "go", systemPrompt: "child", filter: () => true }),
    }),
  ];
  const agent = await createAgent({ workspace, dataDir, provider, tools, store: dyingStore(dataDir, appends) });
  try {
    const session = await agent.openSession({ id: (await agent.listSessions())[0]?.id });
    await session.send({ type: "message", text: "go", messageId: "once" });
    for (await session.settled(); session.pending.length > 0 && appends.left > 0; await session.settled()) {
      const [{ id, arguments: args }] = session.pending;
      await session.send({
        type: "answer",
        requestId: id,
        answer: { decision: args.name === "refused" ? "deny" : "allow" },
      });
    }
    return await session.history();
  } catch (error) {
    if (error.message !== "killed") throw error;
  } finally {
    await agent.close();
  }
}

it("repeats no effect and loses no result or request, whichever append is the last", async () => {
  const counter = { left: 1000 };
  await runUntilKilled(scratch({ "a.txt": "a" }), scratch(), counter);
  const total = 1000 - counter.left;
  expect(total).toBeGreaterThan(30);

  for (let last = 1; last <= total; last++) {
    const [workspace, dataDir] = [scratch({ "a.txt": "a" }), scratch()];
    await runUntilKilled(workspace, dataDir, { left: last });
    const events = await runUntilKilled(workspace, dataDir, { left: 1000 });
    const of = (type) => events.filter((event) => event.type === type);

    expect(events.at(-1), `after append ${last}`).toMatchObject({ type: "turn_end", status: "completed" });
    expect(of("turn_start")).toHaveLength(1);
    expect(
      of("tool_finished")
        .map(({ callId }) => callId)
        .sort(),
    ).toEqual(["first", "last", "r1", "r2", "r3", "refused", "sub"]);
    expect(of("request_opened").map(({ request }) => request.arguments.name)).toEqual([
      "first",
      "refused",
      "child",
      "last",
    ]);
    expect(of("request_closed").map(({ answer }) => answer.decision)).toEqual(["allow", "deny", "allow", "allow"]);

    const path = join(workspace, "effects");
    const effects = existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : [];
    const unknown = of("tool_finished").filter(({ result }) => result.content.startsWith("Outcome unknown"));
    // An effect of unknown outcome has run once or not at all.
    const skipped = unknown.map(({ callId }) => callId).filter((name) => !effects.includes(name));
    const expected = ["first", "last"].filter((name) => !skipped.includes(name));
    expect(effects.filter((name) => name !== "child")).toEqual(expected);
    expect(effects.filter((name) => name === "child").length).toBeLessThanOrEqual(1);
  }
});
