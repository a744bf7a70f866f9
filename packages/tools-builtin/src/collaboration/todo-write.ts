import { TODOS_KEY, type Todo, type Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { inSession } from "./in-session.js";

const STATUSES: Todo["status"][] = ["pending", "in_progress", "done"];

export const TodoWriteTool: Tool = builtinTool<{ todos: Todo[] }>({
  name: "todo_write",
  description:
    "Replace the task list that the user sees. Use it for work of three or more steps, and send the whole list each time. It does none of the work.",
  risk: "read",
  kind: "other",
  traits: { parallel: false, mainAgentOnly: true, quiet: true },
  properties: {
    todos: {
      type: "array",
      maxItems: 100,
      items: {
        type: "object",
        properties: {
          content: { type: "string", minLength: 1, maxLength: 1000 },
          status: { type: "string", enum: STATUSES },
        },
        required: ["content", "status"],
      },
    },
  },
  required: ["todos"],
  repair: (args) => (Array.isArray(args.todos) ? { ...args, todos: args.todos.map(withOurStatus) } : args),
  async execute({ todos }, context) {
    const list = todos.map(({ content, status }) => ({ content, status }));
    inSession(context, "todo_write").data.set(TODOS_KEY, list);
    if (list.length === 0) return "The task list is empty now.";
    return `Task list saved: ${list.filter(({ status }) => status === "done").length} of ${list.length} done.`;
  },
});

/** Models bring `completed` and `in-progress` from other agents. */
function withOurStatus(todo: unknown): unknown {
  if (typeof todo !== "object" || todo === null || !("status" in todo) || typeof todo.status !== "string") return todo;
  const status = todo.status.trim().toLowerCase().replace(/[ -]/, "_");
  return { ...todo, status: status === "completed" ? "done" : status };
}
