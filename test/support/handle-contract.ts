import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeCall, reduceView, type SessionHandle } from "@zq/core/protocol";
import type { ScriptedEndpoint } from "@zq/testing";
import { expect, it, onTestFinished } from "vitest";
import { call, type endpoint } from "./endpoint.js";
import { partOf, png } from "./media.js";
import { git, scratchRepository } from "./scratch.js";

type Open = (
  steps: Parameters<typeof endpoint>[0],
) => Promise<{ session: SessionHandle; workspace: string; model: ScriptedEndpoint }>;

/** A surface: it takes the view once, and keeps it current from the events. */
async function watch(session: SessionHandle) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const seen = { view: await session.view(), events: [] };
  (async () => {
    for await (const event of session.subscribe(seen.view.seq, stop.signal)) {
      seen.events.push(event);
      seen.view = reduceView(seen.view, [event]);
    }
  })().catch(() => undefined);
  const until = (expected) => expect.poll(() => seen.view, { interval: 10 }).toMatchObject(expected);
  /** Sends a command, and waits until the session has rested after it. */
  async function send(command, expected = { status: "idle" }) {
    const events = await session.send(typeof command === "string" ? { type: "message", text: command } : command);
    await expect.poll(() => seen.view.seq, { interval: 10 }).toBeGreaterThanOrEqual(events.at(-1).seq);
    await until(expected);
    return events;
  }
  return { seen, until, send };
}

const said = (view) =>
  view.items.flatMap((item) => (item.type === "user" || item.type === "assistant" ? item.text : []));
const asJson = (value) => JSON.parse(JSON.stringify(value));
const AUTO = { type: "update", changes: { mode: "auto" } } as const;

/** What every `SessionHandle` must do. */
export function handleContract(open: Open): void {
  it("takes a turn through an approval, and shows a subscriber what a new view shows", async () => {
    const { session, workspace } = await open([call("write_file", { file_path: "a.txt", content: "one\n" }), "Done."]);
    const { seen, send } = await watch(session);
    const events = await send("Write it", { status: "waiting", turn: "suspended" });
    expect(events).toMatchObject([{ type: "turn_start", text: "Write it", ts: expect.any(Number) }]);
    const [request] = seen.view.pending;
    expect(describeCall(request)).toMatchObject({ kind: "edit", title: "a.txt" });

    await send({ type: "answer", requestId: request.id, answer: { decision: "allow" } });
    expect(readFileSync(join(workspace, "a.txt"), "utf8")).toBe("one\n");
    expect(seen.view).toMatchObject({ title: "Write it", lastStatus: "completed", usage: { input: 20 } });
    expect(seen.view.items.map(({ type }) => type)).toEqual(["user", "call", "assistant", "turn_end"]);
    expect(describeCall(seen.view.items[1]).diff).toBe("--- /dev/null\n+++ b/a.txt\n@@ -0,0 +1,1 @@\n+one\n");
    expect(asJson(await session.view())).toEqual(asJson(seen.view));
  });

  it("refuses with the same codes", async () => {
    const { session } = await open([]);
    const cases = [
      [() => session.send({ type: "message", text: " " }), "invalid_command"],
      [
        () => session.send({ type: "message", text: "a", parts: [{ mimeType: "image/png", data: "?" }] }),
        "invalid_command",
      ],
      [() => session.send({ type: "answer", requestId: "x", answer: { decision: "allow" } }), "unknown_request"],
      [() => session.send({ type: "rewind", toSeq: 99 }), "invalid_command"],
      [() => session.undo(), "nothing_to_undo"],
      [() => session.redo({ preview: true }), "nothing_to_redo"],
      [() => session.fork({ messageId: "none" }), "invalid_command"],
      [() => session.blob("0".repeat(64)), "unknown_blob"],
      [() => session.blob("../journal.jsonl"), "unknown_blob"],
    ];
    for (const [act, code] of cases) await expect(act(), String(act)).rejects.toMatchObject({ code });
    expect((await session.view()).items).toEqual([]);
  });

  it("queues, withdraws and interrupts, and ignores a message that is sent twice", async () => {
    const { session } = await open([{ text: "Half", hang: true }]);
    const { seen, send } = await watch(session);
    const first = { type: "message", text: "Go", messageId: "one" } as const;
    await send(first, { status: "running", inProgress: { text: "Half" } });
    expect(await session.send(first)).toEqual([]);
    await send({ type: "message", text: "Also", messageId: "two" }, { queue: [{ text: "Also" }] });
    await send({ type: "withdraw", messageId: "two" }, { queue: [] });
    await session.send({ type: "interrupt" });
    await expect.poll(() => seen.view).toMatchObject({ lastStatus: "interrupted", inProgress: { text: "" } });
    expect(said(seen.view)).toEqual(["Go", "Half"]);
  });

  it("diffs, undoes and redoes, and its patch applies to the files as they were", async () => {
    const before = { "dos.txt": "a\r\nb\r\n" };
    const { session, workspace } = await open([
      {
        toolCalls: [
          ...call("replace_in_file", { path: "dos.txt", old: "b", new: "c" }).toolCalls,
          ...call("todo_write", { todos: [{ content: "Edit", status: "done" }] }).toolCalls,
        ],
      },
      "Edited.",
    ]);
    writeFileSync(join(workspace, "dos.txt"), before["dos.txt"]);
    const { seen, until, send } = await watch(session);
    await session.send(AUTO);
    await send("Edit it");
    expect(await session.diff()).toContain("-b\n+c\n");
    const copy = scratchRepository(before);
    writeFileSync(join(copy, ".git/change.patch"), await session.patch());
    git(copy, "apply", "--whitespace=nowarn", ".git/change.patch");
    expect(readFileSync(join(copy, "dos.txt"), "utf8")).toBe("a\r\nc\r\n");

    const plan = await session.undo({ preview: true });
    expect(readFileSync(join(workspace, "dos.txt"), "utf8")).toBe("a\r\nc\r\n");
    expect(await session.undo({ id: plan.id })).toMatchObject({ files: [{ path: "dos.txt", action: "restore" }] });
    await until({ items: [], todos: [] });
    expect([await session.diff(), readFileSync(join(workspace, "dos.txt"), "utf8")]).toEqual(["", "a\r\nb\r\n"]);

    await session.redo();
    await until({ todos: [{ content: "Edit" }] });
    expect([said(seen.view), readFileSync(join(workspace, "dos.txt"), "utf8")]).toEqual([
      ["Edit it", "Edited."],
      "a\r\nc\r\n",
    ]);
  });

  it("compacts", async () => {
    const { session, model } = await open(["Hello.", "THE SUMMARY", "Next."]);
    const { seen, send } = await watch(session);
    await send("Hi");
    await send({ type: "compact", focus: "the greeting" });
    expect(seen.view.items.at(-1)).toMatchObject({ type: "notice", kind: "compacted" });
    await send("Go on");
    expect([model.requests[1].raw, model.requests[2].raw]).toEqual([
      expect.stringContaining("the greeting"),
      expect.stringContaining("THE SUMMARY"),
    ]);
  });

  it("forks before a message, with its own ids, its parts and its checkpoints, and leaves the source alone", async () => {
    const steps = [call("write_file", { path: "a.txt", content: "a" }), "Written.", "Second answer.", "Other answer."];
    const { session, workspace, model } = await open(steps);
    const { seen, send } = await watch(session);
    const parts = [partOf("shot.png", png())];
    await send({ type: "message", text: "First", parts }, { turn: "suspended" });
    await send({ type: "answer", requestId: seen.view.pending[0].id, answer: { decision: "allow" } });
    await send({ type: "message", text: "Second", messageId: "second" });
    await session.send({ type: "update", changes: { mode: "discuss" } });
    const source = await session.view();

    const fork = await session.fork({ messageId: "second" });
    const forked = await watch(fork);
    const [message, write] = forked.seen.view.items.filter(({ type }) => type !== "notice");
    expect(forked.seen.view).toMatchObject({ status: "idle", settings: { mode: "discuss" } });
    expect([fork.id === session.id, write.request.id.startsWith(fork.id)]).toEqual([false, true]);
    expect(Buffer.from(await fork.blob(message.parts[0].hash))).toEqual(png());
    expect(await fork.diff()).toBe(await session.diff());
    await forked.send("Other");
    expect(said(forked.seen.view)).toEqual(["First", "Written.", "Other", "Other answer."]);
    expect(model.requests[3].raw).not.toContain("Second");
    expect(await session.view()).toEqual(source);
    expect(existsSync(join(workspace, "a.txt"))).toBe(true);
  });

  it("ends an open turn in a fork, so that its call can run only in the source", async () => {
    const { session, workspace } = await open([call("write_file", { path: "a.txt", content: "a" })]);
    await (await watch(session)).send("Write", { turn: "suspended" });
    const view = await (await session.fork()).view();
    expect(view).toMatchObject({ status: "idle", pending: [], lastStatus: "interrupted" });
    expect(view.items[1]).toMatchObject({ state: "finished", result: { success: false } });
    expect([(await session.view()).pending.length, existsSync(join(workspace, "a.txt"))]).toEqual([1, false]);
  });

  it("attaches the files that a message names, unless they are outside or denied", async () => {
    const { session, workspace, model } = await open(["Read."]);
    writeFileSync(join(workspace, "notes.md"), "THE NOTES");
    const outside = join(scratchRepository({ "other.txt": "OUTSIDE" }), "other.txt");
    const { seen, send } = await watch(session);
    await send(`See @notes.md, @${outside} and @nobody.`);
    expect(seen.view.items[0].mentions.attached).toEqual(["notes.md"]);
    expect(model.requests[0].raw).toContain("THE NOTES");
    expect(model.requests[0].raw).not.toContain("OUTSIDE");
  });
}

/** What a handle must do where the subscriber reaches the process that runs the turn. */
export function lateSubscriberContract(open: Open): void {
  it("shows a late subscriber the response, the wait and the output so far, each once", async () => {
    const { session, workspace } = await open([
      call("run_shell", { command: "echo early; until [ -e go ]; do sleep 0.02; done" }),
      { text: "Half", hang: true },
      { error: { status: 429, headers: { "retry-after": "300" } } },
    ]);
    const first = await watch(session);
    async function joinsLate(inProgress) {
      await first.until({ inProgress });
      const late = await watch(session);
      expect(late.seen.view.inProgress).toEqual(first.seen.view.inProgress);
      await expect.poll(() => late.seen.events.length).toBeGreaterThan(0);
      await expect.poll(() => asJson(late.seen.view)).toEqual(asJson(first.seen.view));
    }
    await session.send(AUTO);
    await session.send({ type: "message", text: "Go" });
    await joinsLate({ output: [{ text: "early\n" }] });
    writeFileSync(join(workspace, "go"), "");
    await joinsLate({ text: "Half", output: [] });
    await session.send({ type: "interrupt" });
    await first.until({ status: "idle" });
    await session.send({ type: "message", text: "Again" });
    await joinsLate({ retry: { reason: expect.stringContaining("limiting") } });
    expect(first.seen.view.inProgress.retry.at).toBeGreaterThan(Date.now());
    await session.send({ type: "interrupt" });
    await first.until({ status: "idle" });
  });
}
