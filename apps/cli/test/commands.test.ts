import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { listen } from "../../../test/support/listen.js";
import { mcpServers } from "../../../test/support/mcp-servers.js";
import { needsProgram } from "../../../test/support/needs.js";
import { scratch } from "../../../test/support/scratch.js";
import { COMMANDS } from "../src/commands/command-table.js";
import { hasTmux, lastMessage, openTerminal, PROMPT } from "./support/terminal.js";

const toolNames = (request) => request.body.tools.map((tool) => tool.function.name);

describe.runIf(hasTmux)("commands", () => {
  it("lists itself, switches mode, suggests the nearest, and takes a path for a message", async () => {
    const { url, requests } = await endpoint(["A path.", "A folder."]);
    const tmux = await openTerminal({ url });
    const help = await tmux.command("/help", "Shift-Tab");
    const manual = readFileSync(new URL("../../../docs/cli.md", import.meta.url), "utf8");
    for (const { name } of COMMANDS) {
      expect(help).toContain(`\n/${name} `);
      expect(manual).toMatch(new RegExp(`\`/${name}\\b`));
    }
    await tmux.command("/help mcp", "/mcp add <name> http <url>");
    for (const mode of ["plan", "discuss", "interactive"]) await tmux.command(`/${mode}`, `[${mode}][code] >`);
    await tmux.command("/mode", "Mode: interactive");
    await tmux.command("/histroy", "Did you mean /history?");
    await tmux.command("/agent add", "Usage:");
    await tmux.command("/usr/bin/env is what?", "A path.");
    await tmux.command("/tmp is full", "A folder.");
    expect(lastMessage(requests[1])).toBe("/tmp is full");
    await tmux.enter("exit");
    await tmux.see("exit 0, restored");
  });

  it.runIf(needsProgram("bwrap", "--version"))("warns of /auto and offers the sandbox", async () => {
    const outside = scratch();
    const { url } = await endpoint([call("run_shell", { command: `touch ${outside}/escaped` }), "Tried."]);
    const tmux = await openTerminal({ url });
    await tmux.command("/auto", "without asking");
    await tmux.answer("[Y] yes", "Escape");
    await tmux.see(PROMPT);
    await tmux.command("/auto", "without asking");
    await tmux.answer("[Y] yes", "y");
    await tmux.see("scripted · sandbox");
    await tmux.command("go", "Tried.");
    expect(readdirSync(outside)).toEqual([]);
  });

  it("keeps, exports, compacts, clears and resumes sessions", async () => {
    const long = "Apples are red. ".repeat(300);
    const { url, requests } = await endpoint([`${long}One.`, "Drafted.", "A summary.", "Fresh."]);
    const tmux = await openTerminal({ url });
    await tmux.enter("about apples");
    await tmux.rest("One.");
    await tmux.command("/model other", "Model: other");
    await tmux.enter("/init");
    await tmux.rest("Drafted.");
    expect([requests[1].body.model, lastMessage(requests[1])]).toEqual(["other", expect.stringContaining("AGENTS.md")]);
    await tmux.command("/history", /1\. +about apples\n2\. +Look through/);
    await tmux.command("/usage", /Input tokens +20\n/);
    await tmux.command("/export talk.md", "Saved talk.md");
    expect(readFileSync(join(tmux.cwd, "talk.md"), "utf8")).toContain(`about apples\n\n## zqagent\n\n${long}`);
    await tmux.command("/export talk.md", "exists already");
    await tmux.command("/compact the colours", "Summarised");
    expect(requests[2].raw).toContain("the colours");
    await tmux.command("/clear", "New session");
    await tmux.enter("about pears");
    await tmux.rest("Fresh.");
    expect(requests[3].raw).not.toContain("apples");
    await tmux.command("reset", "New session");
    await tmux.command("/sessions", /about pears.*\n.*about apples/);
    await tmux.enter("apples");
    await tmux.see(/> \/sessions[\s\S]*Drafted\.[\s\S]*Resumed/);
  });

  it("manages agents, tools, packs and notes", async () => {
    const { url, requests } = await endpoint(["Arr."]);
    const pack = `export default { name: "dice", tools: [{ name: "roll", description: "Rolls", parameters: { type: "object" }, execute: () => "4" }] };`;
    const tmux = await openTerminal({ url, cwd: scratch({ "dice.mjs": pack }) });
    await tmux.command("/agent add pirate --model ship Talk like a sailor.", "Added the agent");
    await tmux.command("/agent pirate", "[interactive][pirate] >");
    await tmux.command("/agent edit pirate Talk like a pirate.", "Changed the agent");
    await tmux.command("/agent show", /Model: ship\n.*like a pirate/);
    await tmux.command("/agents", /cowork.*\n\* pirate/);
    await tmux.command("/tool add greet echo hello {name}", "Added the tool");
    await tmux.command("/tool disable grep", "grep: disabled");
    await tmux.command("/tool pack add ./dice.mjs", /loaded +roll/);
    expect(await tmux.command("/tools", /greet +cli:command +exec/)).toMatch(/grep +internal +read +disabled/);
    await tmux.command("/memory add Deploys go out on Fridays", "Saved the note");
    await tmux.command("ahoy", "Arr.");
    const [request] = requests;
    expect(request.raw).toMatch(/"ship"/);
    expect(request.raw).toMatch(/like a pirate[\s\S]*Fridays/);
    expect(["greet", "roll", "grep"].map((name) => toolNames(request).includes(name))).toEqual([true, true, false]);
    const [, note] = /\n(\S+) +Deploys/.exec(await tmux.command("/memory", "Fridays"));
    await tmux.command(`/memory rm ${note}`, "removed");
    await tmux.command("/tool enable grep", "grep: enabled");
    await tmux.command("/tool rm greet", "greet: removed");
    await tmux.command("/tool pack rm ./dice.mjs", "removed");
    await tmux.command("/tool pack", "There is no tool pack");
    await tmux.command("/agent rm pirate", PROMPT);
  });

  it("manages MCP servers, and signs in to one", async () => {
    const { url, requests } = await endpoint(["Seen."]);
    const guarded = await listen((request, response, body) => {
      const json = (value, status = 200) =>
        response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
      if (request.url === "/register") return json({ ...JSON.parse(body), client_id: "c" }, 201);
      if (request.url === "/token") return json({ token_type: "Bearer", access_token: "signed-in" });
      if (request.url !== "/mcp" || request.method !== "POST") return json({}, request.url === "/mcp" ? 405 : 404);
      if (request.headers.authorization !== "Bearer signed-in") return json({}, 401);
      const { id, method } = JSON.parse(body);
      const hello = {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {} },
        serverInfo: { name: "s", version: "1" },
      };
      const result = { initialize: hello, "tools/list": { tools: [{ name: "who" }] } }[method];
      return result ? json({ jsonrpc: "2.0", id, result }) : response.writeHead(202).end();
    });
    const folder = scratch({ browser: '#!/bin/sh\necho "$1 key=$OPENAI_API_KEY" > "$0.opened"\n' });
    chmodSync(join(folder, "browser"), 0o755);
    const tmux = await openTerminal({ url, columns: 200, env: { BROWSER: join(folder, "browser") } });
    const { command, args } = mcpServers.quirky();
    await tmux.command("/mcp", "There is no MCP server");
    await tmux.command(`/mcp add odd stdio "${command}" '${args[0]}'`, "odd  connected");
    await tmux.command("/mcp disable odd", "odd  disabled");
    await tmux.command("/mcp enable odd", "odd  connected");
    await tmux.command("/mcp rm odd", "odd: removed");
    await tmux.command(`/mcp add far http ${guarded.url}/mcp`, "far  failed");
    await tmux.command("/mcp login far", "Sign in on this page");
    const [page] = /^http\S+authorize\S+/m.exec(await tmux.text("-J"));
    await expect.poll(() => readFileSync(join(folder, "browser.opened"), "utf8")).toBe(`${page} key=\n`);
    const query = new URL(page).searchParams;
    await fetch(`${query.get("redirect_uri")}?code=good&state=${query.get("state")}`);
    await tmux.see("far  connected · 1 tool");
    await tmux.command("look", "Seen.");
    expect(toolNames(requests[0]).filter((name) => name.startsWith("mcp__"))).toEqual(["mcp__far__who"]);
  });

  it("opens /connect on a first start, hides the key, and forgets it on /connect rm", async () => {
    const { url, requests } = await endpoint(["Connected reply."]);
    const home = scratch();
    const env = { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    const tmux = await openTerminal({ env, args: ["my first task"], ready: "Try the demo" });
    await tmux.enter("custom");
    await tmux.see("Base URL");
    await tmux.enter("ftp://nowhere");
    await tmux.see(/http:\/\/[\s\S]*Base URL/);
    await tmux.enter(`${url}/chat/completions`);
    await tmux.see("API key");
    await tmux.paste(" sk-pasted-0123456789\n");
    await tmux.see("> ****");
    await tmux.press("Enter");
    await tmux.see("→ scripted");
    await tmux.press("Enter");
    await tmux.see("Reasoning effort");
    await tmux.enter("high");
    await tmux.see(`${PROMPT} my first task`);
    await tmux.press("Enter");
    expect(await tmux.rest("Connected reply.")).not.toContain("sk-pasted");
    expect(requests[0].headers.authorization).toBe("Bearer sk-pasted-0123456789");
    expect(requests[0].body.reasoning_effort).toBe("high");
    const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    for (const file of files) expect(readFileSync(join(file.parentPath, file.name), "utf8")).not.toContain("sk-pasted");
    await tmux.command("/model", "→ scripted");
    await tmux.enter("by-hand");
    await tmux.see("Model: by-hand");
    await tmux.command("/connect rm", "not connected");
  });
});
