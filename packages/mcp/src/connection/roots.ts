import { EventEmitter, once } from "node:events";
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { McpOptions, McpServerConfig } from "../options.js";

const APPLY_MS = 100;
/** How long a server that is known to ask for the roots has to ask again. */
const ASK_MS = 1000;

/** The folders that one server is told to work in. It has one list at a time, which the running calls share. */
export class Roots {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #folders: string[];
  #holders = 0;
  #hasAsked = false;
  #appliedAt = 0;

  private constructor(private readonly foldersOf: NonNullable<McpOptions["roots"]>) {
    this.#folders = [...foldersOf()];
  }

  /** Undefined for a server that gets none. */
  static for(config: McpServerConfig, { roots, cwd }: McpOptions): Roots | undefined {
    return roots && (config.roots ?? !endsInFolder(config, cwd)) ? new Roots(roots) : undefined;
  }

  readonly list = (): { uri: string; name: string }[] => {
    this.#hasAsked = true;
    this.expectRequest();
    return this.#folders.map((path) => ({ uri: pathToFileURL(path).href, name: basename(path) }));
  };

  /**
   * Makes the roots of a session the server's until `release`, once no call with other roots is running. It returns
   * whether they have changed.
   */
  async hold(sessionId: string | undefined, signal: AbortSignal): Promise<boolean> {
    const wanted = this.foldersOf(sessionId);
    const differs = (): boolean => wanted.join("\0") !== this.#folders.join("\0");
    while (differs() && this.#holders > 0) await once(this.#events, "free", { signal });
    this.#holders++;
    if (!differs()) return false;
    this.#folders = [...wanted];
    this.#appliedAt = Date.now() + (this.#hasAsked ? ASK_MS : APPLY_MS);
    return true;
  }

  release(): void {
    this.#holders--;
    if (this.#holders === 0) this.#events.emit("free");
  }

  expectRequest(): void {
    this.#appliedAt = Date.now() + APPLY_MS;
  }

  /** A server does not say when it has taken the roots in, and refuses a call that comes sooner. */
  async applied(): Promise<void> {
    const deadline = Date.now() + ASK_MS + APPLY_MS;
    while (Date.now() < Math.min(this.#appliedAt, deadline)) await sleep(APPLY_MS / 5);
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
