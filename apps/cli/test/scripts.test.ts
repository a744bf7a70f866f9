import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";

const write = call("write_file", { path: "a", content: "private words" });

it("--on-request deny refuses and goes on, and the model is told first and when that ends", async () => {
  const cwd = scratch();
  const { url, requests } = await endpoint([write, call("ask_user", { question: "May I?" }), "Could not.", "Fine."]);
  const { status, stdout } = await runCli(["--json", "--on-request", "deny", "write"], { cwd, url });
  const ends = stdout
    .trim()
    .split("\n")
    .map(JSON.parse)
    .filter(({ type }) => type === "turn_end");
  expect([status, ...ends.map((end) => end.status)]).toEqual([0, "completed"]);
  expect(existsSync(join(cwd, "a"))).toBe(false);
  expect(requests[0].raw).toContain("Nobody can answer");
  await runCli(["-c", "-p", "and now"], { cwd, url });
  expect(requests[3].body.messages.at(-1).content).toContain("can answer requests again");
  expect((await runCli(["--on-request", "deny"], { cwd, url })).stderr).toContain("Add -p");
});

it("--append-prompt ends the system prompt, also in the process that answers a request", async () => {
  const cwd = scratch();
  const { url, requests } = await endpoint([write, "Done."]);
  const { stderr } = await runCli(["-p", "--append-prompt", "Be terse.", "--append-prompt", "Rhyme.", "write"], {
    cwd,
    url,
  });
  await runCli(["answer", /zqagent answer (\S+)/.exec(stderr)[1], "allow"], { cwd, url });
  for (const { body } of requests) expect(body.messages[0].content).toMatch(/.\n\nBe terse\.\n\nRhyme\.$/);
});

it("--ephemeral stores nothing, and adds nothing to a session that it goes on from", async () => {
  const [cwd, data] = [scratch(), scratch()];
  const env = { XDG_DATA_HOME: data };
  const stored = () =>
    readdirSync(data, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), "utf8")]);
  const shell = call("run_shell", { command: "export X=1; seq 100000" });
  const { url, requests } = await endpoint([write, shell, "Done.", "Kept.", shell, "Denied."]);
  expect((await runCli(["-p", "--ephemeral", "--mode", "auto", "write"], { cwd, url, env })).stdout).toBe("Done.\n");
  expect(readFileSync(join(cwd, "a"), "utf8")).toBe("private words");
  expect(stored()).toEqual([]);

  await runCli(["-p", "remember this"], { cwd, url, env });
  const before = stored();
  expect((await runCli(["-c", "-p", "--ephemeral", "more"], { cwd, url, env })).status).toBe(0);
  expect(requests.at(-1).raw).toContain("Kept.");
  expect(stored()).toEqual(before);
  expect((await runCli(["-p", "--ephemeral", "--on-request", "wait", "x"], { cwd, url, env })).status).toBe(2);
});

it("gives the engine's notices and errors in Chinese, and keeps events in English", async () => {
  const cwd = scratch();
  const { url } = await endpoint([call("list_files"), call("list_files")]);
  const args = ["--lang", "zh", "--max-iterations", "1", "go"];
  expect((await runCli(["-p", ...args], { cwd, url })).stderr).toContain(
    "已达到每轮 1 次模型请求的上限，本轮停止。发送消息即可继续。",
  );
  expect((await runCli(["--json", ...args], { cwd, url })).stdout).toContain("Stopped at the limit");
  expect((await runCli(["--resume", "x", "-p", ...args], { cwd, url })).stderr).toContain("没有会话 x。");
});
