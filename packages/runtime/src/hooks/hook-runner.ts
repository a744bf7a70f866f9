import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type CallToJudge, errorMessage, type HookContext, redact, type Tool } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { fitsRule } from "../setup/foreign-rules.js";
import type { Hook, HookEvent } from "./hook.js";
import type { HookList } from "./hook-list.js";
import type { HookParts } from "./hook-parts.js";
import { matcherFits } from "./read-hooks.js";
import { describeHook, type Outcome, readOutcome } from "./read-outcome.js";
import { runHook } from "./run-hook.js";
import { writeTranscript } from "./transcript.js";

const PERMISSION_MODES: Record<string, string> = {
  discuss: "plan",
  plan: "plan",
  guarded: "acceptEdits",
  auto: "bypassPermissions",
};
/** Nothing else on the screen says what the session waits for at these events. */
const TELLS_WHEN_SLOW: HookEvent[] = ["SessionStart", "UserPromptSubmit", "Stop"];
const SLOW_MS = 3000;
const CLOSING_GRACE_MS = 1500;
/** What checkpoints take a hook for. */
const AS_A_TOOL: Tool = {
  name: "hook",
  description: "",
  parameters: {},
  risk: "exec",
  kind: "execute",
  execute: () => Promise.reject(new Error("A hook is not called as a tool.")),
};

/** One event, for its hooks. */
export interface Occasion {
  event: HookEvent;
  /** What a matcher is compared with. Without it, every hook of the event runs. */
  names?: string[];
  /** What an `if` is compared with. */
  call?: CallToJudge;
  /** The input's own fields. */
  fields: Record<string, unknown>;
}

/** Runs the hooks of an event side by side, and tells the user what goes wrong. */
export class HookRunner {
  readonly #config: AgentConfig;
  readonly #list: HookList;
  readonly #parts: HookParts;
  readonly #background = new Set<Promise<unknown>>();
  readonly #closed = new AbortController();

  constructor(config: AgentConfig, list: HookList, parts: HookParts) {
    this.#config = config;
    this.#list = list;
    this.#parts = parts;
  }

  async run(occasion: Occasion, session: HookContext, signal: AbortSignal = this.#closed.signal): Promise<Outcome[]> {
    // Taken at once, because a session that closes gives up its host.
    const confined = this.#parts.spawnOf(session.sessionId);
    const hooks = await this.#fitting(occasion, session);
    if (hooks.length === 0) return [];
    const input = this.#input(occasion, session);
    const runOne = async (hook: Hook, stop: AbortSignal): Promise<Outcome> => {
      const run = await runHook(hook, input, hook.source === "user" ? this.#parts.spawn : confined, stop);
      const outcome = readOutcome(hook, run);
      if (!stop.aborted) for (const text of outcome.notices) await this.#tell(hook, text, session);
      return outcome;
    };
    for (const hook of hooks.filter(({ background }) => background)) {
      const running = runOne(hook, this.#closed.signal).finally(() => this.#background.delete(running));
      this.#background.add(running);
    }
    const awaited = hooks.filter(({ background }) => !background);
    const [first] = awaited;
    if (!first) return [];
    const tellSlow = (): void => {
      const text = `${awaited.length > 1 ? `A ${first.event} hook` : describeHook(first)} is still running.`;
      session.notify("info", text).catch(() => undefined);
    };
    const timer = TELLS_WHEN_SLOW.includes(first.event) ? setTimeout(tellSlow, SLOW_MS) : undefined;
    const runAll = (): Promise<Outcome[]> => Promise.all(awaited.map((hook) => runOne(hook, signal)));
    return this.#recorded(first.event, session, runAll).finally(() => clearTimeout(timer));
  }

  /** Gives the hooks in the background a moment, and then ends them. */
  async close(): Promise<void> {
    await Promise.race([Promise.allSettled(this.#background), sleep(CLOSING_GRACE_MS, undefined, { ref: false })]);
    this.#closed.abort();
  }

  /** A command that stands in several files, as for two agents, runs once. */
  async #fitting({ event, names, call }: Occasion, { state }: HookContext): Promise<Hook[]> {
    const hooks = new Map<string, Hook>();
    for (const hook of this.#list.of(event)) {
      const { matcher, condition, command, args, folder } = hook;
      if (names && !matcherFits(matcher, names)) continue;
      const base = folder === this.#config.workspace ? undefined : folder;
      if (condition && !(call && (await fitsRule(condition, call, state.settings, base)))) continue;
      const key = JSON.stringify([command, args, folder]);
      if (!hooks.has(key)) hooks.set(key, hook);
    }
    return [...hooks.values()];
  }

  #input({ event, call, fields }: Occasion, session: HookContext): string {
    const { sessionId, state, subagent } = session;
    const input = {
      session_id: sessionId,
      transcript_path: this.#transcript(session, call === undefined),
      cwd: this.#config.workspace,
      permission_mode: PERMISSION_MODES[state.settings.mode] ?? "default",
      hook_event_name: event,
      agent_id: subagent?.sessionId,
      agent_type: subagent?.name ?? state.settings.agent,
      ...fields,
    };
    return `${JSON.stringify(redact(input, this.#parts.secrets()))}\n`;
  }

  /** Writing it for every call would make a long turn's cost grow with its square. */
  #transcript(session: HookContext, fresh: boolean): string {
    // A tenant's sandbox could not see it.
    if (this.#config.isolated) return "";
    const path = join(this.#parts.dataDir, "sessions", session.sessionId, "spill", "transcript.jsonl");
    try {
      if (fresh || !existsSync(path)) writeTranscript(path, session);
    } catch (error) {
      this.#config.warnings.add(`The transcript for hooks could not be written: ${errorMessage(error)}`);
    }
    return path;
  }

  /** What the hooks change is part of the turn, so that undo takes it back too. */
  async #recorded<Result>(event: HookEvent, session: HookContext, work: () => Promise<Result>): Promise<Result> {
    const { checkpoints } = this.#parts;
    const precedesTurn = event === "SessionStart" || event === "UserPromptSubmit";
    if (event === "SessionEnd" || !(session.state.turn || precedesTurn)) return work();
    // On a server, another node may be running this turn, and its recording must not be taken over.
    if (precedesTurn && session.state.turn && this.#config.isolated) return work();
    const call: CallToJudge = { tool: AS_A_TOOL, arguments: {}, targets: [{ kind: "command", command: "true" }] };
    await checkpoints.beforeEffect?.(call, session);
    try {
      return await work();
    } finally {
      await checkpoints.afterEffect?.(call, session);
      // The turn that follows takes this record over.
      if (!session.state.turn) await checkpoints.beforeTurnEnd?.("completed", session);
    }
  }

  /** A session that has closed, or that another process may hold by now, takes no more entries. */
  async #tell({ background, event }: Hook, text: string, session: HookContext): Promise<void> {
    if (background || event === "SessionEnd") this.#config.warnings.add(redact(text, this.#parts.secrets()));
    else await session.notify("warning", text);
  }
}
