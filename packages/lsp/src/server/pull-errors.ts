import { setTimeout as sleep } from "node:timers/promises";
import type { Diagnostic, DocumentDiagnosticReport, MessageConnection } from "vscode-languageserver-protocol/node";
import type { FileError } from "../errors/file-error.js";

/** RequestCancelled, ContentModified and ServerCancelled: the server is busy, and wants to be asked again. */
const ASK_AGAIN = [-32800, -32801, -32802];
const RETRY_MS = 100;

/** A diagnostic with no severity counts as an error. */
export function errorsAmong(diagnostics: readonly Diagnostic[]): FileError[] {
  return diagnostics
    .filter(({ severity = 1 }) => severity === 1)
    .map(({ range: { start }, message, code }) => ({
      line: start.line + 1,
      column: start.character + 1,
      message: typeof message === "string" ? message : message.value,
      code,
    }));
}

/** Asks a server for a file's errors. Its answer is complete, which what it publishes may not be. */
export async function pullErrors(rpc: MessageConnection, uri: string): Promise<FileError[]> {
  for (;;) {
    try {
      const report = await rpc.sendRequest<DocumentDiagnosticReport | null>("textDocument/diagnostic", {
        textDocument: { uri },
      });
      return report?.kind === "full" ? errorsAmong(report.items) : [];
    } catch (error) {
      if (!ASK_AGAIN.includes((error as { code: number }).code)) throw error;
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
}
