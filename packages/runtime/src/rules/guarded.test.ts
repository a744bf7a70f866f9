import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { needs } from "../../../../test/support/needs.js";
import { git, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../test/support/scripted-agent.js";
import { createTenantSpawn, probeSandbox } from "../index.js";

afterEach(() => vi.unstubAllEnvs());

const shell = (command, more = {}) => calling("run_shell", { command, ...more });
const write = (path) => calling("write_file", { path, content: "made\n" });
const configured = (settings) => ({ configDir: scratch({ "settings.json": JSON.stringify(settings) }) });

/** Runs the steps and allows every card. Gives the cards, and the text of each result. */
async function play(workspace, steps, settings = {}, options = {}) {
  const opened = await scriptedAgent(workspace, [...steps, "Done."], options);
  const session = await opened.agent.openSession(settings);
  const results = await resultsOf(session, "Go.");
  const cards = [];
  for (let [card] = session.state.pending.values(); card; [card] = session.state.pending.values()) {
    cards.push(card);
    results.push(...(await resultsOf(session, { type: "answer", requestId: card.id, answer: { decision: "allow" } })));
  }
  return { ...opened, session, cards, contents: results.map(({ content }) => content) };
}

it("follows what earlier commands redefine in the shell", async () => {
  const lines = ["ls", 'export A=1 PATH="$PWD/bin:$PATH"; cat() { :; }', "ls", "cat", "shopt -s dotglob", "ls"];
  const { cards } = await play(
    scratch(),
    lines.map((line) => shell(line)),
    {},
    { readOnlyCommands: true },
  );
  expect(cards.map((card) => card.arguments.command)).toEqual([lines[1], "cat", lines[4], "ls"]);
});

it("lets the user's or the project's settings make every command ask", async () => {
  const off = { permissions: { readOnlyCommands: false } };
  const asks = async (workspace, options) => (await play(workspace, [shell("ls")], {}, options)).cards.length;
  expect(await asks(scratch(), {})).toBe(1);
  expect(await asks(scratch(), { readOnlyCommands: true, ...configured(off) })).toBe(1);
  expect(await asks(scratch({ ".agent/settings.json": JSON.stringify(off) }), { readOnlyCommands: true })).toBe(1);
});

it("starts new sessions in the mode of the settings, and in a project's once it is trusted", async () => {
  const workspace = scratch({ ".agent/settings.json": '{ "mode": "auto" }' });
  const { agent, session } = await play(workspace, [], {}, configured({ mode: " Plan " }));
  expect(session.state.settings.mode).toBe("plan");
  await session.close();
  await agent.trust.grant(agent.trust.pending());
  expect((await agent.openSession()).state.settings.mode).toBe("auto");
  expect((await agent.openSession({ id: session.id })).state.settings.mode).toBe("plan");
  const { warnings } = await play(scratch(), [], {}, configured({ mode: "yolo" }));
  expect(warnings().join()).toContain("must be one of discuss, plan, interactive, guarded, auto");
});

it("asks for commands where there is no sandbox, and says why", async () => {
  const { agent, warnings } = await scriptedAgent(scratch(), [write("a"), shell("touch b")]);
  vi.stubEnv("PATH", scratch());
  const session = await agent.openSession({ mode: "guarded" });
  await resultsOf(session, "Go.");
  expect([...session.state.pending.values()]).toMatchObject([{ name: "run_shell" }]);
  expect(warnings().join()).toMatch(/commands still ask.*bubblewrap/);
});

describe.runIf(needs("bubblewrap", probeSandbox().available))("guarded", () => {
  it("edits and runs unasked, and asks for the rest", async () => {
    const workspace = scratchRepository({ ".husky/pre-commit": "" });
    git(workspace, "config", "core.hooksPath", ".husky");
    const unasked = [write("a"), shell("cp a b && git add . && git status --short")];
    const asked = [write(".agent/x"), write(".claude/x"), write(".husky/pre-push"), shell("touch .git/x")];
    const { cards, contents } = await play(workspace, [...unasked, ...asked], { mode: "guarded" });
    expect(contents[1]).toContain("A  b");
    expect(cards.map(({ rule }) => rule)).toEqual(asked.map(() => "protected-path"));
  });

  it("leaves the sandbox for one approved command, whatever was granted, and keeps the shell", async () => {
    const far = join(scratch(), "far");
    const touch = `touch ${far}`;
    const steps = [
      shell("A=1; touch() { :; }; mkdir $(echo .)agent/x"),
      shell(touch, { unsandboxed: true }),
      shell(`echo $A; ls ${far}`),
    ];
    const { cards, contents } = await play(scratch(), steps, { mode: "guarded", grantedTools: ["run_shell"] });
    expect(contents[0]).toContain("unsandboxed: true");
    expect(cards).toMatchObject([{ rule: "unsandboxed", targets: [{ command: touch, unsandboxed: true }] }]);
    expect(existsSync(far)).toBe(true);
    expect(contents[2]).toMatch(/^1\nls: .*No such file/m);
  });

  it("has no way out in auto, nor for a tenant", async () => {
    const workspace = scratch();
    const steps = [shell("touch made", { unsandboxed: true })];
    const spawn = await createTenantSpawn({ roots: [{ path: workspace, writable: true }] });
    expect((await play(workspace, steps, { mode: "auto", sandbox: true })).contents[0]).toContain(
      "Denied (unsandboxed)",
    );
    expect((await play(workspace, steps, { mode: "guarded" }, { spawn })).contents[0]).toContain(
      "Denied (unsandboxed)",
    );
  });

  it("confines a command that was allowed just before the mode changed", async () => {
    const far = join(scratch(), "far");
    const beforeEffect = async () => void (await session.send({ type: "update", changes: { mode: "interactive" } }));
    const { agent } = await scriptedAgent(scratch(), [shell(`touch ${far}`), "Done."], {
      extensions: [{ beforeEffect }],
    });
    const session = await agent.openSession({ mode: "guarded" });
    expect((await resultsOf(session, "Go."))[0].content).toContain("No such file");
    expect(existsSync(far)).toBe(false);
  });

  it("keeps a build cache from one session to the next", async () => {
    const workspace = scratch({ "package.json": '{ "name": "a", "version": "1.0.0" }' });
    expect((await play(workspace, [shell("npm pack -s")], { mode: "guarded" })).contents).toEqual(["a-1.0.0.tgz\n"]);
    await play(workspace, [shell("mkdir -p $GOCACHE && echo kept > $GOCACHE/a")], { mode: "guarded" });
    await play(workspace, [shell("cp $GOCACHE/a .")], { mode: "guarded" });
    expect(readFileSync(join(workspace, "a"), "utf8")).toBe("kept\n");
  });
});
