import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { MessageConnection } from "vscode-languageserver-protocol/node";
import type { FileError } from "../errors/file-error.js";

export const TSSERVER_REQUEST = "typescript.tsserverRequest";
/** Left to itself, tsserver downloads type packages, and runs a second process that only an editor needs. */
export const TSSERVER_OPTIONS = { disableAutomaticTypingAcquisition: true, tsserver: { useSyntaxServer: "never" } };

/** By then, tsserver's own watchers have seen a new file. */
const WATCHER_DELAY_MS = 5000;

interface TsserverDiagnostic {
  start: { line: number; offset: number };
  text: string;
  code?: number;
  category: string;
}

/**
 * The compiler behind typescript-language-server. That server cannot be pulled from. It publishes in parts, with no
 * version, and not at all while a file stays clean, so only asking the compiler shows that a check is complete.
 */
export class Tsserver {
  /** The files whose project has been made sure of. */
  readonly #placed = new Set<string>();

  constructor(private readonly rpc: MessageConnection) {}

  async errorsIn(path: string): Promise<FileError[]> {
    const file = pathToFileURL(path).href;
    await this.#place(path, file);
    const errors: FileError[] = [];
    for (const request of ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"]) {
      const found = await this.#request<TsserverDiagnostic[]>(request, { file });
      if (!found) throw new Error("its tsserver has stopped");
      for (const { start, text, code, category } of found) {
        if (category === "error") errors.push({ line: start.line, column: start.offset, message: text, code });
      }
    }
    return errors;
  }

  /** Until tsserver has seen a new file on disk, it checks the file without its tsconfig.json, and finds false errors. */
  async #place(path: string, file: string): Promise<void> {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) this.#placed.delete(path);
    if (!stats || this.#placed.has(path)) return;
    this.#placed.add(path);
    if (Date.now() - stats.ctimeMs > WATCHER_DELAY_MS) return;
    const project = await this.#request<{ configFileName: string }>("projectInfo", { file, needFileNameList: false });
    if (project?.configFileName.includes("inferredProject")) await this.#request("reloadProjects", {});
  }

  async #request<Body>(name: string, args: object): Promise<Body | undefined> {
    const response = await this.rpc.sendRequest<{ body?: Body } | null>("workspace/executeCommand", {
      command: TSSERVER_REQUEST,
      arguments: [name, args],
    });
    return response?.body;
  }
}
