import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineTool, ErrorNotebook, ToolErrorTracker } from "@zq/core";
import { FileSessionStore, probeSandbox } from "@zq/runtime";
import { describe, expect, it } from "vitest";
import { needs } from "../../../../test/support/needs.js";
import { git, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../test/support/scripted-agent.js";

const shell = (command) => calling("run_shell", { command });

async function start(root, steps, options = {}, settings = {}) {
  const dataDir = options.dataDir ?? scratch();
  const { agent, ...rest } = await scriptedAgent(root, [...steps, "Done."], { ...options, dataDir });
  const session = await agent.openSession({ mode: "auto", ...settings });
  const journal = join(dataDir, "sessions", session.id, "journal.jsonl");
  return { agent, session, dataDir, journal, read: (path) => readFileSync(join(root, path), "utf8"), ...rest };
}

describe("redaction", () => {
  const write = (content) => calling("write_file", { path: "f", content });

  it("takes no ordinary word for a secret", async () => {
    const server = { command: "true", env: { PGPASSWORD: "postgres" } };
    const root = scratch({ ".agent/mcp.json": JSON.stringify({ mcpServers: { db: server } }) });
    const { session, read } = await start(root, [write("image: postgres:16"), shell("cat f # postgres")], {
      trust: true,
    });
    expect([(await resultsOf(session, "Go"))[1].content, read("f")]).toEqual([
      "image: postgres:16",
      "image: postgres:16",
    ]);
  });

  it("runs a call as it was sent or refuses it, and stores no key", async () => {
    const key = "pw-0123456789";
    const { session, read, journal } = await start(scratch(), [write(key), shell(`echo ${key} > g`)], {
      secrets: [key],
    });
    expect(await resultsOf(session, "Go")).toMatchObject([
      { success: true },
      { content: expect.stringContaining("Not run") },
    ]);
    expect([read("f"), readFileSync(journal, "utf8").includes(key)]).toEqual([key, false]);
  });

  it("refuses such a call in a process that never saw the key", async () => {
    const [root, options] = [scratch(), { secrets: ["pw-0123456789"], dataDir: scratch() }];
    const first = await start(root, [write("pw-0123456789")], options, { mode: "interactive" });
    await resultsOf(first.session, "Go");
    await first.agent.close();
    const { session } = await start(root, [], options, { id: first.session.id });
    await resultsOf(session, { type: "answer", requestId: session.pending[0].id, answer: { decision: "allow" } });
    expect(existsSync(join(root, "f"))).toBe(false);
  });

  it("leaves an entry's structure alone", async () => {
    const root = scratch();
    const options = { secrets: ["assistant", "completed", "write_file", "situation", root], dataDir: scratch() };
    const first = await start(root, [write("a")], options);
    await resultsOf(first.session, "Go, assistant");
    await first.agent.close();
    const { session, read } = await start(root, [], options, { id: first.session.id });
    expect([session.state.lastStatus, session.state.conversation.turns[0].text, read("f")]).toEqual([
      "completed",
      "Go, [redacted]",
      "a",
    ]);
  });
});

describe("rules", () => {
  it.each([
    '{ "permissions": { "deny": ["rm"] } "lang": "en" }',
    '{ "permissions": { "deny": ["rm && x"] } }',
    '{ "permissions": { "deny": "rm" } }',
    '{ "permissions": { "denied": ["rm"] } }',
    '{ "deny": ["rm"] }',
  ])("stop side effects until %s is mended", async (text) => {
    const root = scratch({ ".agent/settings.json": text, a: "a" });
    const { session } = await start(root, [shell("rm a"), calling("read_file", { path: "a" }), "Stuck.", shell("ls")]);
    expect(await resultsOf(session, "Go")).toMatchObject([
      { content: expect.stringMatching(/settings.json, line 1/) },
      { success: true },
    ]);
    writeFileSync(join(root, ".agent/settings.json"), "{}");
    expect(await resultsOf(session, "Again")).toMatchObject([{ success: true }]);
  });

  it("follow the shell's folder from call to call", async () => {
    const root = scratch({ "config/prod.json": "a" });
    const { session, read } = await start(
      root,
      [shell("cd config"), shell("echo x > prod.json")],
      {},
      { deny: ["path:config/prod.json"] },
    );
    expect([(await resultsOf(session, "Go"))[1].errorCode, read("config/prod.json")]).toEqual(["APPROVAL_DENIED", "a"]);
  });
});

describe.runIf(needs("a sandbox", probeSandbox().available))("the sandbox", () => {
  const identity = "-c user.name=a -c user.email=a@example.com";

  it("hides what a rule denies", async () => {
    const root = scratch({ "sub/.env": "secret", "keys/a": "secret", open: "secret" });
    const { session } = await start(
      root,
      [shell("grep -rs secret .; true")],
      {},
      { sandbox: true, deny: ["path:.env", "path:keys/**"] },
    );
    expect((await resultsOf(session, "Go"))[0].content).toBe("./open:secret\n");
  });

  it.each([{}, { ".agent/settings.json": "{}" }])("lets git tidy up beside %j", async (files) => {
    const root = scratchRepository({ a: "a" });
    cpSync(scratch({ new: "", ...files }), root, { recursive: true });
    git(root, "worktree", "add", "-q", "tree");
    const commands = ["git worktree remove tree", `git ${identity} stash -u`, "git stash pop", "git clean -fd"];
    const { session } = await start(root, commands.map(shell), {}, { sandbox: true });
    expect((await resultsOf(session, "Go")).filter(({ success }) => !success)).toEqual([]);
    expect(["new", "tree", ".git/worktrees/tree"].filter((path) => existsSync(join(root, path)))).toEqual([]);
  });

  it("gives build tools a cache that they can write", async () => {
    const { session } = await start(
      scratch(),
      [shell('mkdir -p "$GOCACHE" && touch "$GOCACHE/a"')],
      {},
      { sandbox: true },
    );
    expect(await resultsOf(session, "Go")).toMatchObject([{ success: true }]);
  });
});

describe("the engine", () => {
  it.each(["aborted", "something_new"])("takes the finish reason %s for a cut", async (finishReason) => {
    const root = scratch();
    const { session } = await start(root, [{ ...shell("touch a"), finishReason }]);
    expect([(await resultsOf(session, "Go"))[0].content, existsSync(join(root, "a"))]).toEqual([
      expect.stringContaining("was cut"),
      false,
    ]);
  });

  it("goes on past a listener that throws, and says so once", async () => {
    const { session } = await start(scratch(), [shell("echo a")]);
    const notices = [];
    session.onEvent(() => {
      throw new Error("Broken");
    });
    session.onEvent((event) => event.type === "notice" && notices.push(event.text));
    expect([(await resultsOf(session, "Go"))[0].content, session.state.lastStatus, notices]).toEqual([
      "a\n",
      "completed",
      [expect.stringContaining("Broken")],
    ]);
  });

  it("lets a read wait for the subagent before it", async () => {
    const calls = [calling("spawn_subagent", { agent: "code", task: "Edit" }), calling("read_file", { path: "a" })];
    const steps = [{ toolCalls: calls.flatMap(({ toolCalls }) => toolCalls) }, shell("echo new > a"), "Edited."];
    const { session } = await start(scratch({ a: "old" }), steps);
    expect((await resultsOf(session, "Go"))[1].content).toBe("1\tnew");
  });

  it("judges and runs the same parsed arguments", async () => {
    const seen = [];
    let count = 0;
    const validate = async ({ path }) => ({ value: { path: `${path}-${++count}` } });
    const parameters = { "~standard": { validate, jsonSchema: { input: () => ({ type: "object" }) } } };
    const targets = ({ path }) => [{ kind: "path", path: seen[seen.push(path) - 1], write: false }];
    const tool = defineTool({
      name: "look",
      description: "",
      risk: "read",
      parameters,
      targets,
      execute: ({ path }) => path,
    });
    const { session } = await start(scratch(), [calling("look", { path: "a" })], { tools: [tool] });
    expect([(await resultsOf(session, "Go"))[0].content, seen]).toEqual(["a-1", ["a-1"]]);
  });

  it.each([{ type: "interrupt" }, "Go on"])("names a killed subagent's unknown effects after %j", async (next) => {
    const [root, dataDir, copy] = [scratch(), scratch(), scratch()];
    // The data folder as it stands in mid-command is what a kill would leave.
    const steps = [
      calling("spawn_subagent", { agent: "code", task: "Work" }),
      shell(`cp -a ${dataDir}/. ${copy}`),
      "Worked.",
    ];
    const first = await start(root, steps, { dataDir });
    await resultsOf(first.session, "Go");
    await first.agent.close();
    rmSync(dataDir, { recursive: true });
    cpSync(copy, dataDir, { recursive: true, filter: (path) => !path.endsWith(".lock") });
    const { session } = await start(root, ["Worked."], { dataDir }, { id: first.session.id });
    expect((await resultsOf(session, next))[0].content).toMatch(/outcome is unknown.*\n- run_shell .*cp -a/);
  });

  it("saves no reasoning as a lesson", async () => {
    const errors = new ToolErrorTracker();
    errors.recordRecovery("a", errors.recordFailure("a", {}, "Failed", 1));
    const provider = {
      async *stream() {
        yield* [{ content: "Let me think." }, { wasReasoning: true, content: "Use pnpm." }];
      },
    };
    const store = { list: async () => [], save: async () => "" };
    expect((await new ErrorNotebook({ provider, store }).reflect(errors)).lesson).toBe("Use pnpm.");
  });
});

describe("stored sessions", () => {
  it("are listed under their new title", async () => {
    const { agent, session } = await start(scratch(), []);
    await resultsOf(session, "Old");
    await session.send({ type: "update", changes: { title: "New" } });
    expect(await agent.listSessions()).toMatchObject([{ title: "New" }]);
  });

  it("follow a renamed folder, with their memory and undo", async () => {
    const [parent, dataDir] = [scratch({ "old/a": "1" }), scratch()];
    const first = await start(join(parent, "old"), [shell("echo 2 > a"), calling("remember", { text: "A note" })], {
      dataDir,
    });
    await resultsOf(first.session, "Go");
    await first.agent.close();
    const root = join(parent, "new");
    renameSync(join(parent, "old"), root);
    const { agent, session, read } = await start(root, [], { dataDir }, { id: first.session.id });
    await agent.checkpoints.undo(session);
    expect([read("a"), await agent.memory.list(), await agent.listSessions()]).toMatchObject([
      "1",
      [{ text: "A note" }],
      [{ id: session.id }],
    ]);
    expect(await new FileSessionStore(dataDir).workspaceOf(session.id)).toBe(root);
  });

  it("fail when their folder is deleted in mid-turn", async () => {
    const dataDir = scratch();
    const { session } = await start(scratch(), [shell(`rm -rf ${dataDir}`)], { dataDir });
    const events = [];
    session.onEvent((event) => events.push(event));
    await session.send({ type: "message", text: "Go" });
    await session.settled();
    expect(events.slice(-2)).toMatchObject([{ text: expect.stringContaining("was deleted") }, { status: "failed" }]);
  });

  it("name the line of an entry with a wrong field", async () => {
    const root = scratch();
    const { agent, session, journal, dataDir } = await start(root, []);
    await resultsOf(session, "Go");
    await agent.close();
    const lines = readFileSync(journal, "utf8").replace('"toolCalls"', '"calls"').split("\n");
    writeFileSync(journal, lines.join("\n"));
    const line = lines.findIndex((text) => text.includes('"calls"')) + 1;
    await expect(start(root, [], { dataDir }, { id: session.id })).rejects.toThrow(
      `${journal}, line ${line}: this entry is damaged: its "toolCalls"`,
    );
  });
});
