import { createHash } from "node:crypto";
import { join } from "node:path";
import { ConfigFile } from "./config-file.js";
import type { ConfigValue } from "./config-value.js";
import type { Warnings } from "./warnings.js";

/**
 * One thing in the workspace that runs code or widens permissions: a server, a tool, a rule. Each is trusted on its
 * own, so adding one through our commands does not vouch for its neighbours in the file.
 */
export interface TrustItem {
  /** Relative to the workspace, such as `.agent/mcp.json`. */
  file: string;
  /** Unique within the file, such as `server github`. */
  name: string;
  /** All that it would do, for the user to read. It quotes the file, so an app must show it as text. */
  summary: string;
  /** Any JSON value that covers all that it would do. Its hash is what is trusted. */
  content: unknown;
}

/** What the user has agreed to in one workspace, by content hash. */
export class Trust {
  readonly #workspace: string;
  readonly #warnings: Warnings;
  readonly #file: ConfigFile;
  readonly #stored: () => Map<string, unknown> | undefined;
  /** What the `trust` option vouched for. It is never stored. */
  readonly #given: Map<string, string> | undefined;
  readonly #sources: (() => TrustItem[])[] = [];
  readonly #listeners = new Set<() => void | Promise<void>>();

  constructor(workspace: string, configDir: string, warnings: Warnings, trustPresent = false) {
    this.#workspace = workspace;
    this.#warnings = warnings;
    this.#file = new ConfigFile(join(configDir, "trust.json"), warnings);
    this.#stored = this.#file.follow((root) => this.#hashes(root));
    this.#given = trustPresent ? new Map() : undefined;
  }

  /** For features: `items` reads all that the feature would take from the workspace now, trusted or not. */
  register(items: () => TrustItem[]): void {
    this.#sources.push(items);
    // Only what is there at the start: the model may write these files later.
    if (this.#given) for (const item of items()) this.#given.set(keyOf(item), hashOf(item));
  }

  has(item: TrustItem): boolean {
    const [key, hash] = [keyOf(item), hashOf(item)];
    return this.#given?.get(key) === hash || this.#stored()?.get(key) === hash;
  }

  /** For features, before using an item: `has`, with a warning if not. */
  admits(item: TrustItem): boolean {
    if (this.has(item)) return true;
    const text = `${item.file}: ${item.name} was skipped, because it is new or changed and not trusted yet.`;
    this.#warnings.add(text, "untrusted");
    return false;
  }

  /** What stays inert until the user agrees. */
  pending(): TrustItem[] {
    return this.#sources.flatMap((items) => items()).filter((item) => !this.has(item));
  }

  /** Trusts these items as they were shown or typed, whatever the files hold by now. */
  async grant(items: readonly TrustItem[]): Promise<void> {
    if (items.length === 0) return;
    const granted = items.map((item): [string, string] => [keyOf(item), hashOf(item)]);
    await this.#file.update(
      (root) => [[["workspaces", this.#workspace], Object.fromEntries([...this.#hashes(root), ...granted])]],
      0o600,
    );
    await this.#announce();
  }

  /** Withdraws the trust in these items, or in the whole workspace. */
  async revoke(items?: readonly Pick<TrustItem, "file" | "name">[]): Promise<void> {
    const keys = items && new Set(items.map(keyOf));
    const kept = ([key]: [string, unknown]): boolean => keys !== undefined && !keys.has(key);
    for (const entry of this.#given ?? []) if (!kept(entry)) this.#given?.delete(entry[0]);
    if (![...(this.#stored() ?? [])].every(kept)) {
      await this.#file.update((root) => {
        const rest = [...this.#hashes(root)].filter(kept);
        return [[["workspaces", this.#workspace], rest.length > 0 ? Object.fromEntries(rest) : undefined]];
      });
    }
    await this.#announce();
  }

  /** For features: `listener` is awaited after each `grant` and `revoke`. Returns the way to stop. */
  onChange(listener: () => void | Promise<void>): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #hashes(root: ConfigValue): Map<string, unknown> {
    // By its exact name, since two folders may differ in letter case alone.
    const mine = root
      .get("workspaces")
      .entries()
      .find(([path]) => path === this.#workspace);
    return new Map(mine?.[1].entries().map(([key, value]) => [key, value.raw]));
  }

  async #announce(): Promise<void> {
    await Promise.all([...this.#listeners].map((listener) => listener()));
  }
}

function keyOf({ file, name }: Pick<TrustItem, "file" | "name">): string {
  return `${file}: ${name}`;
}

function hashOf({ content }: TrustItem): string {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash("sha256")
    .update(JSON.stringify(content ?? null, sorted))
    .digest("hex");
}
