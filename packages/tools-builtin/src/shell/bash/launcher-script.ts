import { END_TREE, TREE_VARIABLE } from "../../process/end-tree.js";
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
 */

/** Only the launcher's top level is outside any function and at line 1, as a command expects to be. */
export const LAUNCHER_ARGS: readonly string[] = [
  "--noprofile",
  "--norc",
  "-c",
  'while IFS= read -r __zq_line; do eval "$__zq_line"; done',
  "bash",
];

/** A word for bash, in ASCII and on one line. Each character of `bytes` is one byte. */
export function quoteBytes(bytes: string): string {
  const escaped = bytes.replace(/[^ -&(-[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return `$'${escaped}'`;
}

export function quote(text: string): string {
  return quoteBytes(Buffer.from(text).toString("latin1"));
}

const oneLine = (script: string): string => script.trim().replace(/\n\s*/g, " ");

/** The bash 3.2 of macOS prints attributes only for the variables that are named. */
const EVERY_VARIABLE = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"].map((first) => `"\${!${first}@}"`);

const SAVE = oneLine(String.raw`
  builtin set +eu;
  if [[ -z $__zq_saved ]]; then
    __zq_saved=1;
    {
      builtin printf '\0save\0%s\0next\0%s\0next\0' "$PWD" "$BASHOPTS"; builtin umask;
      builtin printf '\0next\0'; builtin jobs -rp;
      builtin printf '\0next\0'; builtin alias -p;
      builtin printf '\0next\0'; builtin declare -f;
      builtin printf '\0next\0';
      if ((BASH_VERSINFO > 3)); then builtin declare -p; else builtin declare -p ${EVERY_VARIABLE.join(" ")}; fi;
      builtin printf '\0saved\0';
    } >&98;
  fi`);

/** The state is saved on the way out of `exit` or `set -e`, and also before that, in case the trap was replaced. */
const COMMAND = `
  set +m;
  unset -f __zq_say __zq_forward __zq_open __zq_tree __zq_end;
  export ${TREE_VARIABLE}="$${TREE_VARIABLE}$__zq_word-$__zq_id"_;
  cd -- "$__zq_cwd" 2>/dev/null || __zq_gone=1;
  eval "$__zq_restore" 2>/dev/null;
  builtin unset __zq_restore __zq_line __zq_run;
  [[ -n $__zq_background ]] && __zq_saved=1;
  builtin trap '{ builtin eval "$__zq_save"; } 2>/dev/null' EXIT;
  if [[ -n $__zq_gone ]]; then builtin echo ${quote(FOLDER_GONE)}; builtin exit 1; fi;
  builtin eval -- "$__zq_command";
  { __zq_code=$?; builtin set +xv; } 2>/dev/null;
  builtin eval "$__zq_save" 2>/dev/null;
  builtin exit $__zq_code`;

/** The outer subshell waits, which leaves the launcher free. `set -m` gives the inner one its own process group. */
const RUN = oneLine(String.raw`
  (
    set -m;
    if [[ -n $__zq_background ]]; then exec 99>&-; exec 99> >(__zq_forward $__zq_id); fi;
    (${COMMAND}) </dev/null >&99 2>&1 &
    __zq_say "started $__zq_id $!";
    wait $!;
    code=$?;
    kill -0 -- -$! && code="$code leftovers";
    [[ -n $__zq_background ]] || printf '\0%s\0' $__zq_word >&99;
    __zq_say "exited $__zq_id $code"
  ) & disown`);

const FUNCTIONS = String.raw`
__zq_say() { printf '\0%s\0' "$1" >&98; }
__zq_forward() {
  LC_ALL=C
  while IFS= read -r -n 900 text; do
    if [[ ${"$"}{#text} = 900 ]]; then __zq_say "part $1 $text"; else __zq_say "line $1 $text"; fi
  done
  __zq_say "part $1 $text"
  __zq_say "closed $1"
}
__zq_open() {
  exec 99>&-
  [[ -z $__zq_relay ]] || kill -s USR1 $__zq_relay
  exec 99> >(trap 'kill $!' USR1; cat <&0 & wait $!; wait $!; __zq_say "diverted $1"; __zq_forward $1)
  __zq_relay=$!
  # A command's "kill $!" must not find the relay.
  : & disown
}`;

/** The launcher's first line. It ends by saving the state of a fresh shell, which later ones are compared with. */
export function setupLine(word: string): string {
  const script = `exec 98>&2 2>/dev/null; set -m; shopt -s expand_aliases; ${END_TREE} ${FUNCTIONS}
__zq_word=${word} __zq_save=${quote(SAVE)} __zq_run=${quote(RUN)}
(unset -f __zq_say __zq_forward __zq_open __zq_tree __zq_end; eval "$__zq_save")`;
  return `eval ${quote(script)}`;
}
