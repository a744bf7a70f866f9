import { existsSync } from "node:fs";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { errorMessage, type HostProcess, type Spawn } from "@zq/core";
import type { StdioConfig } from "../options.js";

const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
const STDERR_KEPT = 1000;
const EXIT_GRACE_MS = 1000;
const INHERITED =
  /^(HOME|LOGNAME|PATH|SHELL|TERM|USER|LANG|LC_ALL|TMPDIR|(HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(LOCAL)?APPDATA|HOMEDRIVE|HOMEPATH|PATHEXT|COMSPEC|PROGRAMFILES|SYSTEM(DRIVE|ROOT)|TEMP|USER(NAME|PROFILE))$/i;

/**
 * The SDK's own transport starts the process itself and signals only that one. This goes through the `Spawn` port, so
 * that a server can be confined, and so that what `npx` starts in turn ends with it.
 */
export class StdioTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the server has ended, with the last of its stderr. */
  failure: string | undefined;
  readonly #launch: () => HostProcess;
  readonly #command: string;
  readonly #cwd: string | undefined;
  #process: HostProcess | undefined;
  #closed = false;
  #stderr = "";

  constructor({ command, args = [], env }: StdioConfig, spawn: Spawn, cwd?: string) {
    const withheld = Object.keys(process.env).flatMap((name) => (INHERITED.test(name) ? [] : [[name, undefined]]));
    this.#command = command;
    this.#cwd = cwd;
    this.#launch = () => spawn({ command, args, cwd, stdin: true, env: { ...Object.fromEntries(withheld), ...env } });
  }

  async start(): Promise<void> {
    this.#process = this.#launch();
    void this.#watch(this.#process);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#process?.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    const running = this.#process;
    this.#closed = true;
    if (!running) return;
    running.endInput();
    const timer = setTimeout(() => running.kill(), EXIT_GRACE_MS);
    await running.exited.catch(() => undefined);
    clearTimeout(timer);
    running.kill();
  }

  async #watch(running: HostProcess): Promise<void> {
    const reading = Promise.allSettled([this.#readMessages(running), this.#readStderr(running)]);
    const ending = await running.exited.then(
      ({ code, signal }) => `"${this.#command}" ended with ${signal ?? `status ${code}`}.`,
      (error: unknown) => {
        // The system reports a missing folder as a missing program.
        if (this.#cwd && !existsSync(this.#cwd)) return `Its folder ${this.#cwd} does not exist. Correct "cwd".`;
        const next = /\s/.test(this.#command) ? ', and put its arguments in "args"' : "";
        return `"${this.#command}" could not start (${errorMessage(error)}). Check the command and PATH${next}.`;
      },
    );
    running.kill();
    await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, EXIT_GRACE_MS).unref())]);
    if (!this.#closed) this.failure ??= `${ending} ${this.#stderr.trim()}`.trim();
    this.#process = undefined;
    this.onclose?.();
  }

  async #readMessages(running: HostProcess): Promise<void> {
    let parts: Uint8Array[] = [];
    let size = 0;
    for await (let chunk of running.stdout) {
      for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10)) {
        this.#deliver(Buffer.concat([...parts, chunk.subarray(0, end)]).toString());
        [parts, size, chunk] = [[], 0, chunk.subarray(end + 1)];
      }
      parts.push(chunk);
      size += chunk.length;
      if (size <= MAX_MESSAGE_BYTES) continue;
      this.failure = "It sent a message over the limit of 32 MB. Ask it for less.";
      return running.kill();
    }
  }

  #deliver(line: string): void {
    let message: JSONRPCMessage;
    try {
      message = JSON.parse(line);
    } catch {
      // Many servers print a banner or a log line here.
      return;
    }
    if (message?.jsonrpc === "2.0") this.onmessage?.(message);
  }

  async #readStderr(running: HostProcess): Promise<void> {
    const decoder = new TextDecoder();
    for await (const chunk of running.stderr) {
      this.#stderr = (this.#stderr + decoder.decode(chunk, { stream: true })).slice(-STDERR_KEPT);
    }
  }
}
