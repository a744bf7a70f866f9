import { describe, expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";
import { hasTmux, openTerminal } from "./support/terminal.js";

const KEYS = ["sk-first-0123456789", "sk-second-0123456789"];
const homeOf = (home = scratch()) => ({ XDG_CONFIG_HOME: home, XDG_DATA_HOME: home });
const connecting = (kind, url, key, model) => ["/connect", kind, url, key, model, "default"];

describe("several connections", () => {
  it("are chosen by --connection, with --effort, and a wrong one is named", async () => {
    const [chat, messages] = [await endpoint(["Chat."]), await endpoint(["Messages."])];
    const place = { cwd: scratch(), env: homeOf() };
    const lines = [
      ...connecting("Custom URL", chat.url, KEYS[0], "1"),
      ...connecting("Messages URL", messages.url, KEYS[1], "claude-opus-5"),
    ];
    const { stdout } = await runCli([], { ...place, input: [...lines, "/connect default local", ""].join("\n") });
    expect(stdout).toMatch(/local +scripted.*\nlocal-2 +claude-opus-5.*\nDefault +local\n/);

    expect((await runCli(["-p", "go"], place)).stdout).toBe("Chat.\n");
    expect((await runCli(["-p", "go", "-c", "--connection", "Local-2", "--effort", "MAX"], place)).stdout).toBe(
      "Messages.\n",
    );
    expect(messages.requests[0]).toMatchObject({
      headers: { "x-api-key": KEYS[1] },
      body: { output_config: { effort: "max" } },
    });
    expect(await runCli(["-p", "go", "--connection", "nope"], place)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("one of local, local-2"),
    });
    expect((await runCli(["doctor"], place)).stdout).toMatch(/local: scripted[\s\S]*local-2: claude-opus-5/);
  });

  it.runIf(hasTmux)("are not needed for /model to search", async () => {
    const tmux = await openTerminal({ url: (await endpoint([])).url, env: homeOf() });
    await tmux.command("/model script", "→ scripted");
    await tmux.press("Enter");
    await tmux.see("Model: scripted");
  });

  it.runIf(hasTmux)("keep the environment's beside a new one, and /model and /effort switch between them", async () => {
    const [chat, messages] = [await endpoint(["Chat.", "Chat again."]), await endpoint(["Messages."])];
    const tmux = await openTerminal({ url: chat.url, env: homeOf() });
    const answers = [
      ["Provider", "messages"],
      ["Base URL", messages.url],
      ["API key", KEYS[1]],
      ["→ scripted", "claude-opus-5"],
      ["Reasoning effort", "default"],
      ["Use it", "fallback"],
    ];
    await tmux.enter("/connect add Local");
    for (const [question, answer] of answers) {
      await tmux.see(question);
      await tmux.enter(answer);
    }
    await tmux.see("Connected: claude-opus-5");
    await tmux.command("one", "Chat.");
    await tmux.command("/model opus", /→ claude-opus-5 +local/);
    await tmux.press("Enter");
    await tmux.see("Model: claude-opus-5 · local");
    await tmux.command("/model env/unlisted", "Model: unlisted · env");
    await tmux.command("/model local/claude-opus-5", "Model: claude-opus-5 · local");
    await tmux.command("/effort high", "Effort: high");
    await tmux.command("/clear", "claude-opus-5 · local · high");
    await tmux.command("two", "Messages.");
    await tmux.command("/connect rm", "Now using scripted (environment)");
    await tmux.command("three", "Chat again.");
    expect(messages.requests[0].body.output_config).toEqual({ effort: "high" });
  });
});
