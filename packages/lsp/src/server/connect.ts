import { PassThrough, Writable } from "node:stream";
import { errorMessage, type HostProcess, type Spawn } from "@zq/core";
import {
  createMessageConnection,
  type MessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver-protocol/node";
import type { LanguageServerConfig } from "../options.js";

const STDERR_KEPT = 2000;

export interface Connection {
  rpc: MessageConnection;
  /** Settles, with the cause, when the server can no longer be used. */
  lost: Promise<string>;
  kill(): void;
}

/** Starts a server, and speaks JSON-RPC with it. The server never keeps this process alive. */
export function connect({ command, args = [] }: LanguageServerConfig, cwd: string, spawn: Spawn): Connection {
  const child = spawn({ command, args, cwd, stdin: true, unref: true });
  const output = new PassThrough();
  const input = new Writable({
    write(chunk: Uint8Array, _encoding, done) {
      child.write(chunk);
      done();
    },
  });
  const reader = new StreamMessageReader(output);
  // Its timer would repeat for ever after half a message, and keep this process alive.
  reader.partialMessageTimeout = 0;
  const rpc = createMessageConnection(reader, new StreamMessageWriter(input));
  const lost = new Promise<string>((resolve) => {
    const garbled = (error: unknown): void => resolve(`it does not speak the protocol (${errorMessage(error)})`);
    reader.onError(garbled);
    forward(child.stdout, output).catch(garbled);
    void describeExit(child, command).then(resolve);
  });
  return {
    rpc,
    lost,
    kill() {
      child.kill();
      rpc.dispose();
    },
  };
}

async function forward(chunks: AsyncIterable<Uint8Array>, to: PassThrough): Promise<void> {
  for await (const chunk of chunks) to.write(chunk);
}

async function describeExit(child: HostProcess, command: string): Promise<string> {
  let stderr = "";
  const readStderr = async (): Promise<void> => {
    const decoder = new TextDecoder();
    for await (const chunk of child.stderr) {
      if (stderr.length > STDERR_KEPT) stderr = "";
      stderr += decoder.decode(chunk, { stream: true });
    }
  };
  readStderr().catch(() => undefined);
  try {
    const { code, signal } = await child.exited;
    const lines = stderr.trim().split("\n");
    const words = lines.find((line) => /error\b.*:/i.test(line)) ?? lines.at(-1);
    return `it ended with ${signal ?? `status ${code}`}${words ? ` (${words.trim()})` : ""}`;
  } catch (error) {
    return `${command} could not be started (${errorMessage(error)})`;
  }
}
