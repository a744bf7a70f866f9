import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, endpoint } from "../support/endpoint.js";
import { mcpServers } from "../support/mcp-servers.js";
import { needsProgram } from "../support/needs.js";
import { scratch, scratchRepository } from "../support/scratch.js";
import { connectedTo, install, NODES, ROOT, run, TARBALLS, THIS_NODE } from "./outside.js";

const PROJECT = {
  "sum.js": "exports.sum = (a, b) => a - b;\n",
  "check.js": 'require("node:assert").equal(require("./sum.js").sum(2, 3), 5); console.log("green");\n',
  ".agent/mcp.json": JSON.stringify({ mcpServers: { e: mcpServers.everything(), s: mcpServers.stateless() } }),
};
const results = ({ body }) => body.messages.flatMap(({ role, content }) => (role === "tool" ? content : [])).join("\n");
const sources = { tarball: `file:${TARBALLS["@zq/cli"]}`, "git URL": `git+${pathToFileURL(ROOT)}` };

describe.each(Object.entries(sources))("npx from a %s", (kind, source) => {
  // npm builds a git URL again at each `npx`, which takes a minute, so that is done once and its result is reused.
  it("fixes a failing test with ripgrep and MCP, and shows its screen, on each Node", async () => {
    const cache = scratch();
    const installer = kind === "tarball" ? THIS_NODE : { ...THIS_NODE, npm_config_allow_git: "all" };
    const where = await run(["npx", "-y", "--package", source, "-c", "command -v zqagent"], cache, installer);
    const bin = where.trim().split("\n").at(-1);
    onTestFinished(() => void spawnSync("rm", ["-rf", join(bin, "../../..")]));
    expect(bin).toMatch(/_npx/);

    for (const { env } of NODES) {
      const cwd = scratchRepository(PROJECT);
      const { url } = await endpoint([
        call("grep", { pattern: "a - b" }),
        call("mcp__e__echo", { message: "over MCP" }),
        call("replace_in_file", { path: "sum.js", old: "a - b", new: "a + b" }),
        call("run_shell", { command: "node check.js" }),
        (request) => results(request) + request.body.tools.map((tool) => tool.function.name),
        "Seen on **the screen**.",
      ]);
      const user = { ...env, ...connectedTo(url), XDG_DATA_HOME: scratch(), XDG_CONFIG_HOME: scratch() };
      const npx = kind === "tarball" ? ["npx", "-y", source] : [bin];
      const output = await run([...npx, "--trust", "--mode", "auto", "-p", "fix the test"], cwd, user);
      expect(output).toMatch(/sum\.js.*a - b.*Echo: over MCP.*green.*mcp__s__greet/s);
      // Without ripgrep the search above would have fallen back in silence.
      expect(await run(["sh", "-c", '"$0" doctor || true', bin], cwd, env)).toMatch(/✓ ripgrep +ripgrep \d/);
      await chatInTerminal([bin, "--trust"], cwd, user);
    }
  });
});

async function chatInTerminal(command, cwd, env) {
  expect(needsProgram("tmux", "-V")).toBe(true);
  const socket = join(scratch(), "tmux");
  const tmux = (...args) =>
    execFileSync("tmux", ["-S", socket, "-f", "/dev/null", ...args], { cwd, env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", "100", "-y", "40", ...command);
  onTestFinished(() => void spawnSync("tmux", ["-S", socket, "kill-server"]));
  const screen = () => tmux("capture-pane", "-p");
  await expect.poll(screen).toContain("[interactive][code] >");
  tmux("send-keys", "-l", "hello");
  await expect.poll(screen).toContain("> hello");
  tmux("send-keys", "Enter");
  await expect.poll(screen).toContain("Seen on the screen.");
}

it("loads the packed example tool pack into the installed CLI", async () => {
  const [cli, cwd] = await Promise.all([
    install(["@zq/cli"], THIS_NODE),
    install(["@zq/core", "tool-pack"], THIS_NODE),
  ]);
  for (const { env } of NODES) {
    const { url } = await endpoint([call("json_peek", { path: "package.json", pointer: "/type" }), results]);
    const config = scratch();
    const user = { ...env, ...connectedTo(url), XDG_CONFIG_HOME: config };
    const zqagent = join(cli, "node_modules/.bin/zqagent");
    await run(["sh", "-c", 'echo "/tool pack add zqagent-pack-data" | "$0"', zqagent], cwd, user);
    expect(await run([zqagent, "-p", "look"], cwd, user)).toBe('"module"\n');
  }
});
