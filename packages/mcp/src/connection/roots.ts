import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { McpOptions, McpServerConfig } from "../options.js";

const APPLY_MS = 100;

/** The folders that one server is told to work in. */
export class Roots {
  #appliedAt = 0;

  private constructor(private readonly folders: () => string[]) {}

  /** Undefined for a server that gets none. */
  static for(config: McpServerConfig, { roots, cwd }: McpOptions): Roots | undefined {
    return roots && (config.roots ?? !endsInFolder(config, cwd)) ? new Roots(roots) : undefined;
  }

  readonly list = (): { uri: string; name: string }[] => {
    this.expectRequest();
    return this.folders().map((path) => ({ uri: pathToFileURL(path).href, name: basename(path) }));
  };

  expectRequest(): void {
    this.#appliedAt = Date.now() + APPLY_MS;
  }

  /** A server does not say when it has taken the roots in, and refuses a call that comes sooner. */
  async applied(): Promise<void> {
    const deadline = Date.now() + APPLY_MS * 5;
    while (Date.now() < Math.min(this.#appliedAt, deadline)) await sleep(this.#appliedAt - Date.now());
  }
}

/** The official filesystem server takes folders there, and would drop them for the roots. */
function endsInFolder(config: McpServerConfig, cwd = "."): boolean {
  const last = "command" in config ? config.args?.at(-1) : undefined;
  if (!last || "url" in config) return false;
  try {
    return statSync(resolve(cwd, config.cwd ?? ".", last)).isDirectory();
  } catch {
    // It may be a folder of a container, or start at the home folder.
    return /^[/~]/.test(last);
  }
}
