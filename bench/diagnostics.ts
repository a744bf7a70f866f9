import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent } from "../packages/runtime/src/index.js";
import { ScriptedProvider } from "../packages/testing/src/index.js";
import { REPOSITORY, scratchFolder } from "./harness/folders.js";
import { inTurns, type Row, timed } from "./harness/row.js";

const ROUNDS = 15;
const SERVERS = {
  ts: { program: "typescript-language-server", line: (n: number) => `export const a${n}: number = "${n}";\n` },
  py: { program: "pyright-langserver", line: (n: number) => `a${n}: int = "${n}"\n` },
};

/** What a turn with one edit takes, when a warm server finds its error in a project of one file. */
export default async function diagnostics(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [extension, { program, line }] of Object.entries(SERVERS)) {
    const command = join(REPOSITORY, "packages/lsp/node_modules/.bin", program);
    const server = { command, args: ["--stdio"], extensions: [extension] };
    const checked = await editor({ server }, `a.${extension}`, line);
    const unchecked = await editor(false, `a.${extension}`, line);
    const samples = await inTurns(ROUNDS, { zqagent: checked.edit, "no server": unchecked.edit });
    await Promise.all([checked.close(), unchecked.close()]);
    rows.push({ measure: `A turn with one edit, checked by ${program}`, unit: "ms", samples });
  }
  return rows;
}

async function editor(
  lsp: unknown,
  path: string,
  line: (n: number) => string,
): Promise<{ edit(): Promise<number>; close(): Promise<void> }> {
  const configDir = scratchFolder();
  writeFileSync(join(configDir, "settings.json"), JSON.stringify({ lsp }));
  const steps = Array.from({ length: ROUNDS + 1 }, (_, n) => [
    { toolCalls: [{ name: "write_file", arguments: { path, content: line(n) } }] },
    "Done.",
  ]);
  const provider = new ScriptedProvider(steps.flat());
  const agent = await createAgent({ workspace: scratchFolder(), configDir, dataDir: scratchFolder(), provider });
  const session = await agent.openSession({ mode: "auto" });
  const turn = async (): Promise<void> => {
    await session.send({ type: "message", text: "Edit it." });
    await session.settled();
  };
  return { edit: () => timed(turn), close: agent.close };
}
