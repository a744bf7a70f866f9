import { AgentError, errorMessage, type HostProcess, type Spawn } from "@zq/core";
import { within } from "./deferred.js";
import { drain } from "./drain.js";
import {
  type CommandExit,
  type CommandRequest,
  FOLDER_GONE,
  type Interpreter,
  MAX_STATE_BYTES,
  type RunningCommand,
  UNATTENDED,
} from "./interpreter.js";
import { MarkSplitter } from "./mark-splitter.js";

/** How long the pipes may stay open after PowerShell has ended, before that is put down to leftover processes. */
const DRAIN_MS = 500;

/** Runs the script that comes on stdin, since a command line is short on Windows. */
const BOOTSTRAP =
  ". ([ScriptBlock]::Create([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String([Console]::In.ReadToEnd()))))";

const base64 = (text: string): string => Buffer.from(text).toString("base64");
const literal = (text: string): string =>
  `([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${base64(text)}')))`;

/** For Windows PowerShell 5.1 and later. After the output it prints a mark, the folder and the state, and the mark again. */
function script({ command, state }: CommandRequest, cwd: string, word: string): string {
  return `
$ProgressPreference = 'SilentlyContinue'
$OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
function __zq_quote($text) { "'" + [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($text) + "'" }
function __zq_items {
  $items = @{}
  foreach ($item in Get-ChildItem Env:) { $items["Env:$($item.Name)"] = $item.Value }
  foreach ($item in Get-ChildItem Function:) { if (!$item.Module) { $items["Function:$($item.Name)"] = $item.Definition } }
  $items
}
$__zq_fresh = __zq_items
. ([ScriptBlock]::Create(${literal(state.restore ?? "")}))
$__zq_ok = $true
try {
  if (!(Test-Path -LiteralPath ${literal(cwd)})) { ${literal(FOLDER_GONE)}; exit 1 }
  Set-Location -LiteralPath ${literal(cwd)}
  . ([ScriptBlock]::Create(${literal(`${command}\n$__zq_ok = $?`)})) | Out-Default
  if (!$__zq_ok) { if ($LASTEXITCODE) { exit $LASTEXITCODE } else { exit 1 } }
} catch {
  [Console]::Out.WriteLine("$_")
  exit 1
} finally {
  $__zq_now = __zq_items
  $__zq_lines = @(
    foreach ($__zq in $__zq_fresh.Keys) { if (!$__zq_now.ContainsKey($__zq)) { "Remove-Item -LiteralPath $(__zq_quote $__zq) -ErrorAction Ignore" } }
    foreach ($__zq in $__zq_now.Keys) {
      if ($__zq_now[$__zq] -cne $__zq_fresh[$__zq]) { "Set-Item -LiteralPath $(__zq_quote $__zq) -Value $(__zq_quote $__zq_now[$__zq])" }
    }
  )
  $__zq = [char]0 + '${word}' + [char]0
  [Console]::Out.Write($__zq + $PWD.Path + [char]0 + ($__zq_lines -join [char]10) + $__zq)
  [Console]::Out.Flush()
}`;
}

/** Starts one PowerShell for each command. */
export class PowerShellInterpreter implements Interpreter {
  alive = true;
  readonly #children = new Set<HostProcess>();

  constructor(
    private readonly program: string,
    private readonly spawn: Spawn,
    private readonly workspace: string,
  ) {}

  start(request: CommandRequest): RunningCommand {
    const { program, workspace } = this;
    const args = ["-NoLogo", "-NoProfile", "-NonInteractive", "-ExecutionPolicy", "Bypass", "-Command", BOOTSTRAP];
    const env = { ...UNATTENDED, POWERSHELL_TELEMETRY_OPTOUT: "1" };
    const child = this.spawn({ command: program, args, cwd: workspace, env, stdin: true, unref: true });
    this.#children.add(child);

    const saved: Buffer[] = [];
    let size = 0;
    let marks = 0;
    let deliver = request.onOutput;
    const splitter = new MarkSplitter(
      (bytes) => {
        if (marks !== 1) return deliver(bytes);
        size += bytes.length;
        if (size <= MAX_STATE_BYTES) saved.push(Buffer.from(bytes));
      },
      () => marks++,
    );
    child.write(base64(script(request, request.state.cwd ?? workspace, splitter.word)));
    child.endInput();

    const streams = [
      drain(child.stdout, (bytes) => splitter.push(bytes)),
      drain(child.stderr, (bytes) => deliver(bytes)),
    ];
    const closed = Promise.allSettled([...streams, child.exited]).then(() => void this.#children.delete(child));
    const exited = child.exited.then(
      async ({ code }): Promise<CommandExit> => {
        const leftovers = (await within(closed, DRAIN_MS)) === "timeout";
        if (!request.background) deliver = request.onLateOutput;
        if (marks < 2) return { code, leftovers };
        const [cwd, restore] = Buffer.concat(saved).toString().split("\0");
        return { code, leftovers, state: size > MAX_STATE_BYTES ? "too_large" : { cwd, restore } };
      },
      (error: unknown) => {
        const message = `${program} could not start in ${workspace}: ${errorMessage(error)}. Check that both exist.`;
        throw new AgentError("shell_unavailable", message);
      },
    );
    const stop = async (): Promise<void> => {
      child.kill();
      await within(closed, 3000);
    };
    return { exited, closed, stop };
  }

  close(): void {
    this.alive = false;
    for (const child of this.#children) child.kill();
  }
}
