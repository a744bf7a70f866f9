import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Layout } from "../packages/checkpoints/src/storage/layout.js";
import { Store } from "../packages/checkpoints/src/storage/store.js";
import { createAgent } from "../packages/runtime/src/index.js";
import { ScriptedProvider } from "../packages/testing/src/index.js";
import { scratchFolder } from "./harness/folders.js";
import { inTurns, type Row, timed } from "./harness/row.js";
import { sourceFile, sourceTree } from "./harness/source-tree.js";

/** What checkpoints cost in a repository of 50,000 files. */
export default async function checkpoints(): Promise<Row[]> {
  const workspace = sourceTree(50_000, commitAll);
  const layout = new Layout(scratchFolder(), workspace);
  const store = new Store(layout);
  const first = await timed(() => store.snapshot());
  const afterEdit = (work: () => unknown) => (): Promise<number> => {
    writeFileSync(join(workspace, sourceFile(777)), `// ${performance.now()}\n`);
    return timed(work);
  };
  const warm = await inTurns(15, {
    zqagent: afterEdit(() => store.snapshot()),
    "git status": afterEdit(() => execFileSync("git", ["status", "--porcelain"], { cwd: workspace })),
  });
  const reopened = await inTurns(5, { zqagent: afterEdit(() => new Store(layout).snapshot()) });

  const small = scratchFolder();
  writeFileSync(join(small, ".gitignore"), "dist/\n");
  const reading = await inTurns(25, {
    zqagent: () => readingTurn(workspace),
    "in a folder of one file": () => readingTurn(small),
  });
  return [
    {
      measure: "Warm checkpoint of 50,000 files, one changed",
      unit: "ms",
      samples: warm,
      goals: [{ max: 2, of: "git status" }],
    },
    { measure: "The same, loading the last one from disk", unit: "ms", samples: reopened },
    { measure: "The first ever, which copies them", unit: "ms", samples: { zqagent: [first] } },
    { measure: "A turn that only reads there, and stores no checkpoint", unit: "ms", samples: reading },
  ];
}

function commitAll(cwd: string): void {
  const settings = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  for (const args of ["init -q", "add .", "commit -qm Start"])
    execFileSync("git", [...settings, ...args.split(" ")], { cwd });
}

async function readingTurn(workspace: string): Promise<number> {
  const dataDir = scratchFolder();
  const provider = new ScriptedProvider([
    { toolCalls: [{ name: "read_file", arguments: { path: ".gitignore" } }] },
    "Done.",
  ]);
  const agent = await createAgent({ workspace, dataDir, configDir: dataDir, provider });
  const session = await agent.openSession();
  const ms = await timed(() => session.send({ type: "message", text: "Read." }).then(() => session.settled()));
  await agent.close();
  provider.assertDone();
  if (existsSync(join(dataDir, "checkpoints"))) throw new Error("A turn that only read stored a checkpoint.");
  return ms;
}
