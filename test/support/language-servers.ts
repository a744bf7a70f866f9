import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that has the real servers, which are development dependencies of @zq/lsp. */
export const SERVER_BIN = fileURLToPath(new URL("../../packages/lsp/node_modules/.bin", import.meta.url));

export const typescript = {
  command: join(SERVER_BIN, "typescript-language-server"),
  args: ["--stdio"],
  extensions: [".ts"],
};

export const pyright = { command: join(SERVER_BIN, "pyright-langserver"), args: ["--stdio"], extensions: [".py"] };

/** A small library of types makes the server start sooner. */
export const TSCONFIG = JSON.stringify({
  compilerOptions: { strict: true, lib: ["es5"], types: [], paths: { "@/*": ["./*"] } },
});

/** The server, started by a shell that runs `script` first. */
export function after(script: string, server) {
  return { ...server, command: "sh", args: ["-c", `${script}; exec "$@"`, "sh", server.command, ...server.args] };
}

/** Notes each start of the server in the workspace's file `pids`. */
export const NOTE_START = "echo $$ >> pids";

export function startsIn(workspace: string): number[] {
  return readFileSync(join(workspace, "pids"), { encoding: "utf8", flag: "a+" })
    .split("\n")
    .filter(Boolean)
    .map(Number);
}
