import { setTimeout as sleep } from "node:timers/promises";
import type { Message, Provider, StreamChunk, Todo } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";

export const DEMO_FILES = {
  "cart.js": `/** The price of a cart, in cents. */
exports.total = (items) => {
  return items.reduce((sum, item) => sum + item.price, 0);
};
`,
  "check.js": `const { total } = require("./cart.js");

const got = total([{ price: 250, quantity: 2 }, { price: 100, quantity: 1 }]);
console.log(got === 600 ? "PASS: the total is 600" : \`FAIL: expected 600, got \${got}\`);
process.exitCode = got === 600 ? 0 : 1;
`,
  "package.json": '{ "name": "cart", "private": true, "type": "commonjs" }\n',
};

interface Step {
  text: string;
  calls?: [name: string, args: Record<string, unknown>][];
}

const NOTHING: StreamChunk = { content: null, reasoning: null, toolCalls: null, usage: null, finishReason: null };
const WORD_MS = 15;

/** Stands in for a model. It keeps no state of its own, so `/undo` and `/clear` take it back too. */
export function demoModel(t: Catalogue, paced: boolean): Provider {
  return {
    async *stream({ messages, signal }) {
      const { text, calls = [] } = nextStep(messages, t);
      for (const content of text.match(/[\s\S]{1,6}/gu) ?? []) {
        if (paced) await sleep(WORD_MS, undefined, { signal });
        yield { ...NOTHING, content };
      }
      const toolCalls = calls.map(([name, args], at) => ({
        id: `demo_${messages.length}_${at}`,
        name,
        arguments: args,
      }));
      yield { ...NOTHING, toolCalls, finishReason: calls.length > 0 ? "tool_calls" : "stop" };
    },
  };
}

function nextStep(messages: readonly Message[], { demo }: Catalogue): Step {
  const todos = (done: number): [string, { todos: Todo[] }] => [
    "todo_write",
    {
      todos: demo.todos.map((content, at) => ({
        content,
        status: at < done ? "done" : at === done ? "in_progress" : "pending",
      })),
    },
  ];
  const check: [string, { command: string }] = ["run_shell", { command: "node check.js" }];
  const fix = { path: "cart.js", old: "sum + item.price,", new: "sum + item.price * item.quantity," };
  const result = messages.findLast(({ role }) => role === "tool")?.content ?? "";
  const step = messages.filter(({ role }) => role === "assistant").length;
  const said = (text: string): boolean => messages.some(({ content }) => content === text);
  if (said(demo.done) || said(demo.stopped)) return { text: demo.over };
  if (step === 0) return { text: demo.look, calls: [todos(0), ["read_file", { path: "cart.js" }], check] };
  if (step === 1 && result.includes("FAIL")) return { text: demo.cause, calls: [["replace_in_file", fix]] };
  if (step === 2) return { text: "", calls: [check] };
  if (step === 3 && result.includes("PASS")) return { text: "", calls: [todos(2)] };
  return { text: step === 4 ? demo.done : demo.stopped };
}
