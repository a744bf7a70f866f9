/** What other agents call our commands. A command of the user's own by such a name comes first. */
export const OTHER_NAMES: ReadonlyMap<string, string> = byName({
  compact: "compress summarize summarise",
  connect: "login auth provider providers",
  effort: "thinking reasoning",
  fork: "branch clone",
  help: "commands hotkeys",
  jobs: "bashes tasks ps shells",
  model: "models",
  name: "rename title",
  permissions: "approvals allowed-tools",
  quit: "q",
  review: "code-review",
  rewind: "checkpoint checkpoints restore tree",
  sessions: "continue chat",
  usage: "cost stats status session tokens",
  export: "save",
});

/** These are only named, since they are no slash command here, or would delete something. */
export const ELSEWHERE: ReadonlyMap<string, string> = byName({
  "/connect rm": "logout",
  "/jobs kill all": "stop",
  "zqagent doctor": "doctor",
  "zqagent --sandbox": "sandbox",
  "zqagent --add-dir <dir>": "add-dir",
  "zqagent --version": "version about",
  "@file": "mention add",
  "!command": "run shell bash",
  "Ctrl-G": "editor",
});

function byName(namesOf: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(namesOf).flatMap(([ours, names]) => names.split(" ").map((name) => [name, ours])));
}
