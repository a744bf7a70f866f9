import { type JournalEntry, type Mode, TODOS_KEY, type Todo, type TokenUsage } from "@zq/core";

const TITLE_LENGTH = 80;

/** As much of a journal's fold as lists and scheduling need. It is kept in the session's row. */
export interface Summary {
  title: string;
  mode: Mode;
  agent?: string;
  model?: string;
  todos: Todo[];
  usage: TokenUsage;
  turn?: "open" | "suspended";
  /** The ids of the queued messages. */
  queue: string[];
  pending: number;
}

export function emptySummary(): Summary {
  const usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  return { title: "", mode: "interactive", todos: [], usage, queue: [], pending: 0 };
}

/** The tokens that an entry adds. The end of a turn only sums up. */
export function usageOf(entry: JournalEntry): TokenUsage | undefined {
  return ("usage" in entry && entry.type !== "turn_ended" && entry.usage) || undefined;
}

export function isActive({ turn, queue }: Summary): boolean {
  return turn ? turn === "open" : queue.length > 0;
}

export function statusOf({ pending, turn, queue }: Summary): "idle" | "running" | "waiting" {
  if (pending > 0) return "waiting";
  return turn || queue.length > 0 ? "running" : "idle";
}

export function applyToSummary(summary: Summary, entry: JournalEntry): void {
  const usage = usageOf(entry);
  if (usage)
    for (const name of ["input", "output", "cacheRead", "cacheWrite"] as const) summary.usage[name] += usage[name];
  if (usage?.cost !== undefined) summary.usage.cost = (summary.usage.cost ?? 0) + usage.cost;
  if ("messageId" in entry) summary.queue = summary.queue.filter((id) => id !== entry.messageId);
  switch (entry.type) {
    case "settings_changed": {
      const {
        title = summary.title,
        mode = summary.mode,
        agent = summary.agent,
        model = summary.model,
      } = entry.changes;
      Object.assign(summary, { title, mode, agent: agent || undefined, model: model || undefined });
      return;
    }
    case "turn_started":
      summary.turn = "open";
      summary.title ||= entry.text.trim().slice(0, TITLE_LENGTH).replace(/\s+/g, " ").toWellFormed();
      return;
    case "message_queued":
      summary.queue.push(entry.messageId);
      return;
    case "request_opened":
      summary.pending++;
      return;
    case "request_closed":
      summary.pending--;
      summary.turn &&= "open";
      return;
    case "stop_requested":
      summary.turn &&= "open";
      return;
    case "turn_ended":
      summary.turn = entry.status === "suspended" ? "suspended" : undefined;
      return;
    case "data_set":
      if (entry.key === TODOS_KEY) summary.todos = entry.value as Todo[];
      return;
  }
}
