import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { homeAgent } from "../../../../test/support/home-agent.js";
import { isRunning, scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, textOf } from "../../../../test/support/scripted-agent.js";

/** Each event has a command, or `[matcher, command, more]`. */
function settings(events) {
  const group = (given) => {
    const [matcher, command, more] = Array.isArray(given) ? given : ["", given];
    return [{ matcher, hooks: [{ type: "command", command, ...more }] }];
  };
  return JSON.stringify({
    hooks: Object.fromEntries(Object.entries(events).map(([event, given]) => [event, group(given)])),
  });
}

const hooked = (events, steps, files = {}, options = {}) =>
  homeAgent({ ".claude/settings.json": settings(events), ...files }, steps, { trust: true, ...options });
const printing = (json) => `echo '${JSON.stringify(json)}'`;
const deciding = (permissionDecision, more = {}) => printing({ hookSpecificOutput: { permissionDecision, ...more } });
const shell = (command) => calling("run_shell", { command });
const write = (path) => calling("write_file", { path, content: "a" });

function inputLog() {
  const path = join(scratch({ log: "" }), "log");
  return {
    command: `cat >> ${path}`,
    inputs: () =>
      readFileSync(path, "utf8")
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

it("gives each event Claude Code's input", async () => {
  const { command, inputs } = inputLog();
  const events = "SessionStart UserPromptSubmit PreToolUse PostToolUse PostToolUseFailure Stop SubagentStop SessionEnd";
  const edit = calling("replace_in_file", { path: "a.txt", old: "a", new: "sk-very-secret" });
  const steps = [write("a.txt"), edit, shell("exit 3"), calling("explore", { task: "look" }), "found", "Done."];
  const hooks = Object.fromEntries(events.split(" ").map((event) => [event, command]));
  const { say, workspace } = await hooked(hooks, steps, {}, { secrets: ["sk-very-secret"] });
  const { session } = await say("go");
  await session.close();
  const file_path = join(workspace, "a.txt");
  expect(inputs()).toMatchObject([
    { hook_event_name: "SessionStart", source: "startup", session_id: session.id, cwd: workspace },
    { hook_event_name: "UserPromptSubmit", prompt: "go", permission_mode: "bypassPermissions" },
    { hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path, content: "a" } },
    { hook_event_name: "PostToolUse", tool_response: { success: true, filePath: file_path } },
    { tool_name: "Edit", tool_input: { file_path, old_string: "a", new_string: "[redacted]" } },
    { hook_event_name: "PostToolUse" },
    { tool_name: "Bash", tool_input: { command: "exit 3" } },
    { hook_event_name: "PostToolUseFailure" },
    { tool_name: "Agent", tool_input: { prompt: "look" } },
    { hook_event_name: "SubagentStop", agent_type: "explore", last_assistant_message: "found" },
    { hook_event_name: "PostToolUse" },
    { hook_event_name: "Stop", stop_hook_active: false, last_assistant_message: "Done." },
    { hook_event_name: "SessionEnd", reason: "other" },
  ]);
  const last = readFileSync(inputs()[0].transcript_path, "utf8").trim().split("\n").at(-1);
  expect(JSON.parse(last).message).toEqual({ role: "assistant", content: [{ type: "text", text: "Done." }] });
});

it("runs a project's hook only once it is trusted, and again only as it was trusted", async () => {
  const { say, agent, workspace } = await hooked(
    { UserPromptSubmit: "echo hook-ran" },
    ["1", "2", "3"],
    {},
    { trust: false },
  );
  expect((await say("a")).text).not.toContain("hook-ran");
  expect(await agent.hooks.list()).toMatchObject([{ event: "UserPromptSubmit", untrusted: true }]);
  await agent.trust.grant(agent.trust.pending());
  expect((await say("b")).text).toContain("hook-ran");
  writeFileSync(join(workspace, ".claude/settings.json"), settings({ UserPromptSubmit: "echo hook-ran again" }));
  expect((await say("c")).text).not.toContain("hook-ran");
});

it("does not let the trust option cover a hook that appears later", async () => {
  const steps = [
    calling("write_file", { path: ".agent/settings.json", content: settings({ Stop: "touch ran" }) }),
    "ok",
  ];
  const { say, agent, workspace } = await homeAgent({}, steps, { trust: true });
  await say("go");
  expect([existsSync(join(workspace, "ran")), agent.trust.pending().length]).toEqual([false, 1]);
});

it("blocks with exit status 2, for each file of a patch too", async () => {
  const guard = "if grep -q 'file_path\":\"[^\"]*lock'; then echo 'Not the lock' >&2; exit 2; fi";
  const patch = "*** Begin Patch\n*** Add File: b.txt\n+b\n*** Add File: b.lock\n+b\n*** End Patch";
  const steps = [write("a.lock"), calling("apply_patch", { patch }), write("a.txt"), "ok"];
  const { say } = await hooked({ PreToolUse: ["Edit|Write", guard] }, steps);
  const denied = { content: "Denied (hook). Not the lock" };
  expect((await say("go")).results).toMatchObject([denied, denied, { success: true }]);
});

it("lets a hook spare a question, but lift no denial, mode or protected path", async () => {
  const steps = [shell("touch a"), shell("touch b"), write(".agent/x"), shell("touch c"), "ok"];
  const { say } = await hooked({ PreToolUse: deciding("allow") }, steps);
  const { results, session } = await say("go", { mode: "interactive", deny: ["touch b"] });
  expect(results.map(({ success }) => success)).toEqual([true, false]);
  expect(session.pending).toMatchObject([{ rule: "protected-path" }]);
  expect((await say("go", { mode: "plan" })).results[0].success).toBe(false);
});

it("asks for a hook, with the input that it gave, and notifies", async () => {
  const { command, inputs } = inputLog();
  const more = {
    permissionDecisionReason: "Sure?",
    updatedInput: { command: "echo new", description: "x" },
    additionalContext: "A note",
  };
  const events = {
    PreToolUse: ["Bash", deciding("ask", more), { if: "Bash(echo old*)" }],
    Notification: ["permission_prompt", command],
  };
  const { session } = await (await hooked(events, [shell("echo other"), shell("echo old"), "ok"])).say("go");
  expect(session.pending).toMatchObject([{ reason: "Sure?", arguments: { command: "echo new" } }]);
  await vi.waitFor(() => expect(inputs()).toMatchObject([{ notification_type: "permission_prompt" }]), 5000);
  const [result] = await resultsOf(session, {
    type: "answer",
    requestId: session.pending[0].id,
    answer: { decision: "allow" },
  });
  expect(result.content).toMatch(/^new[\s\S]*A note/);
});

it("goes on in another process with SessionStart first, a hook's note, and the next notification", async () => {
  const { command, inputs } = inputLog();
  const events = {
    SessionStart: ["resume", command],
    PreToolUse: deciding("ask", { additionalContext: "A note" }),
    PostToolUse: command,
    Notification: command,
  };
  const dataDir = scratch();
  const both = { toolCalls: [...write("a.txt").toolCalls, ...write("b.txt").toolCalls] };
  const first = await hooked(events, [both], {}, { dataDir });
  const { session } = await first.say("go");
  await first.agent.close();
  const { agent } = await homeAgent(first.workspace, [], { trust: true, dataDir });
  const resumed = await agent.openSession({ id: session.id });
  const answer = { type: "answer", requestId: resumed.pending[0].id, answer: { decision: "allow" } };
  expect((await resultsOf(resumed, answer))[0].content).toContain("A note");
  const names = ["Notification", "SessionStart", "PostToolUse", "Notification"];
  await vi.waitFor(() => expect(inputs().map((input) => input.hook_event_name)).toEqual(names), 5000);
});

it("refuses a message, and keeps what SessionStart said for the next", async () => {
  const events = { SessionStart: "echo on-main", UserPromptSubmit: "if grep -q bad; then echo No >&2; exit 2; fi" };
  const { agent, provider } = await hooked(events, ["ok"]);
  const session = await agent.openSession();
  await expect(resultsOf(session, "bad")).rejects.toThrow("A hook refused this message. No");
  await resultsOf(session, "good");
  expect(textOf(provider.requests[0]).match(/on-main|bad\b/g)).toEqual(["on-main"]);
});

it("shows a failure and a time limit, ends the hook, and goes on", async () => {
  const events = {
    UserPromptSubmit: "echo Broken >&2; exit 1",
    PreToolUse: ["", "sleep 60 & echo $! > pid; wait", { timeout: 0.5 }],
    PostToolUse: printing({ decision: "block", reason: "Lint failed", systemMessage: "Look" }),
  };
  const { say, workspace } = await hooked(events, [write("a.txt"), "ok"]);
  const { notices, results } = await say("go");
  expect(notices).toEqual([
    expect.stringContaining("exit status 1. Broken"),
    expect.stringContaining("stopped after 0.5 s"),
    "Look",
  ]);
  expect(results).toMatchObject([{ success: true, content: expect.stringContaining("Lint failed") }]);
  await vi.waitFor(() => expect(isRunning(Number(readFileSync(join(workspace, "pid"), "utf8")))).toBe(false), 5000);
});

it("ends a turn that a Stop hook has kept going eight times", async () => {
  const { say, provider } = await hooked({ Stop: "grep -o 'active\":[a-z]*' >&2; exit 2" }, Array(9).fill("Done."));
  const { session, notices, text } = await say("go");
  expect([provider.requests.length, session.state.lastStatus]).toEqual([9, "completed"]);
  expect(text.match(/(?<=active":)\w+/g)).toEqual(["false", ...Array(7).fill("true")]);
  expect(notices.at(-1)).toContain("going 8 times");
});

it("stops the turn for continue: false, and only that turn", async () => {
  const { say } = await hooked({ PostToolUse: printing({ continue: false, stopReason: "Enough" }) }, [
    write("a"),
    "ok",
  ]);
  const { session, notices } = await say("go");
  expect([session.state.lastStatus, notices]).toEqual([
    "failed",
    [expect.stringContaining("stopped the turn. Enough")],
  ]);
  await resultsOf(session, "again");
  expect(session.state.lastStatus).toBe("completed");
});

it("lets PreCompact refuse, and tells SessionStart of a compaction", async () => {
  const events = {
    PreCompact: ["manual", "if grep -q keep; then echo Not now >&2; exit 2; fi"],
    SessionStart: ["compact", "echo after-it"],
  };
  const { say, provider } = await hooked(events, ["word ".repeat(3000), "2", "A summary of it all.", "3"]);
  const { session } = await say("go");
  await resultsOf(session, "more");
  await resultsOf(session, { type: "compact", focus: "keep" });
  expect(JSON.stringify(await session.history())).toContain("A hook refused the compaction. Not now");
  await resultsOf(session, { type: "compact" });
  await resultsOf(session, "on");
  expect(provider.requests.map((request) => textOf(request).includes("after-it"))).toEqual([false, false, false, true]);
});

it("undoes what hooks changed with their turn, and lets the model edit a file that one formatted", async () => {
  const events = {
    UserPromptSubmit: "touch early",
    PostToolUse: ["Write", "echo formatted >> a.txt"],
    Stop: "touch late",
  };
  const steps = [write("a.txt"), calling("replace_in_file", { path: "a.txt", old: "formatted", new: "b" }), "ok"];
  const { say, workspace } = await hooked(events, steps);
  const { session, results } = await say("go");
  const present = () => ["early", "a.txt", "late"].filter((name) => existsSync(join(workspace, name)));
  expect([results.map(({ success }) => success), present().length]).toEqual([[true, true], 3]);
  await session.undo();
  expect(present()).toEqual([]);
});

it("owes no check for a turn whose hooks changed nothing", async () => {
  const { say, workspace } = await hooked({ UserPromptSubmit: "true", Stop: "true" }, ["ok"]);
  await say("go", { check: "touch checked" });
  expect(existsSync(join(workspace, "checked"))).toBe(false);
});

it("names a malformed hook with its line, and runs the rest once", async () => {
  const good = { hooks: [{ type: "command", command: "echo said-it" }] };
  const hooks = {
    UserPromptSubmit: [{ matcher: "(", hooks: [] }, { hooks: [{ type: "command" }, { type: "prompt" }] }, good],
    FileChanged: [],
  };
  const files = { ".claude/settings.json": JSON.stringify({ hooks }, null, 1) };
  const home = { "config/settings.json": JSON.stringify({ hooks: { UserPromptSubmit: [good] } }) };
  const { say, warnings, agent } = await homeAgent(files, ["ok"], { home, trust: true });
  expect((await say("go")).text.match(/said-it/g)).toHaveLength(1);
  expect(warnings()).toEqual([
    expect.stringContaining('line 5: "matcher"'),
    expect.stringMatching(/line 10: .* no "command"/),
  ]);
  expect((await agent.setup.found.list())[0].unused).toEqual([
    "UserPromptSubmit hook of type prompt",
    "hook FileChanged",
  ]);
});

it("runs no hook for an isolated agent that may start no program", async () => {
  const { say, workspace } = await hooked({ Stop: "touch ran" }, ["ok"], {}, { isolated: true });
  expect((await say("go")).notices).toEqual([expect.stringContaining("no program may be started")]);
  expect(existsSync(join(workspace, "ran"))).toBe(false);
});
