import type { CallToJudge } from "@zq/core";
import type { FoundError } from "../errors/file-error.js";
import { listErrors } from "../errors/list-errors.js";
import type { EditChecker } from "../server/edit-checker.js";
import { handles } from "../server/handles.js";
import { checkSyntax } from "../syntax/check-syntax.js";
import { waitUntil } from "../wait-until.js";
import { type Change, findChanges } from "./find-changes.js";
import { MAX_FILE_BYTES, type SessionFiles, type Texts } from "./session-files.js";

/** One call that writes files, from just before it runs until its errors are reported. */
export class Edit {
  /** Until its result is made, its errors are not late. */
  reported = false;
  readonly #before: Texts;
  readonly #changes: Promise<Change[]>;
  readonly #checks = new Map<EditChecker<Edit>, Promise<void>>();
  #settle: (changes: Change[]) => void = () => undefined;
  #waitLeft: number;

  constructor(
    readonly call: CallToJudge,
    readonly origin: { sessionId: string; bySubagent: boolean },
    private readonly files: SessionFiles,
    private readonly paths: string[],
    waitMs: number,
  ) {
    this.#before = files.read(paths);
    this.#waitLeft = waitMs;
    this.#changes = new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  /** Has each server check the files as they are now, with `others` that the edit may break. */
  async begin(checkers: EditChecker<Edit>[], others: (checker: EditChecker<Edit>) => string[]): Promise<void> {
    const begun = new Map<EditChecker<Edit>, Promise<void>>();
    for (const checker of checkers) {
      const own = [...this.#before].filter(([path]) => handles(checker.setup.config, path));
      if (own.length === 0) continue;
      const { checkedBefore, checkedAfter } = checker.checkEdit(this, {
        before: new Map([...this.files.read(others(checker)), ...own]),
        written: own.map(([path]) => path),
        changes: this.#changes,
      });
      begun.set(checker, checkedBefore);
      this.#checks.set(checker, checkedAfter);
    }
    // A copy cannot stand in for a file that is about to be deleted: some servers find imports on disk alone.
    await this.#wait(begun, this.#waitLeft / 2);
  }

  /** Call it when the tool has ended, or will not start. */
  end(): void {
    let changes: Change[] = [];
    try {
      changes = findChanges(this.#before, this.files.read(this.paths));
    } finally {
      this.#settle(changes);
    }
  }

  /** What to add to the call's result. Errors that a server has not found by then stay with its checker. */
  async report(signal: AbortSignal): Promise<string | undefined> {
    const changes = await this.#changes;
    const found: FoundError[] = [];
    for (const change of changes) {
      const error = await checkSyntax(change);
      if (error) found.push({ path: change.path, error });
    }
    if (changes.length > 0) await this.#wait(this.#checks, this.#waitLeft);
    // After an interrupt nobody takes the text, so the errors are left for the next step.
    if (signal.aborted) return undefined;
    for (const { findings } of this.#checks.keys()) {
      for (const finding of findings) {
        if (finding.edit !== this) continue;
        found.push(finding);
        findings.delete(finding);
      }
    }
    const tooLarge = this.paths
      .filter((path) => this.files.isTooLarge(path))
      .map((path) => `${this.files.shown(path)} was not checked for errors: it has over ${MAX_FILE_BYTES} bytes.`);
    const errors = listErrors("This edit introduced errors:", found, this.files);
    return [errors ?? [], tooLarge].flat().join("\n") || undefined;
  }

  async #wait(checks: Map<EditChecker<Edit>, Promise<void>>, mostMs: number): Promise<void> {
    const start = performance.now();
    await Promise.all([...checks].map(([{ behindAt }, check]) => waitUntil(Math.min(start + mostMs, behindAt), check)));
    this.#waitLeft -= performance.now() - start;
  }
}
