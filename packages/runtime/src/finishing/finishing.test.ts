import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../test/support/scripted-agent.js";

const writing = (path, content = "1\n") => calling("write_file", { path, content });
const running = (command) => calling("run_shell", { command });
const MANIFEST = { "package.json": '{"scripts": {"test": "node test.js"}}' };

async function start(steps, { files = {}, user = {}, maxIterations, ...settings } = {}) {
  const workspace = scratch(files);
  const folders = { configDir: scratch({ "settings.json": JSON.stringify(user) }), dataDir: scratch() };
  const { agent, provider, warnings } = await scriptedAgent(workspace, steps, { ...folders, env: {}, maxIterations });
  const session = await agent.openSession({ mode: "auto", ...settings });
  const turn = async () => {
    await resultsOf(session, "Go.");
    return (await session.history(0)).findLast(({ type }) => type === "turn_end").status;
  };
  const told = () => provider.requests.at(-1).messages.map(({ content }) => content);
  const notices = async () => (await session.history(0)).flatMap(({ type, text }) => (type === "notice" ? text : []));
  return { agent, workspace, session, turn, told, notices, warnings };
}

describe("the check", () => {
  it("goes back to the model until it passes", async () => {
    const steps = [writing("a.txt"), "Done.", writing("b.txt"), "Done now."];
    const { turn, told, notices } = await start(steps, { user: { check: "cat b.txt" } });
    expect(await turn()).toBe("completed");
    expect(told()).toContainEqual(expect.stringMatching(/check failed.*\$ cat b\.txt.*No such file/s));
    expect((await notices()).at(-1)).toBe("The check passed.");
  });

  it("goes back three times, then fails the turn and keeps the changes", async () => {
    const steps = [writing("a.txt"), ...Array(4).fill("Done.")];
    const { turn, notices, workspace } = await start(steps, { check: "echo run >> runs; exit 3" });
    expect(await turn()).toBe("failed");
    expect((await notices()).at(-1)).toContain("The check still fails");
    expect([readFileSync(join(workspace, "runs"), "utf8"), existsSync(join(workspace, "a.txt"))]).toEqual([
      "run\n".repeat(4),
      true,
    ]);
  });

  it.each([
    ["an answer", [], false],
    ["a command that changes nothing", [running("ls")], false],
    ["an edit that failed", [calling("replace_in_file", { path: "no.txt", old: "a", new: "b" })], false],
    ["a command that writes", [running("echo 1 > a.txt")], true],
  ])("after %s", async (_, steps, runs) => {
    const { turn, workspace } = await start([...steps, "Done."], { check: "touch checked" });
    expect([await turn(), existsSync(join(workspace, "checked"))]).toEqual(["completed", runs]);
  });

  it("runs in the workspace wherever the shell is, and undo takes back what it changed", async () => {
    const steps = [running("mkdir sub; cd sub; touch a"), "Done."];
    const { turn, workspace, session } = await start(steps, { check: "touch formatted", user: { check: "false" } });
    expect([await turn(), existsSync(join(workspace, "formatted"))]).toEqual(["completed", true]);
    await session.undo();
    expect(existsSync(join(workspace, "formatted"))).toBe(false);
  });

  it("ends at an interrupt", async () => {
    const { session, turn, workspace } = await start([writing("a.txt"), "Done."], { check: "touch on; sleep 600" });
    const ended = turn();
    await expect.poll(() => existsSync(join(workspace, "on"))).toBe(true);
    await session.send({ type: "interrupt" });
    expect(await ended).toBe("interrupted");
  });

  it("stays owed after a turn that it failed, until it passes", async () => {
    const steps = [writing("a.txt"), ...Array(4).fill("Done."), "Because.", running("ls"), "Done.", "Welcome."];
    const { turn, notices, workspace } = await start(steps, { check: "cat b.txt" });
    expect([await turn(), await turn()]).toEqual(["failed", "completed"]);
    expect((await notices()).at(-1)).toBe("Earlier changes have not passed the check: cat b.txt");
    writeFileSync(join(workspace, "b.txt"), "");
    expect([await turn(), await turn()]).toEqual(["completed", "completed"]);
    expect((await notices()).at(-1)).toBe("The check passed.");
  });

  it("of the settings is off in a session whose own is empty", async () => {
    const { turn, notices } = await start([writing("a.txt"), "Done."], { check: "", user: { check: "false" } });
    expect([await turn(), await notices()]).toEqual(["completed", []]);
  });

  it("of a project runs only with trust", async () => {
    const files = { ".agent/settings.json": '{"check": "touch checked"}' };
    const { agent, turn, workspace, warnings } = await start([writing("a"), "Done.", writing("b"), "Done."], { files });
    await turn();
    expect([existsSync(join(workspace, "checked")), warnings()]).toEqual([false, [expect.stringContaining("check")]]);
    await agent.trust.grant(agent.trust.pending());
    await turn();
    expect(existsSync(join(workspace, "checked"))).toBe(true);
  });
});

describe("the reminder to test", () => {
  it.each([
    [MANIFEST, "`npm test`"],
    [{ "AGENTS.md": "Test with ./t.sh" }, "as AGENTS.md says"],
  ])("comes once, going by %j", async (files, how) => {
    const { turn, told } = await start([writing("a.js"), "Done.", writing("b.js"), "Done again."], { files });
    expect(await turn()).toBe("completed");
    expect(told().filter((text) => text.includes("have run nothing"))).toEqual([expect.stringContaining(how)]);
  });

  it.each([
    ["a command ran after the edit", [writing("a.js"), running("true")], { files: MANIFEST }],
    ["no code was changed", [writing("a.md")], { files: MANIFEST }],
    ["the project names no test", [writing("a.js")], { files: { "AGENTS.md": "Be brief." } }],
    ["the command would ask", [writing("a.js")], { files: MANIFEST, mode: "interactive", allow: ["tool:write_file"] }],
    ["no request is left", [writing("a.js")], { files: MANIFEST, maxIterations: 2 }],
    ["there is a check", [writing("a.js")], { files: MANIFEST, check: "true" }],
  ])("stays away if %s", async (_, steps, options) => {
    const { turn, told } = await start([...steps, "Done."], options);
    expect(await turn()).toBe("completed");
    expect(told().join()).not.toContain("have run nothing");
  });
});
