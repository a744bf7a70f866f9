import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { API_KEY, CLI, runCli, startCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { isRunning, scratch, scratchRepository } from "../../../test/support/scratch.js";

const BUGGY = {
  "sum.js": "exports.sum = (a, b) => a - b;\n",
  "check.js": 'require("node:assert").equal(require("./sum.js").sum(2, 3), 5); console.log("green");\n',
};
const FIX = [
  { toolCalls: [{ name: "list_files" }, { name: "grep", arguments: { pattern: "a - b" } }] },
  call("read_file", { path: "sum.js" }),
  call("replace_in_file", { path: "sum.js", old: "a - b", new: "a + b" }),
  call("run_shell", { command: "node check.js" }),
  (request) => `The test says: ${request.body.messages.at(-1).content}`,
];
const events = (stdout) => stdout.trim().split("\n").map(JSON.parse);
const requestId = (stderr) => /zqagent answer (\S+)/.exec(stderr)[1];

describe("fixing a failing test", () => {
  it("asks line by line, edits, runs the test and reports", async () => {
    const cwd = scratchRepository(BUGGY);
    const { url } = await endpoint(FIX);
    const { status, stdout } = await runCli([], { cwd, url, input: "fix the test\ny\ny\nquit\n" });
    expect(stdout).toContain("+exports.sum = (a, b) => a + b;");
    expect(stdout).toContain("The test says: green");
    expect(stdout).not.toContain("\x1b");
    expect(status).toBe(0);
    expect(execFileSync("node", ["check.js"], { cwd, encoding: "utf8" })).toBe("green\n");
  });

  it("waits with status 3, is answered by other processes, and only ever extends its request", async () => {
    const cwd = scratchRepository(BUGGY);
    const { url, requests } = await endpoint([...FIX, "Planned."]);
    const first = await runCli(["-p", "fix the test"], { cwd, url });
    expect(first).toMatchObject({ status: 3, stdout: "" });
    expect(readFileSync(join(cwd, "sum.js"), "utf8")).toBe(BUGGY["sum.js"]);
    const second = await runCli(["answer", requestId(first.stderr), "allow"], { cwd: scratch(), url });
    expect(second.status).toBe(3);
    const third = await runCli(["answer", requestId(second.stderr), "allow"], { cwd, url });
    expect(third.status).toBe(0);
    expect(third.stdout).toContain("The test says: green");
    expect((await runCli(["answer", requestId(first.stderr), "deny"], { cwd, url })).status).toBe(2);
    expect((await runCli(["-c", "--mode", "plan", "-p", "what next?"], { cwd, url })).stdout).toBe("Planned.\n");

    expect(requests.at(-1).raw).toContain("Mode: plan");
    for (const [index, { body }] of requests.slice(1).entries()) {
      const before = requests[index].body;
      expect(JSON.stringify(body.messages).startsWith(JSON.stringify(before.messages).slice(0, -1))).toBe(true);
      expect(JSON.stringify(body.tools)).toBe(JSON.stringify(before.tools));
    }
  });
});

describe("-p", () => {
  it("appends piped input, and does not wait for a silent pipe", async () => {
    const { url, requests } = await endpoint(["one", "two"]);
    await runCli(["-p", "explain"], { cwd: scratch(), url, input: "a log" });
    expect(requests[0].body.messages.at(-1).content).toMatch(/<\/system-reminder>\n\nexplain\n\na log$/);
    expect((await runCli(["-p", "hi"], { cwd: scratch(), url, input: null })).stdout).toBe("two\n");
  });

  it("says when stdin is not UTF-8, or is a folder", async () => {
    const { url } = await endpoint(["one", "two"]);
    const garbled = await runCli(["-p", "hi"], { cwd: scratch(), url, input: Buffer.from("café", "latin1") });
    expect(garbled).toMatchObject({ status: 0, stderr: expect.stringContaining("not to be UTF-8") });
    const clean = await runCli(["-p", "hi"], { cwd: scratch(), url, input: "café" });
    expect(clean.stderr).not.toContain("UTF-8");
    const child = spawn(process.execPath, [CLI, "-p"], { stdio: [openSync(scratch(), "r"), "ignore", "pipe"] });
    expect(await text(child.stderr)).toContain("stdin is a folder");
  });

  it("prints events with --json and ends with 4 at the iteration limit", async () => {
    const { url } = await endpoint([call("list_files")]);
    const { status, stdout } = await runCli(["-p", "go", "--json", "--max-iterations", "1"], {
      cwd: scratch(BUGGY),
      url,
    });
    expect(status).toBe(4);
    expect(events(stdout).at(-1)).toMatchObject({ type: "turn_end", status: "limit_reached" });
  });

  it("reads .env as people save it, and keeps the key from results and children", async () => {
    const { url, requests } = await endpoint([
      call("run_shell", { command: "echo key=$OPENAI_API_KEY; cat .env" }),
      "ok",
    ]);
    const cwd = scratch({
      ".env": `\ufeffexport OPENAI_API_KEY = "${API_KEY}"\r\n # note\r\nOPENAI_BASE_URL='${url}'\r\n`,
    });
    const { stdout } = await runCli(["--json", "--mode", "auto", "-p", "go"], { cwd });
    expect(requests[0].headers.authorization).toBe(`Bearer ${API_KEY}`);
    expect(requests[1].body.messages.at(-1).content).toMatch(/^key=\n[\s\S]*\[redacted\]/);
    expect(stdout).not.toContain(API_KEY);
  });
});

describe("bad input", () => {
  it("names the cause, without a stack trace", async () => {
    const cwd = scratch();
    const { url } = await endpoint([{ error: { status: 401 } }, "Back."]);
    const runs = [
      [await runCli(["-p", "hi"], { cwd }), 2, /OPENAI_API_KEY/],
      [await runCli(["-p", "hi", "--mode", "wild"], { cwd, url }), 2, /interactive/],
      [await runCli(["-p", "hi", "--resume", "../x"], { cwd, url }), 2, /no session/],
      [await runCli(["-p", "hi"], { cwd, url }), 1, /key/],
    ];
    for (const [{ status, stderr }, expected, cause] of runs) {
      expect([status, stderr]).toEqual([expected, expect.stringMatching(cause)]);
      expect(stderr).not.toMatch(/^\s+at /m);
    }
    expect((await runCli(["-c", "-p", "again"], { cwd, url })).stdout).toBe("Back.\n");
  });
});

describe("signals", () => {
  const slow = call("run_shell", { command: "echo ran >> effects; sleep 300 & echo $! > pid; wait" });
  async function startSlowCommand(url) {
    const cwd = scratch();
    const run = startCli(["-p", "go", "--mode", "auto"], { cwd, url });
    await expect.poll(() => existsSync(join(cwd, "pid")) && readFileSync(join(cwd, "pid"), "utf8")).toMatch(/\d\n/);
    return { ...run, cwd, pid: Number(readFileSync(join(cwd, "pid"), "utf8")) };
  }

  it("leaves no child after SIGKILL, and resumes without running the command again", async () => {
    const { url, requests } = await endpoint([slow, "Checked."]);
    const { child, done, cwd, pid } = await startSlowCommand(url);
    expect((await runCli(["-c", "-p", "me too"], { cwd, url })).stderr).toContain("in use by process");
    child.kill("SIGKILL");
    await done;
    await expect.poll(() => isRunning(pid)).toBe(false);
    expect(await runCli(["-c", "-p"], { cwd, url })).toMatchObject({ status: 0, stdout: "Checked.\n" });
    expect(requests[1].body.messages.at(-1).content).toContain("Outcome unknown");
    expect(readFileSync(join(cwd, "effects"), "utf8")).toBe("ran\n");
  });

  it("ends with 130 on SIGINT", async () => {
    const { child, done, pid } = await startSlowCommand((await endpoint([slow])).url);
    child.kill("SIGINT");
    expect((await done).status).toBe(130);
    await expect.poll(() => isRunning(pid)).toBe(false);
  });
});

it.each([
  ["test -f a.txt", 1, 0],
  ["test -f b.txt", 4, 1],
])("ends as --check %j does", async (check, answers, expected) => {
  const { url } = await endpoint([
    call("write_file", { path: "a.txt", content: "a" }),
    ...Array(answers).fill("Done."),
  ]);
  const { status, stderr } = await runCli(["-p", "Go", "--mode", "auto", "--check", check], { cwd: scratch(), url });
  expect([status, stderr]).toEqual([expected, expect.stringContaining(expected ? "still fails" : "check passed")]);
});

it("fails, and says so, when its output cannot be written", async () => {
  const { url } = await endpoint(["Done."]);
  const env = { ...process.env, OPENAI_BASE_URL: url, OPENAI_API_KEY: "key" };
  const child = spawn(process.execPath, [CLI, "-p", "Go"], {
    cwd: scratch(),
    env,
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("Could not write the output")]);
});
