import type { Hook, HookEvent } from "./hook.js";
import type { HookRun } from "./run-hook.js";

const MAX_TEXT_LENGTH = 10_000;
const MAX_ERROR_LENGTH = 1000;
const PRINTS_CONTEXT: HookEvent[] = ["SessionStart", "UserPromptSubmit"];
const CANNOT_BLOCK: HookEvent[] = ["SessionStart", "Notification", "SessionEnd"];
const USED_FIELDS = [
  "hookEventName",
  "additionalContext",
  "permissionDecision",
  "permissionDecisionReason",
  "updatedInput",
];
const DECISIONS = new Map<unknown, "block" | "ask" | "allow">([
  ["block", "block"],
  ["deny", "block"],
  ["ask", "ask"],
  ["defer", "ask"],
  ["allow", "allow"],
  ["approve", "allow"],
]);

type Fields = Record<string, unknown>;

/** What one hook decided. */
export interface Outcome {
  decision?: "block" | "ask" | "allow";
  reason: string;
  /** For the model. */
  context?: string;
  updatedInput?: Fields;
  /** `"continue": false`, with the text for the user. */
  stop?: string;
  /** For the user. */
  notices: string[];
}

/** Reads a hook's exit status and output as Claude Code does. */
export function readOutcome(hook: Hook, run: HookRun): Outcome {
  const name = describeHook(hook);
  if ("failure" in run) return { reason: "", notices: [`${name} ${run.failure}.`] };
  const { status, stdout, stderr } = run;
  const json = parseObject(stdout);
  const blocks = status === 2 && !CANNOT_BLOCK.includes(hook.event) && !hook.background;
  if (status !== 0 && !blocks && (!json || status === 2)) {
    const output = (stderr || stdout).slice(-MAX_ERROR_LENGTH);
    return { reason: "", notices: [`${name} failed with exit status ${status}. ${output}`.trim()] };
  }
  const outcome: Outcome = json ? fromJson(name, json) : { reason: "", notices: [] };
  if (blocks) {
    const reason = (outcome.decision === "block" && outcome.reason) || textOf(stderr) || `${name} gave no reason.`;
    return { ...outcome, decision: "block", reason };
  }
  if (json) return outcome;
  if (PRINTS_CONTEXT.includes(hook.event)) return { ...outcome, context: textOf(stdout) };
  if (/"(decision|permissionDecision)"/.test(stdout)) {
    outcome.notices.push(`${name} printed a decision that is not one JSON object, so it has no effect.`);
  }
  return outcome;
}

export function describeHook({ event, command }: Hook): string {
  const [line = ""] = command.split("\n", 1);
  return `The ${event} hook \`${line.length > 100 || line !== command ? `${line.slice(0, 100)}…` : line}\``;
}

function fromJson(name: string, json: Fields): Outcome {
  const specific = asObject(json.hookSpecificOutput) ?? {};
  const word = specific.permissionDecision ?? json.decision ?? undefined;
  const decision = DECISIONS.get(typeof word === "string" ? word.trim().toLowerCase() : word);
  const unused = Object.keys(specific).filter((field) => !USED_FIELDS.includes(field));
  if (word !== undefined && !decision) unused.push(`the decision ${JSON.stringify(word).slice(0, 50)}`);
  const notices = [
    textOf(json.systemMessage),
    unused.length > 0 && `${name} gave what has no effect here: ${unused.join(", ")}.`,
  ];
  const reason = textOf(specific.permissionDecisionReason ?? json.reason);
  return {
    decision,
    reason: reason || `${name} gave no reason.`,
    context: textOf(specific.additionalContext ?? json.additionalContext),
    updatedInput: asObject(specific.updatedInput),
    stop: json.continue === false ? `${name} stopped the turn. ${textOf(json.stopReason)}`.trim() : undefined,
    notices: notices.flatMap((text) => text || []),
  };
}

function parseObject(text: string): Fields | undefined {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function asObject(value: unknown): Fields | undefined {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : undefined;
}

function textOf(value: unknown): string {
  if (typeof value !== "string") return "";
  return value.length > MAX_TEXT_LENGTH ? `${value.slice(0, MAX_TEXT_LENGTH)}\n[Cut here.]` : value;
}
