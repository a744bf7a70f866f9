import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { strictEndpoint } from "../../../../test/support/strict-endpoint.js";
import { strictMessagesEndpoint } from "../../../../test/support/strict-messages-endpoint.js";
import { createAgent } from "../index.js";

const TURNS = 8;
const STEPS = 250;
const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("\n");
const FILES = {
  "code.js": lines(4000, (n) => `export const value${n} = compute(${n}, "some text"); // a comment`),
  "中文.md": lines(3000, (n) => `第 ${n} 行：这是一段用来占位的中文说明 😀`),
  "hashes.txt": lines(3000, (n) => (n * 2654435761).toString(16).repeat(6)),
};
const task = (turn) => `Task ${turn}: keep  "this" wording,\nexactly.`;

function stepOf(n) {
  const read = (path, max_lines) => ["read_file", { path, start_line: 1 + (n % 900), max_lines }];
  if (n % STEPS === STEPS - 1) return { text: `Finished at step ${n}.` };
  if (n % STEPS === 0) return { calls: [["todo_write", { todos: [{ content: `Item ${n}`, status: "pending" }] }]] };
  if (n % 199 === 0) return { calls: Object.keys(FILES).map((path) => read(path, 2000)) };
  if (n % 97 === 0)
    return { calls: [["write_file", { path: `out/${n}.txt`, content: lines(200, (m) => `row ${m}`) }]] };
  if (n % 31 === 0) return { calls: [["no_such_tool", { n }], read("中文.md", 40)] };
  return { text: n % 5 ? undefined : `Looking at part ${n}.`, calls: [read("code.js", 1 + (n % 12))] };
}

it("runs 2,000 steps in a window of 32,000 tokens, and breaks the prefix only at compactions", async () => {
  let step = 0;
  let previous = "";
  const breaks = [];
  const compactions = new Set();
  const missing = [];
  const written = [];
  const { url, rejected, server } = await strictEndpoint(32_000, ({ tools, messages, raw }) => {
    if (!tools) return { text: `Summary before step ${step}. ${"More of it. ".repeat(150)}` };
    if (!raw.startsWith(previous)) {
      breaks.push(step);
      const seen = messages.map((message) => message.content + JSON.stringify(message.tool_calls)).join("\n");
      const turn = Math.floor(step / STEPS);
      const wanted = [task(turn), ...(step % STEPS ? [`Item ${turn * STEPS}`] : []), ...written];
      missing.push(...wanted.filter((text) => !seen.includes(text)));
    }
    previous = raw.slice(0, -"]}".length);
    const reply = stepOf(step++);
    if (reply.calls?.[0][0] === "write_file") written.push(reply.calls[0][1].path);
    return reply;
  });
  let connections = 0;
  server.on("connection", () => connections++);

  const options = { workspace: scratch(FILES), connection: { baseURL: `${url}/v1` }, maxIterations: STEPS };
  const kinds = new Set();
  let id: string | undefined;
  for (let turn = 0; turn < TURNS; turn++) {
    // A new agent for each turn, so that the prefix also has to outlast a resume.
    const agent = await createAgent(options);
    const session = await agent.openSession({ id, mode: "auto" });
    id = session.id;
    session.onEvent((event) => {
      if (event.type !== "notice" || event.kind !== "compacted") return;
      compactions.add(step);
      kinds.add(event.text.split(" ")[0]);
    });
    await session.send({ type: "message", text: task(turn) });
    await session.settled();
    expect([rejected, session.state.lastStatus]).toEqual([[], "completed"]);
    await agent.close();
  }

  expect(step).toBe(2000);
  expect(missing).toEqual([]);
  expect(breaks).toEqual([...compactions]);
  expect(breaks.length).toBeLessThan(100);
  expect([...kinds].sort()).toEqual(["Cleared", "Summarised"]);
  expect(connections).toBe(TURNS);
}, 240_000);

it("runs 2,000 steps where signatures bind their prefix, through compactions, an undo, a new tool and another vendor", async () => {
  let step = 0;
  /** Set by whatever rewrites the history, until the next request has paid for that. */
  let rewritten = true;
  const between = { input: 0, read: 0 };
  const summary = () => ({ text: `Summary before step ${step}. ${"More of it. ".repeat(150)}` });
  const claude = await strictMessagesEndpoint(32_000, ({ tools }, { input, read }) => {
    if (!tools) return summary();
    if (!rewritten) Object.assign(between, { input: between.input + input, read: between.read + read });
    rewritten = false;
    // More blocks than the vendor looks back over.
    const many = Array.from({ length: 12 }, (_, n) => [
      "read_file",
      { path: "code.js", start_line: n + 1, max_lines: 1 },
    ]);
    return ++step % 41 === 0 && step % STEPS > 1 ? { calls: many } : stepOf(step - 1);
  });
  const other = await strictEndpoint(32_000, ({ tools }) => (tools ? stepOf(step++) : summary()));
  const connections = {
    claude: { protocol: "anthropic", baseURL: claude.url, model: "claude-strict" },
    other: { baseURL: `${other.url}/v1`, model: "deepseek-flash" },
  };
  const extra = { name: "extra", description: "Added later.", parameters: { type: "object" }, execute: () => "" };
  const options = { workspace: scratch(FILES), connections: { connections }, maxIterations: STEPS };
  const kinds = new Set();
  let id: string | undefined;
  for (let turn = 0; turn < TURNS; turn++) {
    const agent = await createAgent({ ...options, tools: turn >= 6 ? [extra] : [] });
    const session = await agent.openSession({ id, mode: "auto", connection: turn === 4 ? "other" : "claude" });
    id = session.id;
    session.onEvent((event) => {
      if (event.type !== "notice" || event.kind !== "compacted") return;
      rewritten = true;
      kinds.add(event.text.split(" ")[0]);
    });
    if (turn === 2) await session.undo();
    if ([2, 5, 6].includes(turn)) rewritten = true;
    await session.send({ type: "message", text: task(turn) });
    await session.settled();
    expect([claude.rejected, other.rejected, session.state.lastStatus]).toEqual([[], [], "completed"]);
    await agent.close();
  }

  expect(step).toBe(2000);
  expect([...kinds].sort()).toEqual(["Cleared", "Summarised"]);
  expect(other.requests.length).toBeGreaterThan(STEPS);
  expect(claude.signaturesChecked).toBeGreaterThan(10_000);
  // docs/vendors.md quotes these two shares.
  const total = (field) => claude.usages.reduce((sum, usage) => sum + usage[field], 0);
  expect(total("read") / total("input")).toBeGreaterThan(0.95);
  expect(between.read / between.input).toBeGreaterThan(0.97);
}, 240_000);
