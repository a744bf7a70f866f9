import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listen } from "../../../../test/support/listen.js";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf } from "../../../../test/support/scripted-agent.js";
import { createFetch } from "../index.js";

const shell = (command, more = {}) => calling("run_shell", { command, ...more });

async function run(workspace, steps, settings = {}, options = {}) {
  const opened = await scriptedAgent(workspace, [...steps, "Done."], options);
  const session = await opened.agent.openSession(settings);
  const contents = (await resultsOf(session, "Go.")).map(({ content }) => content);
  return { ...opened, session, contents };
}

describe("apply_patch in the shell", () => {
  const patch = "*** Begin Patch\n*** Add File: a\n+a\n*** End Patch";

  test("is pointed to the tool before anyone is asked", async () => {
    const commands = [
      `apply_patch <<'EOF'\n${patch}\nEOF`,
      `cd x && apply_patch <<EOF\n${patch}\nEOF`,
      `cat <<'EOF' | apply_patch\n${patch}\nEOF`,
      `applypatch '${patch}'`,
    ];
    const { contents } = await run(
      scratch(),
      commands.map((command) => shell(command)),
    );
    expect(contents).toEqual(commands.map(() => expect.stringContaining("Call the apply_patch tool")));
    expect(contents[1]).toContain("folder of the cd");
  });

  test("is only text in a here-document", async () => {
    const { contents } = await run(scratch(), [shell(`cat <<'DOC'\napply_patch <<EOF\nDOC`)], { mode: "auto" });
    expect(contents).toEqual(["apply_patch <<EOF\n"]);
  });
});

describe("a path outside the roots", () => {
  const read = (path) => calling("read_file", { path });
  const write = (path) => calling("write_file", { path, content: "x" });

  test("names the folder to request, or the path that was meant", async () => {
    const [root, other] = [scratch({ "src/a.js": "", ".env": "" }), scratch({ f: "" })];
    const steps = [
      read(join(other, "f")),
      write(join(other, "new/f")),
      read("/no-such-top/src/a.js"),
      read("/no-such-top/to/a.js"),
      write("/no-such-top/src/new.js"),
      read("/no-such-top/.evn"),
    ];
    const { contents } = await run(root, steps, { deny: ["path:.env"] });
    expect(contents[0]).toContain(`request_directory with {"path":"${other}"}`);
    expect(contents[1]).toContain(`request_directory with {"path":"${other}","writable":true}`);
    for (const content of contents.slice(2, 4)) expect(content).toContain("Did you mean src/a.js?");
    expect(contents[4]).toContain("such as src/new.js");
    expect(contents.slice(2).join()).not.toMatch(/request_directory|\.env/);
  });

  test("tells a tenant neither of the tool nor of what exists", async () => {
    const other = scratch({ f: "" });
    const options = { isolated: true, configDir: scratch(), dataDir: scratch() };
    const { contents } = await run(scratch(), [read(join(other, "f")), read(join(other, "g"))], {}, options);
    expect(contents[0]).not.toContain("request_directory");
    expect(contents[0].replace("/f ", "/g ")).toBe(contents[1]);
  });
});

describe("a job's end", () => {
  const job = shell("echo first; until [ -e go ]; do sleep 0.02; done; echo last; exit 7", { background: true });
  const release = shell("touch go; sleep 0.5");
  const told = (request) =>
    request.messages.filter(({ role, content }) => role === "user" && /exit code 7/.test(content));

  test("is told once, with what was not read", async () => {
    const { provider, contents } = await run(scratch(), [shell("true"), job, release, shell("true")], { mode: "auto" });
    expect(contents[1]).toMatch(/so far:\nfirst$/);
    expect(told(provider.requests.at(-1)).map(({ content }) => content)).toEqual([
      expect.stringMatching(/Job 1 ended with exit code 7\..*:\nlast/),
    ]);
  });

  test("is not told to a model that saw it", async () => {
    const both = { toolCalls: [...release.toolCalls, ...calling("shell_job", { id: 1, wait_seconds: 20 }).toolCalls] };
    const { provider } = await run(scratch(), [job, both], { mode: "auto" });
    expect(told(provider.requests.at(-1))).toEqual([]);
  });

  const delegate = calling("spawn_subagent", { agent: "code", task: "Work." });

  test("reaches the main agent, and is not spent on a subagent", async () => {
    const { provider } = await run(scratch(), [job, delegate, release, "Report."], { mode: "auto" });
    expect(provider.requests.slice(-2).map((request) => told(request).length)).toEqual([0, 1]);
  });

  test("reaches the subagent that started it", async () => {
    const { provider } = await run(scratch(), [delegate, job, release, "Report."], { mode: "auto" });
    expect(provider.requests.slice(-2).map((request) => told(request).length)).toEqual([1, 0]);
  });

  test("reaches the main agent if its subagent has reported", async () => {
    const { provider } = await run(scratch(), [job, delegate, job, "Report.", release], { mode: "auto" });
    expect(textOf(provider.requests.at(-1))).toMatch(
      /Job 1 ended.*A job that a subagent started ended with exit code 7/s,
    );
  });
});

test("a failure is resolved only by a success on its target", async () => {
  const root = scratch({ b: "b" });
  const [read, list] = [(path, more = {}) => calling("read_file", { path, ...more }), calling("list_errors")];
  const mend = calling("write_file", { path: "a", content: "a" });
  const steps = [read("a"), read("c", { bogus: 1 }), read("b"), list, mend, read(join(root, "a")), list];
  const { contents } = await run(root, steps, { mode: "auto" });
  expect(contents[3].match(/\w*resolved/g)).toEqual(["unresolved", "unresolved"]);
  expect(contents[6].match(/\w*resolved/g)).toEqual(["resolved", "unresolved"]);
});

test("the error notebook learns from a way round", async () => {
  const steps = [shell("exit 1"), shell("true"), "Done.", "Run true instead."];
  const { agent } = await scriptedAgent(scratch(), steps, { errorNotebook: true });
  await resultsOf(await agent.openSession({ mode: "auto" }), "Go.");
  expect(await agent.lessons.list()).toMatchObject([{ text: "Run true instead." }]);
});

describe("web_fetch of a local address", () => {
  const cli = { approveLocalAddresses: true };
  const get = (url) => calling("web_fetch", { url });
  const hello = () => listen((_, response) => response.end("hello"));
  const approve = (session) => {
    const [request] = session.state.pending.values();
    expect(request.rule).toBe("local-address");
    return resultsOf(session, { type: "answer", requestId: request.id, answer: { decision: "allow" } });
  };

  test("asks each time in spite of a grant, and opens that origin alone", async () => {
    const other = await hello();
    const dev = await listen(({ url }, response) => {
      const location = { "/in": "/", "/out": other.url }[url];
      response.writeHead(location ? 302 : 200, location && { location }).end("dev");
    });
    const steps = [get(`localhost:${dev.port}/in`), get(`${dev.url}/out`)];
    const { session } = await run(scratch(), steps, { grantedTools: ["web_fetch"] }, cli);
    expect(dev.requests).toEqual([]);
    expect((await approve(session))[0].content).toBe(`[Redirected to http://localhost:${dev.port}/]\ndev`);
    expect((await approve(session))[0].content).toContain("is refused");
    expect(other.requests).toEqual([]);
  });

  test.each([
    ["in auto mode", { mode: "auto" }, () => cli],
    ["in a program", {}, () => ({})],
    [
      "for a tenant",
      {},
      () => ({ ...cli, isolated: true, fetch: createFetch(), configDir: scratch(), dataDir: scratch() }),
    ],
  ])("is refused unasked %s, with the way on", async (_, settings, options) => {
    const { url, requests } = await hello();
    const { contents } = await run(scratch(), [get(url)], settings, options());
    expect(contents).toEqual([expect.stringContaining("the setting webFetch")]);
    expect(requests).toEqual([]);
  });
});
