import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { git, scratch, scratchRepository } from "../../../test/support/scratch.js";
import { hasTmux, lastMessage, openTerminal } from "./support/terminal.js";

const sessionsIn = async (cwd) =>
  (await runCli(["sessions", "--json"], { cwd })).stdout.split("\n").filter(Boolean).map(JSON.parse);
const write = (path) => call("write_file", { path, content: path });

describe.runIf(hasTmux)("in the terminal", () => {
  it("Esc Esc goes back to a message, and puts it in the editor", async () => {
    const { url, requests } = await endpoint([write("a"), "One.", write("b"), "Two.", "Three.", "Again."]);
    const tmux = await openTerminal({ url, args: ["--mode", "auto"], ready: "[auto]" });
    for (const [text, answer] of [
      ["first", "One."],
      ["second", "Two."],
      ["third", "Three."],
    ]) {
      await tmux.enter(text);
      await tmux.rest(answer);
    }
    await tmux.run("send-keys", "Escape", "Escape");
    await tmux.see(/→ third.*\n +second.*\n +first/);
    await tmux.press("Down", "Enter");
    await tmux.see(/delete +b/);
    await tmux.answer("[B] both", "b");
    await tmux.see("[auto][code] > second");
    expect(["a", "b"].map((name) => existsSync(join(tmux.cwd, name)))).toEqual([true, false]);
    await tmux.enter(" try");
    await tmux.rest("Again.");
    expect(lastMessage(requests.at(-1))).toBe("second try");
    expect(requests.at(-1).raw).not.toContain("Two.");
  });

  it("a bare --resume offers the sessions by name", async () => {
    const cwd = scratch();
    const { url } = await endpoint(["Apples.", "Pears."]);
    await runCli([], { cwd, url, input: "one\n/name fruit talk\n" });
    await runCli(["-p", "two"], { cwd, url });
    expect(await runCli(["-p", "x", "--resume"], { cwd, url })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("needs a session's id"),
    });
    const tmux = await openTerminal({ cwd, url, args: ["--resume"], ready: "fruit talk" });
    await tmux.enter("fruit");
    expect(await tmux.see("Resumed")).toContain("Apples.");
    expect(await sessionsIn(cwd)).toHaveLength(2);
  });
});

it("/fork and --fork go on in a copy, which can undo, and leave the original as it was", async () => {
  const cwd = scratch();
  const { url, requests } = await endpoint([write("a"), "One.", "Two.", "Three."]);
  await runCli(["--mode", "auto"], { cwd, url, input: "first\n/fork\nsecond\n" });
  const [fork, original] = await sessionsIn(cwd);
  expect([fork.title, original.title]).toEqual(["first (fork)", "first"]);
  expect((await runCli(["--fork", original.id, "-p", "third"], { cwd: scratch(), url })).stdout).toBe("Three.\n");
  expect(requests[3].raw).toContain("One.");
  expect(requests[3].raw).not.toContain("Two.");
  expect((await sessionsIn(cwd)).at(-1)).toEqual(original);
  expect((await sessionsIn(cwd))[0].title).toBe("first (fork)");
  await runCli(["-c"], { cwd, url, input: "/rewind\n2\nf\n" });
  expect(existsSync(join(cwd, "a"))).toBe(false);
  expect((await runCli(["--fork", "nope", "-p", "x"], { cwd, url })).stderr).toContain("There is no session nope");
});

it("--fork says that this is a copy, and undo refuses it", async () => {
  const cwd = scratch();
  const { url } = await endpoint([write("a"), "One."]);
  await runCli(["--mode", "auto", "-p", "first"], { cwd, url });
  const [{ id }] = await sessionsIn(cwd);
  const { stdout } = await runCli(["--fork", id], { cwd, url, input: "" });
  expect(stdout).toContain("You are in the copy now");
  expect(stdout).toContain(`/sessions ${id}`);
  for (const option of [["--fork", id], ["--ephemeral"]]) {
    expect(await runCli(["undo", "--yes", ...option], { cwd })).toMatchObject({
      status: 2,
      stderr: `zqagent: ${option[0]} does not apply to undo. Leave it out.\n`,
    });
  }
  expect(existsSync(join(cwd, "a"))).toBe(true);
});

it("a rewind of the conversation alone says what becomes of the files' changes", async () => {
  const cwd = scratch();
  const { url } = await endpoint([write("a"), "One."]);
  const { stdout } = await runCli(["--mode", "auto"], { cwd, url, input: "first\n/rewind\n1\nc\n" });
  expect(stdout).toContain("The files keep their changes, which /diff and /undo no longer count.");
  expect(existsSync(join(cwd, "a"))).toBe(true);
});

describe("/review", () => {
  it("finds a branch that only the remote has, and refuses a range with nothing in it", async () => {
    const cwd = scratchRepository({ a: "1\n" });
    git(cwd, "branch", "-M", "work");
    git(cwd, "update-ref", "refs/remotes/origin/main", "HEAD");
    git(cwd, "commit", "--allow-empty", "-qm", "work");
    const { url, requests } = await endpoint(["Fine."]);
    const { stdout } = await runCli([], { cwd, url, input: "/review work..work\n/review main mind typos\n" });
    expect(stdout).toMatch(/work\.\.work/);
    expect(requests.map(lastMessage)).toEqual([
      expect.stringMatching(/^Review origin\/main\.\.\.HEAD\..*\nmind typos$/s),
    ]);
  });

  it("has a subagent that can only read look at the changes, and the model knows the findings", async () => {
    const cwd = scratchRepository({ a: "1\n" });
    writeFileSync(join(cwd, "a"), "2\n");
    const steps = [call("git_diff", { ref: "HEAD" }), write("a"), "a:1 is wrong.", "Fixed."];
    const { url, requests } = await endpoint(steps);
    const { stdout } = await runCli(["--mode", "auto"], { cwd, url, input: "/review mind the numbers\nfix it\n" });
    expect(lastMessage(requests[0])).toMatch(/^Review the uncommitted changes\..*mind the numbers$/s);
    expect(lastMessage(requests[1])).toContain("+2");
    expect(readFileSync(join(cwd, "a"), "utf8")).toBe("2\n");
    expect(stdout).toContain("a:1 is wrong.");
    expect(requests[3].raw).toContain("a:1 is wrong.");
  });

  it("works out which side of a branch is meant, and refuses a mistake before any request", async () => {
    const cwd = scratchRepository({ a: "1\n" });
    git(cwd, "branch", "-M", "main");
    for (const branch of ["other", "feature"]) {
      git(cwd, "checkout", "-qb", branch, "main");
      git(cwd, "commit", "--allow-empty", "-qm", branch);
    }
    const echo = (request) => lastMessage(request).split("\n")[0];
    const { url } = await endpoint([echo, echo, echo, echo]);
    const input = ["main", "feature", "other", "mian", "--output=x"].map((name) => `/review ${name}\n`).join("");
    const { stdout } = await runCli([], { cwd, url, input });
    expect(stdout.match(/^Review .*/gm)).toEqual([
      "Review main...HEAD.",
      "Review main...feature.",
      "Review HEAD...other.",
    ]);
    expect(stdout.match(/no branch or commit/g)).toHaveLength(2);
    expect((await runCli(["-p", "/review main..other"], { cwd, url })).stdout).toBe("Review main..other.\n");
    expect((await runCli(["-p", "/review"], { cwd: scratch(), url })).stderr).toContain("no git repository");
  });
});
