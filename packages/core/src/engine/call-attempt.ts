import type { EntryBody } from "../journal/entry.js";
import { finishEntries } from "../journal/finish-call.js";
import type { CallState } from "../journal/state.js";
import type { ToolResult } from "../protocol/calls.js";
import { type Answer, type RequestBody, requestId } from "../protocol/request.js";
import { redact } from "../redact.js";
import type { RequestOptions, ToolContext } from "../tools/tool.js";
import type { Scope } from "./scope.js";
import { readOnlyContext } from "./tool-context.js";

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

  /** Whether a `beforeCall` hook has allowed the call. */
  get hookAllows(): boolean {
    return this.call.hooked?.allow === true;
  }

  context(effect: boolean): ToolContext {
    const { scope, signal } = this;
    const { log } = scope;
    const callId = this.call.call.id;
    const context: ToolContext = {
      ...readOnlyContext(scope, callId, signal),
      data: {
        get: (key) => (this.#data.has(key) ? this.#data.get(key) : log.state.conversation.data.get(key)),
        set: (key, value) => {
          this.#data.set(key, value);
        },
      },
      progress: (text) => {
        if (!this.#ended) scope.announce({ type: "tool_output", callId, text: redact(text, log.secrets()) });
      },
      request: (body, options) => this.#request(body, effect, options),
      runSubagent: (task) => scope.runSubagent(scope, context, task),
    };
    return context;
  }

  answer(key: string): Answer | undefined {
    const { log } = this.scope;
    return log.state.answers.get(this.call.requests.get(redact(key, log.secrets())) ?? "");
  }

  answers(keyPrefix: string): Answer[] {
    const keys = [...this.call.requests.keys()].filter((key) => key.startsWith(keyPrefix));
    return keys.flatMap((key) => this.answer(key) ?? []);
  }

  async open(body: RequestBody & { expiresAt?: number }, givenKey: string): Promise<void> {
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

  async finish(result: ToolResult, more?: { rule?: string; keep?: boolean }): Promise<void> {
    const data = this.#takeData();
    await this.scope.log.commit((state) => [...data, ...finishEntries(state, this.call, result, more)]);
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
    if (effect) {
      const { timeoutMs = LIVE_REQUEST_TIMEOUT_MS } = options;
      await this.open({ ...body, expiresAt: Date.now() + timeoutMs }, key);
      return this.#waitForAnswer(key, timeoutMs);
    }
    this.#suspend(this.open(body, key).then(() => undefined));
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
        const answer = this.answer(key);
        if (answer) settle(answer);
        else if (log.state.turn?.stop || !id) settle({ decision: "cancelled" });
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
