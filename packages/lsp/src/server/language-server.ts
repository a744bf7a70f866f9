import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Spawn } from "@zq/core";
import type {
  ClientCapabilities,
  ConfigurationParams,
  InitializeResult,
  RegistrationParams,
} from "vscode-languageserver-protocol/node";
import type { Texts } from "../edits/session-files.js";
import type { CheckedFile, FileError } from "../errors/file-error.js";
import type { LanguageServerConfig } from "../options.js";
import { type Connection, connect } from "./connect.js";
import { DiskChanges } from "./disk-changes.js";
import { handles } from "./handles.js";
import { languageId } from "./language-id.js";
import { PublishedErrors } from "./published-errors.js";
import { pullErrors } from "./pull-errors.js";
import { TSSERVER_OPTIONS, TSSERVER_REQUEST, Tsserver } from "./tsserver.js";

const CAPABILITIES: ClientCapabilities = {
  textDocument: { publishDiagnostics: { versionSupport: true }, diagnostic: { dynamicRegistration: true } },
  workspace: { configuration: true, workspaceFolders: true, didChangeWatchedFiles: { dynamicRegistration: true } },
  window: { workDoneProgress: true },
};
const FILE_EVENTS = { created: 1, changed: 2, deleted: 3 };

/** One running server, as a function from the texts of files to their errors. It does one check at a time. */
export class LanguageServer {
  readonly #connection: Connection;
  readonly #published: PublishedErrors;
  readonly #disk: DiskChanges;
  readonly #ready: Promise<void>;
  /** The texts that the server holds in place of those on disk. */
  readonly #open = new Map<string, string>();
  #version = 0;
  #ask: ((path: string) => Promise<FileError[]>) | undefined;
  #wantsFileEvents = false;
  #ended = false;

  constructor(config: LanguageServerConfig, workspace: string, spawn: Spawn) {
    this.#connection = connect(config, workspace, spawn);
    this.#published = new PublishedErrors(this.#connection.rpc);
    this.#disk = new DiskChanges(workspace, (path) => handles(config, path));
    this.#ready = this.#initialize(config, workspace);
    // The first check awaits it.
    this.#ready.catch(() => undefined);
  }

  get lost(): Promise<string> {
    return this.#connection.lost;
  }

  /** The errors that the files have with these texts. What is on disk at the `postponed` paths is not announced yet. */
  async check(texts: Texts, postponed?: readonly string[]): Promise<Map<string, CheckedFile>> {
    await this.#ready;
    await this.#sendTexts(texts);
    await this.#sendDiskChanges(postponed);
    // A server may only say after its start that it can be asked.
    const complete = await this.#published.settle(() => this.#ask !== undefined || this.#ended);
    // Silence may also be a hang. A server that is alive answers, if only that it knows no such request.
    if (!complete && !this.#ask) await this.#connection.rpc.sendRequest("$/ping").catch(() => undefined);
    const checked = new Map<string, CheckedFile>();
    for (const [path, text] of this.#open) checked.set(path, { text, errors: await this.#errorsIn(path) });
    return checked;
  }

  /** It has nothing to save, so it is not asked to shut down. */
  end(): void {
    this.#ended = true;
    this.#connection.kill();
  }

  async #initialize(config: LanguageServerConfig, workspace: string): Promise<void> {
    const { rpc } = this.#connection;
    const folder = { uri: uriOf(workspace), name: basename(workspace) };
    const pull = (path: string): Promise<FileError[]> => pullErrors(rpc, uriOf(path));
    rpc.onRequest("workspace/configuration", ({ items }: ConfigurationParams) => items.map(() => null));
    rpc.onRequest("workspace/workspaceFolders", () => [folder]);
    rpc.onRequest("client/registerCapability", ({ registrations }: RegistrationParams) => {
      for (const { method } of registrations) {
        if (method === "textDocument/diagnostic") this.#ask ??= pull;
        if (method === "workspace/didChangeWatchedFiles") this.#wantsFileEvents = true;
      }
    });
    // Some servers end when a request of theirs is refused.
    rpc.onRequest(() => null);
    rpc.listen();
    await this.#disk.take();
    const { capabilities } = await rpc.sendRequest<InitializeResult>("initialize", {
      // A server ends when it cannot see this process, and in a sandbox it cannot.
      processId: null,
      rootUri: folder.uri,
      workspaceFolders: [folder],
      capabilities: CAPABILITIES,
      initializationOptions: handles(config, ".ts") || handles(config, ".js") ? TSSERVER_OPTIONS : undefined,
    });
    if (capabilities.diagnosticProvider) this.#ask = pull;
    else if (capabilities.executeCommandProvider?.commands.includes(TSSERVER_REQUEST)) {
      const tsserver = new Tsserver(rpc);
      this.#ask = (path) => tsserver.errorsIn(path);
    }
    await rpc.sendNotification("initialized", {});
  }

  async #sendTexts(texts: Texts): Promise<void> {
    const { rpc } = this.#connection;
    for (const path of this.#open.keys()) {
      if (texts.get(path) !== undefined) continue;
      this.#open.delete(path);
      this.#published.forget(path);
      await rpc.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(path) } });
    }
    for (const [path, text] of texts) {
      const held = this.#open.get(path);
      if (text === undefined || text === held) continue;
      const textDocument = { uri: uriOf(path), version: ++this.#version };
      this.#open.set(path, text);
      this.#published.expect(path, textDocument.version);
      if (held === undefined) {
        const opened = { ...textDocument, languageId: languageId(path), text };
        await rpc.sendNotification("textDocument/didOpen", { textDocument: opened });
      } else {
        await rpc.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      }
    }
  }

  async #sendDiskChanges(postponed?: readonly string[]): Promise<void> {
    if (!this.#wantsFileEvents) return;
    const changes = (await this.#disk.take(postponed))
      .filter(([path, kind]) => kind !== "changed" || !this.#open.has(path))
      .map(([path, kind]) => ({ uri: uriOf(path), type: FILE_EVENTS[kind] }));
    if (changes.length > 0) await this.#connection.rpc.sendNotification("workspace/didChangeWatchedFiles", { changes });
  }

  async #errorsIn(path: string): Promise<FileError[]> {
    return this.#ask ? this.#ask(path) : this.#published.errorsIn(path);
  }
}

function uriOf(path: string): string {
  return pathToFileURL(path).href;
}
