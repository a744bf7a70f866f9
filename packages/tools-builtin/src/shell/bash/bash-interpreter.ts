import { AgentError, errorMessage, type HostProcess, type Spawn } from "@zq/core";
import { type Deferred, deferred, within } from "../deferred.js";
import { drain } from "../drain.js";
import {
  type CommandExit,
  type CommandRequest,
  type Interpreter,
  type RunningCommand,
  UNATTENDED,
} from "../interpreter.js";
import { MarkSplitter } from "../mark-splitter.js";
import { parseSnapshot, type Snapshot, stateOf } from "./bash-state.js";
import { LAUNCHER_ARGS, newPipeLine, runLine, setupLine, stopLine } from "./launcher-script.js";
import { MessageReader } from "./message-reader.js";

const STOP_TIMEOUT_MS = 3000;

interface Run {
  id: number;
  request: CommandRequest;
  pid: Deferred<number>;
  exited: Deferred<CommandExit>;
  closed: Deferred<void>;
  stopped: Deferred<void>;
  exit: Partial<CommandExit>;
  /** Whether all of the command's own output has come. */
  drained?: boolean;
}

/** Runs commands through a launcher; `launcher-script.ts` describes the protocol. */
export class BashInterpreter implements Interpreter {
  alive = true;
  readonly #child: HostProcess;
  readonly #output = new MarkSplitter(
    (bytes) => this.#onOutput(bytes),
    () => this.#onDrained(),
  );
  /** By the id of the command, or of the pipe that its leftovers keep. */
  readonly #runs = new Map<number, Run>();
  readonly #stopping = new Map<number, Run>();
  #foreground: Run | undefined;
  #fresh: Snapshot | undefined;
  #restore: string | undefined;
  #pipe = 0;
  #count = 0;

  constructor(
    program: string,
    spawn: Spawn,
    private readonly workspace: string,
  ) {
    const env = { ...UNATTENDED, SHELLOPTS: undefined, BASHOPTS: undefined, TMOUT: undefined };
    this.#child = spawn({ command: program, args: LAUNCHER_ARGS, cwd: workspace, env, stdin: true, unref: true });
    const messages = new MessageReader({
      onMessage: (verb, id, rest) => this.#onMessage(verb, id, rest),
      onSaved: (sections) => this.#onSaved(sections),
    });
    const reading = Promise.allSettled([
      drain(this.#child.stdout, (chunk) => this.#output.push(chunk)),
      drain(this.#child.stderr, (chunk) => messages.push(chunk)),
    ]);
    void this.#child.exited
      .then(() => "", errorMessage)
      .then(async (failure) => {
        this.close();
        if (this.#runs.size > 0) await within(reading, 1000);
        const why = failure || messages.preamble.trim() || "it ended at once";
        this.#onEnded(`${program} could not start in ${workspace}: ${why}. Check that both exist.`);
      });
    this.#send(setupLine(this.#output.word));
    this.#openPipe();
  }

  start(request: CommandRequest): RunningCommand {
    const { command, state, background } = request;
    const id = ++this.#count;
    const run: Run = {
      id,
      request,
      pid: deferred(),
      exited: deferred(),
      closed: deferred(),
      stopped: deferred(),
      exit: {},
    };
    this.#runs.set(id, run);
    if (!background) this.#foreground = run;
    const { cwd = this.workspace, restore = "" } = state;
    this.#send(runLine(id, command, background, cwd, restore === this.#restore ? undefined : restore));
    this.#restore = restore;
    return { exited: run.exited.promise, closed: run.closed.promise, stop: () => this.#stop(run) };
  }

  close(): void {
    this.alive = false;
    this.#child.kill();
  }

  #send(line: string): void {
    this.#child.write(`${line}\n`);
  }

  #openPipe(): void {
    this.#pipe = ++this.#count;
    this.#send(newPipeLine(this.#pipe));
  }

  async #stop(run: Run): Promise<void> {
    if (!this.alive) return;
    this.#stopping.set(run.id, run);
    void run.pid.promise.then((pid) => this.#send(stopLine(this.#output.word, run.id, pid)));
    const done = Promise.allSettled([run.stopped.promise, run.exited.promise]);
    // The launcher may be unable to fork, or stopped by a signal.
    if ((await within(done, STOP_TIMEOUT_MS)) === "timeout") this.close();
    this.#stopping.delete(run.id);
  }

  #onOutput(bytes: Buffer): void {
    const run = this.#foreground;
    if (run?.drained) run.request.onLateOutput(bytes);
    else run?.request.onOutput(bytes);
  }

  #onDrained(): void {
    if (!this.#foreground) return;
    this.#foreground.drained = true;
    this.#settle(this.#foreground);
  }

  #onSaved(sections: string[] | undefined): void {
    const snapshot = sections && parseSnapshot(sections);
    if (!this.#fresh) this.#fresh = snapshot ?? parseSnapshot([]);
    else if (this.#foreground) {
      this.#foreground.exit.state = snapshot ? stateOf(snapshot, this.#fresh) : "too_large";
      this.#foreground.exit.leftovers = snapshot?.hasJobs;
    }
  }

  #onMessage(verb: string, id: number, rest: string): void {
    if (verb === "stopped") this.#stopping.get(id)?.stopped.resolve();
    // Someone ended the `cat` that the next command's output needs.
    if (verb === "diverted" && id === this.#pipe) this.close();
    const run = this.#runs.get(id);
    if (!run) return;
    const number = Number.parseInt(rest, 10);
    if (verb === "started" && number > 1) run.pid.resolve(number);
    else if (verb === "exited") {
      run.exit.code = number;
      run.exit.leftovers ||= rest.endsWith("leftovers");
      this.#settle(run);
    } else if (verb === "line" || verb === "part") {
      const deliver = run.request.background ? run.request.onOutput : run.request.onLateOutput;
      deliver(Buffer.from(verb === "line" ? `${rest}\n` : rest, "latin1"));
    } else if (verb === "closed") {
      if (run.exit.code !== undefined) this.#runs.delete(id);
      run.drained = true;
      run.closed.resolve();
    }
  }

  #settle(run: Run): void {
    const { code, state, leftovers } = run.exit;
    if (code === undefined || !(run.drained || run.request.background) || !this.#runs.has(run.id)) return;
    if (run.drained) this.#runs.delete(run.id);
    if (!run.request.background) {
      if (leftovers) {
        this.#runs.set(this.#pipe, run);
        this.#openPipe();
      } else run.closed.resolve();
    }
    run.exited.resolve({ code, state, leftovers });
  }

  #onEnded(startFailure: string): void {
    for (const run of [...this.#runs.values(), ...this.#stopping.values()]) {
      const error = this.#fresh ? undefined : new AgentError("shell_unavailable", startFailure);
      run.exited.resolve(error ? Promise.reject(error) : { code: null });
      run.closed.resolve();
      run.stopped.resolve();
    }
    this.#runs.clear();
  }
}
