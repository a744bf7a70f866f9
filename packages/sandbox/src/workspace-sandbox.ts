import { existsSync, mkdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import type { ProcessSpec, Root, Spawn } from "@zq/core";
import { isInside, realOrSame } from "@zq/host";
import { isolationArgs, mountArgs, underBubblewrap } from "./bubblewrap.js";
import { explainBlock, GIT_STUMBLES } from "./explain-block.js";
import { inMountOrder, isNested, type Mount, mountOf, rootMounts } from "./mounts.js";
import { requireSandbox } from "./probe-sandbox.js";
import { credentialPaths, protectedPaths } from "./protected-paths.js";
import { underSeatbelt } from "./seatbelt.js";
import { cacheSettings, toolSettings } from "./tool-settings.js";

/** For a user's own machine: the system can be read, and only the writable roots can be changed. */
export interface WorkspaceProfile {
  /** The workspace comes first. A root can be seen even inside a hidden folder. */
  roots: readonly Root[];
  /** The private temporary folder, which is made if it is missing. On Linux it appears as `/tmp`. */
  tmp: string;
  /** Hidden beside the usual credential files and folders. */
  hidden?: readonly string[];
  /** The default is off. */
  network?: boolean;
  /** A folder for build caches that outlast `tmp`, made if it is missing. Only confined commands should use it. */
  cache?: string;
  /** What the model should do about a command that was blocked. */
  advice?: string;
}

/** `/run` holds the sockets of Docker, D-Bus and key agents, and is left empty but for these. */
const KEPT_IN_RUN = ["systemd/resolve", "resolvconf", "NetworkManager/resolv.conf", "current-system"];
const AGENT_SOCKETS = { SSH_AUTH_SOCK: undefined, GPG_AGENT_INFO: undefined, DBUS_SESSION_BUS_ADDRESS: undefined };

/** Confines whatever `spawn` starts. Throws the `AgentError` `sandbox_unavailable` where that cannot be done. */
export function workspaceSandbox(spawn: Spawn, profile: WorkspaceProfile): Spawn {
  const { backend, program } = requireSandbox("workspace");
  const { tmp, network, cache, advice } = profile;
  for (const folder of [tmp, cache ?? tmp]) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const mounts = mountsOf(profile);
  const writable = profile.roots.flatMap((root) => (root.writable ? root.path : []));

  const confine = (spec: ProcessSpec): ProcessSpec => {
    const seenAs = backend === "seatbelt" ? tmp : "/tmp";
    const workspace = realOrSame(profile.roots[0]?.path ?? tmp);
    const fixed = mounts.filter(({ access, path }) => access !== "write" && !isInside(join(workspace, ".git"), path));
    const forTools = toolSettings(
      tmp,
      seenAs,
      workspace,
      fixed.map(({ path }) => path),
    );
    const env = {
      ...AGENT_SOCKETS,
      ...forTools,
      ...cacheSettings(cache ?? join(seenAs, ".cache"), writable),
      TMPDIR: seenAs,
      ...spec.env,
    };
    if (backend === "seatbelt") {
      return underSeatbelt(program, [...mounts, ...mountOf(tmp, "write")], network, { ...spec, env });
    }
    const options = [
      ...isolationArgs(network),
      ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", tmp, "/tmp", "--tmpfs", "/run"],
      ...KEPT_IN_RUN.flatMap((name) => ["--ro-bind-try", `/run/${name}`, `/run/${name}`]),
      ...mountArgs(inMountOrder([...programInTmp(spec.command, mounts), ...mountsOf(profile)])),
    ];
    return underBubblewrap(program, options, { ...spec, env });
  };

  const writes = `Only ${[...writable, "$TMPDIR"].join(", ")} can be written, without git's hooks and config or .agent/.`;
  const unseen = (output: string): string | undefined => {
    const hidden = mounts.flatMap(({ access, path }) => (access === "hide" ? path : []));
    const tracked = GIT_STUMBLES.exec(output)?.[1];
    if (tracked && hidden.some((path) => path.endsWith(`/${tracked}`))) {
      return `${tracked} is hidden, so git must leave it out, as in: git diff -- . ':!${tracked}'.`;
    }
    const named = hidden.find((path) => output.includes(path));
    return named && `${named} is hidden.`;
  };
  const sandbox: Spawn["sandbox"] = {
    explain: (output) => explainBlock({ writes, network, unseen, advice }, output),
    stamp: () => JSON.stringify([network, mountsOf(profile)]),
  };
  return Object.assign((spec: ProcessSpec) => spawn(confine(spec)), { sandbox });
}

function mountsOf({ roots, hidden = [], cache }: WorkspaceProfile): Mount[] {
  makeMountPoints(roots);
  // A command could have swapped a root that lies inside a writable one for a link to anywhere.
  const swapped = (root: Root): boolean => isNested(root, roots) && mountOf(root.path, "read")[0]?.path !== root.path;
  const granted = rootMounts(roots.filter((root) => !swapped(root)));
  const covered = [...credentialPaths(), ...hidden].flatMap((path) => mountOf(path, "hide"));
  const writable = granted.filter(({ access }) => access === "write");
  const isWritable = (path: string): boolean => writable.some((root) => isInside(root.path, path));
  const readOnly = writable
    .flatMap((root) => protectedPaths(root.path))
    .flatMap((path) => mountOf(path, "read"))
    .filter(
      ({ path }) => isWritable(path) && !covered.some((mount) => isWritable(mount.path) && isInside(mount.path, path)),
    );

  // A mount point cannot be renamed, so making one of each parent stops `mv .git old && cp -r old .git`.
  const guarded = [...readOnly, ...covered];
  const parents = new Set<string>();
  for (const { path } of guarded) {
    for (let parent = dirname(path); parent !== "/" && isWritable(parent); parent = dirname(parent)) {
      if (!guarded.some((mount) => isInside(mount.path, parent))) parents.add(parent);
    }
  }
  const pinned = [...parents].flatMap((path) => mountOf(path, "write"));
  return inMountOrder([...pinned, ...covered, ...granted, ...readOnly, ...(cache ? mountOf(cache, "write") : [])]);
}

/** Only what exists can be made read-only, and `git clean` takes an empty folder away again. */
function makeMountPoints([workspace, ...others]: readonly Root[]): void {
  if (!workspace?.writable) return;
  const shared = others.filter(({ path, writable }) => writable && basename(path) === ".git").map(({ path }) => path);
  const hooks = [join(workspace.path, ".git"), ...shared].map((git) => join(git, "hooks"));
  for (const path of [join(workspace.path, ".agent"), ...hooks]) {
    try {
      if (!existsSync(path)) mkdirSync(path);
    } catch {
      // There is no repository, or a command could not write here either.
    }
  }
}

/** The private `/tmp` would cover a program that was installed under the real one, as by `npx`. */
function programInTmp(command: string, mounts: readonly Mount[]): Mount[] {
  if (!isAbsolute(command) || !isInside("/tmp", command)) return [];
  return mountOf(command, "read").filter(({ path }) => !mounts.some((mount) => isInside(mount.path, path)));
}
