/**
 * Claude Code's names for our tools. A hook sees the first, and a matcher, a rule or an agent's list may use any.
 * Their files name tools, so this is the one place that has to know ours by name.
 */
export const CLAUDE_TOOLS: Record<string, { names: string[]; fields?: Record<string, string> }> = {
  run_shell: { names: ["Bash"], fields: { background: "run_in_background" } },
  shell_job: { names: ["BashOutput", "KillShell", "KillBash", "TaskOutput", "TaskStop"], fields: { id: "bash_id" } },
  read_file: {
    names: ["Read"],
    fields: { path: "file_path", start_line: "offset", max_lines: "limit" },
  },
  write_file: { names: ["Write"], fields: { path: "file_path" } },
  replace_in_file: {
    names: ["Edit", "MultiEdit"],
    fields: { path: "file_path", old: "old_string", new: "new_string" },
  },
  apply_patch: { names: ["Edit", "MultiEdit", "Write"] },
  apply_unified_diff: { names: ["Edit", "MultiEdit", "Write"] },
  list_files: { names: ["Glob", "LS"] },
  grep: { names: ["Grep"] },
  web_fetch: { names: ["WebFetch"] },
  web_search: { names: ["WebSearch"] },
  spawn_subagent: { names: ["Agent", "Task"], fields: { agent: "subagent_type", task: "prompt" } },
  explore: { names: ["Agent", "Task"], fields: { task: "prompt" } },
  todo_write: { names: ["TodoWrite", "TodoRead", "TaskCreate", "TaskUpdate", "TaskList", "TaskGet"] },
  ask_user: { names: ["AskUserQuestion"] },
  propose_plan: { names: ["ExitPlanMode"] },
  skill: { names: ["Skill"], fields: { name: "skill" } },
};

/** Our tools behind one of Claude Code's names, in any letter case. */
export function ourTools(name: string): string[] {
  const wanted = name.toLowerCase();
  return Object.entries(CLAUDE_TOOLS).flatMap(([ours, { names }]) =>
    names.some((theirs) => theirs.toLowerCase() === wanted) ? ours : [],
  );
}
