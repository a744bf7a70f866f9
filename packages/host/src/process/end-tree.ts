/** Every process that we start inherits a mark in this variable, by which it is found after it has left its parent. */
export const TREE_VARIABLE = "ZQ_PROCESS_TREE";

/**
 * POSIX shell for `__zq_end <mark> <pid>...`, which ends those processes, whatever carries the mark, and all their
 * descendants, groups and sessions. They get half a second to clean up. It is shell because it must run after we have
 * been killed, and inside a sandbox. A pid is taken from the file's name, since a process can put anything in its own.
 */
export const END_TREE = String.raw`
__zq_tree() {
  marked=$(grep -lsz "^${TREE_VARIABLE}=.*$1" /proc/[0-9]*/environ)
  shift
  if [ -r /proc/self/stat ]; then
    LC_ALL=C grep -sH '' /proc/[0-9]*/stat | LC_ALL=C sed -n 's|^/proc/\([0-9]*\)/stat:.*) [^Z] |\1 |p'
  else
    ps -A -o pid= -o ppid= -o pgid=
  fi | roots="$* $marked" awk '
    BEGIN { n = split(ENVIRON["roots"], root, /[^0-9]+/); for (i = 1; i <= n; i++) if (root[i] + 0 > 1) ours[root[i]] }
    { parent[$1] = $2; group[$1] = $3; session[$1] = $4 }
    END {
      do {
        more = 0
        for (p in parent) if (!(p in seen) && (p in ours || parent[p] in ours || group[p] in ours || session[p] in ours)) {
          seen[p]; ours[p]; more = 1; print p
        }
      } while (more)
    }'
}
__zq_end() {
  found=$(__zq_tree "$@")
  if [ -n "$found" ]; then
    kill -s TERM $found
    for pause in 0.01 0.04 0.15 0.3; do
      sleep $pause
      found=$(__zq_tree "$@" $found)
      [ -n "$found" ] || return 0
    done
    kill -s KILL $found
    kill -s KILL $(__zq_tree "$@" $found)
  fi
  shift
  for leader; do kill -s KILL -- "-$leader"; done
}
`;
