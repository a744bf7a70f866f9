const MAX_FILES = 200;

/** The files that a session has read or edited. */
export class RecentFiles {
  readonly #paths = new Set<string>();

  add(path: string): void {
    this.#paths.delete(path);
    this.#paths.add(path);
    for (const oldest of this.#paths) {
      if (this.#paths.size <= MAX_FILES) break;
      this.#paths.delete(oldest);
    }
  }

  latest(count: number, wanted: (path: string) => boolean): string[] {
    return [...this.#paths].filter(wanted).slice(-count);
  }
}
