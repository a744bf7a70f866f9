import { AgentError, type ProcessSpec } from "@zq/core";
import type { Mount } from "./mounts.js";

export function isolationArgs(network: boolean | undefined): string[] {
  const namespaces = ["--unshare-all", "--unshare-user", ...(network ? ["--share-net"] : [])];
  return [...namespaces, "--die-with-parent", "--new-session", "--cap-drop", "ALL"];
}

export function mountArgs(mounts: readonly Mount[]): string[] {
  const made = mounts.flatMap(({ path, access, directory }) => {
    if (access === "hide") return directory ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
    return [access === "write" ? "--bind" : "--ro-bind", path, path];
  });
  // A hidden folder is sealed last, because deeper mounts need their mount points made in it.
  const hidden = mounts.filter(({ access, directory }) => access === "hide" && directory);
  return [...made, ...hidden.flatMap(({ path }) => ["--remount-ro", path])];
}

/**
 * The command as bubblewrap runs it. Its variables travel under other names and are unpacked inside: as they are,
 * `LD_PRELOAD` would act on bubblewrap itself, and as arguments, anyone could read them in `ps`.
 */
export function underBubblewrap(program: string, options: readonly string[], spec: ProcessSpec): ProcessSpec {
  const env: ProcessSpec["env"] = {};
  let unpack = "";
  for (const [index, [name, value]] of Object.entries(spec.env ?? {}).entries()) {
    env[name] = undefined;
    if (value === undefined) continue;
    if (!/^[A-Za-z_]\w*$/.test(name)) {
      throw new AgentError("invalid_option", `"${name}" cannot name a variable. Use letters, digits and _.`);
    }
    env[`ZQ_PACKED_${index}`] = value;
    unpack += `export ${name}="$ZQ_PACKED_${index}"; unset ZQ_PACKED_${index}; `;
  }
  const start = ["/bin/sh", "-c", `${unpack}exec "$@"`, "sandbox", spec.command, ...spec.args];
  const chdir = spec.cwd === undefined ? [] : ["--chdir", spec.cwd];
  return { ...spec, command: program, args: [...chdir, ...options, ...start], cwd: undefined, env };
}
