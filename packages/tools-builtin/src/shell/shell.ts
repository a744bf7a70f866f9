import {
  AgentError,
  type Spawn,
  type ToolContext,
  ToolErrorCode,
  type ToolResult,
  toolError,
  toolSuccess,
} from "@zq/core";
import { spawnProcess } from "@zq/host";
import { BashInterpreter } from "./bash/bash-interpreter.js";
import { type StateChanges, stateChanges } from "./bash/state-changes.js";
import { within } from "./deferred.js";
import { findShell } from "./find-shell.js";
import type { CommandExit, Interpreter, RunningCommand, ShellState } from "./interpreter.js";
import { Job } from "./job.js";
import { LiveOutput } from "./live-output.js";
import { OutputBuffer } from "./output-buffer.js";
import { PowerShellInterpreter } from "./powershell-interpreter.js";
import { StateFile } from "./state-file.js";

const MAX_COMMAND_LENGTH = 500_000;
const MAX_RUNNING_JOBS = 16;
const MAX_REMEMBERED_JOBS = 32;
const DEFAULT_TIMEOUT_SECONDS = 120;
const IDLE_MS = 600_000;
const TOO_MANY_JOBS = `${MAX_RUNNING_JOBS} jobs are running, which is the limit. Kill one with shell_job.`;
const WAS_RESET = "The sandbox or the shell has changed, so variables and functions were reset.";
const RAN_APART = "It ran without the variables and functions that were set in the sandbox.";

export type ShellContext = Partial<Pick<ToolContext, "sessionId" | "workspace" | "host" | "signal" | "progress">>;

export interface ShellCall {
  command: string;
  /** An absolute folder for this command alone. The shell stays where it is. */
  workdir?: string;
  timeoutSeconds?: number;
  /** The call asked to leave the sandbox. Whether it does is up to the host's `spawn`. */
  unsandboxed?: boolean;
}

interface Prepared {
  command: string;
  interpreter: Interpreter;
  spawn: Spawn;
  /** What the command starts from. */
  state: ShellState;
  /** Where the shell stays, if the command has a `workdir`. */
  staysIn?: string;
  /** It runs beside the session's shell, whose state it neither gets nor changes. */
  apart: boolean;
  /** Said to the model after the output. */
  notes: string[];
  note(text: string): void;
}

/** One session's terminal: its state, its jobs, and an interpreter that can be replaced at any time. */
export class Shell {
  readonly #program = findShell();
  readonly #file: StateFile;
  readonly #jobs = new Map<number, Job>();
  /** Notes for the next command's result. */
  readonly #unsaid: string[] = [];
  /** A command that leaves the sandbox has its own, so that the sandbox and the servers in it live on. */
  readonly #interpreters = new Map<"own" | "apart", { interpreter: Interpreter; spawn: Spawn; stamp: string }>();
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    statePath: string | undefined,
    private readonly onJobsChange?: () => void,
  ) {
    this.#file = new StateFile(statePath);
  }

  /** Where the next command starts, unless that is the workspace. */
  folder(): string | undefined {
    return this.#file.read((text) => this.#unsaid.push(text)).cwd;
  }

  /** What earlier commands redefined for the next one. */
  changes(): StateChanges {
    return stateChanges(this.#file.read((text) => this.#unsaid.push(text)).restore ?? "");
  }

  run(call: ShellCall, context: ShellContext): Promise<ToolResult> {
    return this.#withLock(() => this.#run(call, context));
  }

  async startJob(call: ShellCall, context: ShellContext): Promise<ToolResult> {
    const { command, timeoutSeconds } = call;
    const started = await this.#withLock(async () => {
      if (this.#running().length >= MAX_RUNNING_JOBS) throw new AgentError("too_many_jobs", TOO_MANY_JOBS);
      const prepared = this.#prepare(call, context);
      const output = new OutputBuffer();
      const onOutput = (bytes: Uint8Array): void => output.push(bytes);
      const { interpreter, state, notes } = prepared;
      const running = interpreter.start({ command, state, background: true, onOutput, onLateOutput: onOutput });
      const job = this.#addJob(prepared, running, output, true);
      if (timeoutSeconds) {
        const timer = setTimeout(() => job.kill(), timeoutSeconds * 1000).unref();
        void job.ended.then(() => clearTimeout(timer));
        prepared.note(`It is killed after ${timeoutSeconds} s.`);
      }
      return { job, notes };
    });
    return started.job.begin(started.notes, context.host?.spill, context.signal);
  }

  jobs(): Job[] {
    return [...this.#jobs.values()];
  }

  job(id: number): Job {
    const job = this.#jobs.get(id);
    if (job) return job;
    const known = this.#jobs.size > 0 ? `The jobs are: ${[...this.#jobs.keys()].join(", ")}.` : "Start it again.";
    throw new AgentError("unknown_job", `There is no job ${id}; jobs end when the agent stops. ${known}`);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#idle);
    this.#closeInterpreters();
    for (const job of this.#jobs.values()) job.interpreter.close();
  }

  #closeInterpreters(): void {
    for (const { interpreter } of this.#interpreters.values()) interpreter.close();
  }

  #withLock<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(() => {
      clearTimeout(this.#idle);
      return work();
    });
    this.#queue = result.catch(() => undefined).then(() => this.#restWhenIdle());
    return result;
  }

  #restWhenIdle(): void {
    if (this.#closed) return;
    const rest = (): void => (this.#running().length > 0 ? this.#restWhenIdle() : this.#closeInterpreters());
    this.#idle = setTimeout(rest, IDLE_MS).unref();
  }

  async #run(call: ShellCall, context: ShellContext): Promise<ToolResult> {
    const { command, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = call;
    const prepared = this.#prepare(call, context);
    const { interpreter, spawn, state, notes } = prepared;
    const [output, lateOutput] = [new OutputBuffer(), new OutputBuffer()];
    const live = context.progress && new LiveOutput(context.progress);
    const running = interpreter.start({
      command,
      state,
      background: false,
      onOutput(bytes) {
        output.push(bytes);
        live?.push(bytes);
      },
      onLateOutput: (bytes) => lateOutput.push(bytes),
    });
    const outcome = await within(running.exited, timeoutSeconds * 1000, context.signal);
    if (typeof outcome === "string") await running.stop();
    const exit = typeof outcome === "string" ? await within(running.exited, 2000) : outcome;
    live?.flush();
    if (typeof exit !== "string" && !prepared.apart) this.#keepState(prepared, exit, context);
    if (typeof outcome !== "string" && outcome.leftovers) await this.#adopt(prepared, running, lateOutput);

    const text = output.take(context.host?.spill);
    const failure = failureOf(outcome, timeoutSeconds);
    // A pipeline or a list can succeed although a part of it was blocked.
    const blocked = failure || /^\S+: .*(Read-only file system|Network is unreachable)/m.test(text.slice(-2000));
    const explanation = blocked && spawn.sandbox?.explain(text);
    if (explanation) notes.push(explanation);
    const body = (failure ? `${failure}\n${text}` : text) || "(no output)";
    const gap = notes.length === 0 || body.endsWith("\n") ? "" : "\n";
    const content = body + gap + notes.map((note) => `[${note}]`).join("\n");
    return failure ? toolError(ToolErrorCode.EXECUTION_FAILURE, content) : toolSuccess(content);
  }

  #prepare(call: ShellCall, { host, workspace = process.cwd(), signal }: ShellContext): Prepared {
    const { command, workdir } = call;
    if (this.#closed || signal?.aborted) throw new AgentError("interrupted", "Interrupted. The command was not run.");
    checkCommand(command);
    const spawn: Spawn | false = host?.spawn ?? spawnProcess;
    if (!spawn) throw new AgentError("no_processes", "Programs cannot be started here. Use the file tools.");
    const notes = this.#unsaid.splice(0);
    const note = (text: string): void => void notes.push(text);
    const { cwd = workspace, restore, language, confined } = this.#file.read(note);
    // A function or a PATH that was set in the sandbox would be a way out of it.
    const usable = language === this.#program.language && !(confined && !spawn.sandbox);
    const leavesSandbox = confined || this.#interpreters.get("own")?.spawn.sandbox !== undefined;
    const apart = Boolean(call.unsandboxed) && !spawn.sandbox && leavesSandbox;
    if (restore && !usable) note(apart ? RAN_APART : WAS_RESET);
    const interpreter = this.#interpreter(apart ? "apart" : "own", spawn, workspace);
    const state = { cwd: workdir ?? cwd, restore: usable ? restore : "" };
    return { command, interpreter, spawn, state, staysIn: workdir && cwd, apart, notes, note };
  }

  #interpreter(slot: "own" | "apart", spawn: Spawn, workspace: string): Interpreter {
    const stamp = workspace + spawn.sandbox?.stamp();
    const old = this.#interpreters.get(slot);
    if (old?.interpreter.alive && old.spawn === spawn && old.stamp === stamp) return old.interpreter;
    const { language, program } = this.#program;
    const interpreter = new (language === "bash" ? BashInterpreter : PowerShellInterpreter)(program, spawn, workspace);
    this.#interpreters.set(slot, { interpreter, spawn, stamp });
    const itsJobs = this.#running().filter((job) => job.interpreter === old?.interpreter);
    void Promise.all(itsJobs.map((job) => job.ended)).then(() => old?.interpreter.close());
    return interpreter;
  }

  #keepState(
    { state: before, staysIn, spawn, note }: Prepared,
    { state }: CommandExit,
    { workspace }: ShellContext,
  ): void {
    if (state === "too_large")
      note("Its variables and functions pass 4 MB, so its changes to the shell were not kept.");
    if (typeof state !== "object") return;
    if (!staysIn && state.cwd !== before.cwd) note(`Now in ${state.cwd}`);
    const folder = staysIn ?? state.cwd;
    const cwd = folder === (workspace ?? process.cwd()) ? undefined : folder;
    const { restore } = state;
    const origin = restore ? { language: this.#program.language, confined: spawn.sandbox !== undefined } : {};
    this.#file.update({ cwd, restore: restore || undefined, ...origin }, note);
  }

  async #adopt(prepared: Prepared, running: RunningCommand, output: OutputBuffer): Promise<void> {
    if (this.#running().length < MAX_RUNNING_JOBS) {
      const { id } = this.#addJob(prepared, running, output, false);
      return prepared.note(`What it left running is job ${id}. Use shell_job to read its output or kill it.`);
    }
    await running.stop();
    prepared.note(`What it left running was ended. ${TOO_MANY_JOBS}`);
  }

  #addJob(prepared: Prepared, running: RunningCommand, output: OutputBuffer, background: boolean): Job {
    const { command, interpreter, note } = prepared;
    const id = (this.#file.read(note).jobs ?? 0) + 1;
    this.#file.update({ jobs: id }, note);
    const job = new Job(id, command, interpreter, running, output, background);
    this.#jobs.set(id, job);
    job.onEnd = this.onJobsChange;
    this.onJobsChange?.();
    const oldest = this.jobs().find(({ running }) => !running);
    if (oldest && this.#jobs.size > MAX_REMEMBERED_JOBS) this.#jobs.delete(oldest.id);
    return job;
  }

  #running(): Job[] {
    return this.jobs().filter((job) => job.running);
  }
}

function checkCommand(command: string): void {
  if (command.includes("\0")) throw new AgentError("invalid_command", "The command has a NUL character. Remove it.");
  if (command.length <= MAX_COMMAND_LENGTH) return;
  throw new AgentError("too_large", `A command has at most ${MAX_COMMAND_LENGTH} characters. Put the rest in a file.`);
}

function failureOf(outcome: CommandExit | "timeout" | "interrupt", seconds: number): string | undefined {
  if (outcome === "interrupt") return "Interrupted, and its processes were ended.";
  if (outcome === "timeout") {
    return `Timed out after ${seconds} s, and its processes were ended. Raise timeout_seconds, or use background.`;
  }
  if (outcome.code === null) return "The shell was killed, with its jobs. The next command gets a new one.";
  return outcome.code === 0 ? undefined : `Exit code ${outcome.code}.`;
}
