import type { EntryBody } from "../journal/entry.js";
import { redact } from "../journal/redact.js";
import type { CallState } from "../journal/state.js";
import { type Answer, type RequestBody, requestId } from "../requests/request.js";
import type { RequestOptions, ToolContext } from "../tools/context.js";
import type { ToolResult } from "../tools/result.js";
import { finishEntries } from "./finish-call.js";
import { runSubagent } from "./run-subagent.js";
import type { Scope } from "./scope.js";

const LIVE_REQUEST_TIMEOUT_MS = 600_000;

/** One run of one call in this process: what the tool may do to the session, and what it leaves to be stored. */
export class CallAttempt {
  /** Settles when the tool has asked something and is dropped until the answer. */
  readonly suspended: Promise<undefined>;
  readonly #data = new Map<string, unknown>();
  #suspend: (outcome: Promise<undefined>) => void = () => undefined;
  #requests = 0;
  #ended = false;

  constructor(
    private readonly scope: Scope,
    private readonly call: CallState,
    private readonly signal: AbortSignal,
  ) {
    this.suspended = new Promise((resolve) => {
      this.#suspend = resolve;
    });
  }

  context(effect: boolean): ToolContext {
    const { scope, signal } = this;
    const { log } = scope;
    const callId = this.call.call.id;
    const { workspace, roots } = scope.policy();
    const context: ToolContext = {
      signal,
      sessionId: log.sessionId,
      callId,
      step: log.state.turn?.responseSeq,
      workspace,
      roots,
      redact: (text) => redact(text, log.secrets()),
      host: scope.options.host ?? {},
      outputLimit: () => scope.outputLimit(),
      errors: scope.pipeline.errors,
      data: {
        get: (key) => (this.#data.has(key) ? this.#data.get(key) : log.state.conversation.data.get(key)),
        set: (key, value) => void this.#data.set(key, value),
      },
      progress: (text) => {
        if (!this.#ended) scope.announce({ type: "tool_output", callId, text: redact(text, log.secrets()) });
      },
      request: (body, options) => this.#request(body, effect, options),
      runSubagent: (task) => runSubagent(scope, context, task),
    };
    return context;
  }

  answer(key: string): Answer | undefined {
    const { log } = this.scope;
    return log.state.answers.get(this.call.requests.get(redact(key, log.secrets())) ?? "");
  }

  answers(keyPrefix: string): Answer[] {
    return [...this.call.requests.keys()].flatMap((key) => (key.startsWith(keyPrefix) && this.answer(key)) || []);
  }

  async open(body: RequestBody, givenKey: string): Promise<void> {
    const { log } = this.scope;
    const key = redact(givenKey, log.secrets());
    let data: EntryBody[] | undefined;
    await log.commit((state) => {
      if (this.call.result || this.call.requests.has(key)) return [];
      const request = { ...body, id: requestId(log.sessionId, state.seq + 1), callId: this.call.call.id };
      data ??= this.#takeData();
      return [{ type: "request_opened", request, key }, ...data];
    });
  }

  async finish(result: ToolResult, rule?: string): Promise<void> {
    const data = this.#takeData();
    await this.scope.log.commit((state) => [...data, ...finishEntries(state, this.call, result, rule)]);
  }

  /** A tool that goes on after this can no longer reach the session. */
  end(): void {
    this.#ended = true;
  }

  #takeData(): EntryBody[] {
    const entries = [...this.#data].map(([key, value]): EntryBody => ({ type: "data_set", key, value }));
    this.#data.clear();
    return entries;
  }

  async #request(body: RequestBody, effect: boolean, options: RequestOptions = {}): Promise<Answer> {
    const key = `tool:${options.key ?? this.#requests++}`;
    const known = this.answer(key);
    if (known) return known;
    if (this.#ended) return { decision: "cancelled" };
    const opened = this.open(body, key);
    if (effect) return opened.then(() => this.#waitForAnswer(key, options.timeoutMs ?? LIVE_REQUEST_TIMEOUT_MS));
    this.#suspend(opened.then(() => undefined));
    // Never settling drops the tool where it stands. A rejection could be caught, and the tool would run on.
    return new Promise(() => undefined);
  }

  #waitForAnswer(key: string, timeoutMs: number): Promise<Answer> {
    const { log, halted } = this.scope;
    const id = this.call.requests.get(redact(key, log.secrets())) ?? "";
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        unwatch();
        clearTimeout(timer);
        halted.removeEventListener("abort", expire);
        resolve(answer);
      };
      const check = (): void => {
        const answer = this.answer(key) ?? (log.state.turn?.stop || !id ? { decision: "cancelled" } : undefined);
        if (answer) settle(answer);
      };
      const expire = (): void => {
        const answer: Answer = { decision: "expired" };
        log
          .commit((state) => (state.pending.has(id) ? [{ type: "request_closed", requestId: id, answer }] : []))
          .catch(() => settle(answer));
      };
      const unwatch = log.onChange(check);
      const timer = setTimeout(expire, halted.aborted ? 0 : timeoutMs);
      halted.addEventListener("abort", expire);
      check();
    });
  }
}
