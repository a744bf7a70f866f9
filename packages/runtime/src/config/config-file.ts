import { ConfigValue } from "./config-value.js";
import { fileStamp } from "./file-stamp.js";
import { type JsonChange, readJsonFile, updateJsonFile } from "./json-file.js";
import type { Warnings } from "./warnings.js";

/** A JSON config file that is followed as it changes, at the cost of one `stat` a look. */
export class ConfigFile {
  readonly #warnings: Warnings;
  readonly #within: string | undefined;

  /** With `within`, a link that leads out of that folder is refused. Give it for every file of a workspace. */
  constructor(
    readonly path: string,
    warnings: Warnings,
    within?: string,
  ) {
    this.#warnings = warnings;
    this.#within = within;
  }

  /**
   * Returns a function that gives what `parse` makes of the file, as the same object until the file changes. A problem
   * becomes a warning, and the result is then the last good one, or else undefined.
   */
  follow<T>(parse: (root: ConfigValue) => T): () => T | undefined {
    let stamp: string | undefined;
    let value: T | undefined;
    return () => {
      const now = fileStamp(this.path);
      if (now === stamp) return value;
      stamp = now;
      this.#warnings.attempt(() => {
        value = parse(new ConfigValue(readJsonFile(this.path, this.#within)));
      });
      return value;
    };
  }

  /** See `updateJsonFile`. */
  update(changes: (root: ConfigValue) => JsonChange[], mode?: number): Promise<void> {
    return updateJsonFile(this.path, (file) => changes(new ConfigValue(file)), mode, this.#within);
  }
}
