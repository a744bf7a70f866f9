import { END_TREE, TREE_VARIABLE } from "@zq/host";
import { FOLDER_GONE } from "../interpreter.js";

/*
 * The launcher is one small bash that forks a subshell for each command, which costs far less than forking Node or
 * starting a sandbox. It holds nothing that we cannot give to a new one.
 *
 * stdin   one line of bash for each request.
 * stdout  the foreground command's output, then a mark. It passes through `cat`, so that commands see a real pipe:
 *         /dev/stdout cannot be opened on the sockets that Node makes.
 * stderr  messages between NULs, each in one write so that they never mix. Between them comes the saved state.
 *
 * Inside, descriptor 98 is that stderr and 99 is the pipe. When a command leaves processes behind, they keep its pipe,
 * whose reader then turns their output into messages, and the next command gets a new one.
 *
 * What every command needs is parsed once, and the rest is sent when it is needed, to keep each fork cheap.
 */

export const LAUNCHER_ARGS: readonly string[] = [
  "--noprofile",
  "--norc",
  "-c",
  // The file that BASH_ENV names has run by now. Its variables and functions stay, and its strict mode must not.
  'set +aeuvxCfET +o pipefail; trap - ERR EXIT DEBUG RETURN; unset IFS; IFS= read -r __zq_line; eval "$__zq_line"',
  "bash",
];

/** A word for bash, in ASCII and on one line. Each character of `bytes` is one byte. */
function quoteBytes(bytes: string): string {
  const escaped = bytes.replace(/[^ -&(-[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return `$'${escaped}'`;
}

export function quote(text: string): string {
  return quoteBytes(Buffer.from(text).toString("latin1"));
}

const oneLine = (script: string): string => script.trim().replace(/\n\s*/g, " ");

/** The bash 3.2 of macOS prints attributes only for the variables that are named. */
const EVERY_VARIABLE = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"].map((first) => `"\${!${first}@}"`);

/** Sends a message. `text` is expanded as between double quotes. */
const say = (text: string): string => `printf '\\0%s\\0' "${text}" >&98`;

/** It removes itself, so that it runs once and is no part of the state. */
const SAVE = String.raw`
  __zq_save() {
    builtin set +eu;
    builtin unset -f __zq_save;
    builtin printf '\0save\0%s\0next\0%s\0next\0' "$PWD" "$BASHOPTS"; builtin umask;
    builtin printf '\0next\0'; builtin jobs -rp;
    builtin printf '\0next\0'; builtin alias -p;
    builtin printf '\0next\0'; builtin declare -f;
    builtin printf '\0next\0';
    __zq_save=;
    if ((BASH_VERSINFO > 3)); then builtin declare -p; else builtin eval ${quote(`builtin declare -p ${EVERY_VARIABLE.join(" ")}`)}; fi;
    builtin printf '\0saved\0';
  }`;
const SAVE_ONCE = "[[ -z $__zq_save ]] || __zq_save >&98";

/**
 * It runs outside any function and at line 1, as a script would. The state is saved on the way out of `exit` or
 * `set -e`, and also before that, in case the command replaced the trap.
 */
const command = (word: string): string => `
  set +m;
  export ${TREE_VARIABLE}="$${TREE_VARIABLE}"${word}-"$__zq_id"_;
  cd -- "$__zq_cwd" 2>/dev/null || __zq_gone=1;
  eval "$__zq_restore" 2>/dev/null;
  builtin unset __zq_restore __zq_line;
  builtin trap '{ ${SAVE_ONCE}; } 2>/dev/null' EXIT;
  if [[ -n $__zq_gone ]]; then builtin echo ${quote(FOLDER_GONE)}; builtin exit 1; fi;
  builtin eval -- "$__zq_command";
  { __zq_code=$?; builtin set +xv; ${SAVE_ONCE}; } 2>/dev/null;
  builtin exit $__zq_code`;

/** Turns its input into messages, short enough to be written at once. */
const forward = (id: number): string => `
  LC_ALL=C;
  while IFS= read -r -n 900 text; do
    if [[ \${#text} = 900 ]]; then ${say(`part ${id} $text`)}; else ${say(`line ${id} $text`)}; fi;
  done;
  ${say(`part ${id} $text`)};
  ${say(`closed ${id}`)}`;

/**
 * The first request. It saves the state of a fresh shell, which later ones are compared with, and then serves the
 * others. The outer subshell waits, which leaves the launcher free; `set -m` gives the inner one its own group.
 */
export function setupLine(word: string): string {
  return oneLine(String.raw`
    exec 98>&2 2>/dev/null; set -m; shopt -s expand_aliases;
    ${SAVE};
    (__zq_save >&98);
    while IFS= read -r __zq_line; do
      __zq_id=;
      eval "$__zq_line";
      [[ -n $__zq_id ]] || continue;
      (
        set -m;
        if [[ -n $__zq_job ]]; then __zq_save=; eval "$__zq_job"; else __zq_save=1; fi;
        (${command(word)}) </dev/null >&99 2>&1 &
        ${say("started $__zq_id $!")};
        wait $!;
        code=$?;
        kill -0 -- -$! && code="$code leftovers";
        [[ -n $__zq_job ]] || printf '\0%s\0' ${word} >&99;
        ${say("exited $__zq_id $code")}
      ) & disown;
    done`);
}

/** `restore` is needed only when it differs from the last one. */
export function runLine(id: number, text: string, background: boolean, cwd: string, restore?: string): string {
  const job = background ? quote(oneLine(`exec 99>&-; exec 99> >(${forward(id)})`)) : "";
  const changed = restore === undefined ? "" : ` __zq_restore=${quoteBytes(restore)}`;
  return `__zq_id=${id} __zq_job=${job} __zq_cwd=${quote(cwd)} __zq_command=${quote(text)}${changed}`;
}

/** Leaves the present pipe to whoever still holds it. The last job keeps a command's `kill $!` from finding the reader. */
export function newPipeLine(id: number): string {
  return oneLine(`
    exec 99>&-;
    [[ -z $__zq_reader ]] || kill -s USR1 $__zq_reader;
    exec 99> >(trap 'kill $!' USR1; cat <&0 & wait $!; wait $!; ${say(`diverted ${id}`)}; ${forward(id)});
    __zq_reader=$!;
    : & disown`);
}

export function stopLine(word: string, id: number, pid: number): string {
  return `(eval ${quote(END_TREE)}; __zq_end ${word}-${id}_ ${pid}; ${say(`stopped ${id}`)}) & disown`;
}
