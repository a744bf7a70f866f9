import { homedir } from "node:os";
import { resolve } from "node:path";
import type { ConfigValue } from "../config/config-value.js";

/** The `sandbox` section of the settings. Its paths are absolute. */
export interface SandboxSettings {
  network?: boolean;
  writable: string[];
  readable: string[];
  hidden: string[];
}

export function parseSandboxSettings(value: ConfigValue, workspace: string): SandboxSettings {
  const [unknown] = value.unknownKeys(["network", "writable", "readable", "hidden"]);
  if (unknown) throw unknown;
  const paths = (key: string): string[] =>
    value
      .get(key)
      .strings()
      .map((path) => resolve(workspace, path.replace(/^~(?=$|\/)/, homedir)));
  return {
    network: value.get("network").boolean(),
    writable: paths("writable"),
    readable: paths("readable"),
    hidden: paths("hidden"),
  };
}
