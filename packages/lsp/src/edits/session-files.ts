import { relative } from "node:path";
import { AgentError, type Authorizer, type CallToJudge, type HookContext } from "@zq/core";
import { isInside, RootedFiles, realOrSame } from "@zq/host";

export const MAX_FILE_BYTES = 1_000_000;

/** The text of files by absolute path. A file that does not exist has `undefined`. */
export type Texts = Map<string, string | undefined>;

/** The files that a session may read now: in its roots, and not hidden by a deny rule. */
export class SessionFiles {
  readonly workspace: string;
  readonly #files: RootedFiles;

  private constructor(
    session: HookContext,
    readonly hidden: (path: string) => boolean,
  ) {
    const { workspace = process.cwd(), roots } = session.state.settings;
    this.workspace = realOrSame(workspace);
    this.#files = new RootedFiles(this.workspace, [{ path: this.workspace, writable: true }, ...roots]);
  }

  static async of(session: HookContext, { tool }: CallToJudge, authorizer?: Authorizer): Promise<SessionFiles> {
    const decision = await authorizer?.decide({ tool, arguments: {}, targets: [] }, session.state.settings);
    return new SessionFiles(session, (path) => decision?.hidden?.(path) ?? false);
  }

  /** It leaves out what cannot be checked: a hidden file, a folder, a file that is too large or unreadable. */
  read(paths: Iterable<string>): Texts {
    const texts: Texts = new Map();
    for (const path of paths) {
      if (this.hidden(path)) continue;
      try {
        texts.set(path, new TextDecoder().decode(this.#files.read(path, MAX_FILE_BYTES).bytes));
      } catch (error) {
        if (!AgentError.is(error)) throw error;
        if (error.code === "file_not_found") texts.set(path, undefined);
      }
    }
    return texts;
  }

  isTooLarge(path: string): boolean {
    try {
      return !this.hidden(path) && (this.#files.stat(path)?.size ?? 0) > MAX_FILE_BYTES;
    } catch {
      return false;
    }
  }

  /** The path as the model would write it. */
  shown(path: string): string {
    return isInside(this.workspace, path) ? relative(this.workspace, path) : path;
  }
}
