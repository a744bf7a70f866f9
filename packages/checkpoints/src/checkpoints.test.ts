import {
  cpSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { RootedFiles } from "@zq/host";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { git, scratch, scratchRepository } from "../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../test/support/scripted-agent.js";
import { Scan } from "./snapshots/scan.js";

const shell = (command) => calling("run_shell", { command });
const write = (path, content) => calling("write_file", { path, content, overwrite: true });

/** Every path under a folder, with its mode and its bytes or target. */
function picture(root, folder = "") {
  return readdirSync(join(root, folder)).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(join(root, path));
    if (stats.isSymbolicLink()) return `${path} -> ${readlinkSync(join(root, path))}`;
    const label = `${path} ${stats.mode.toString(8)}`;
    return stats.isDirectory()
      ? [label, ...picture(root, path)]
      : `${label} ${readFileSync(join(root, path), "latin1")}`;
  });
}

/** Runs the first turn of a script. */
async function afterTurn(root, steps, { mode = "auto", dataDir = scratch(), ...options } = {}) {
  const { agent } = await scriptedAgent(root, steps, { dataDir, ...options });
  const session = await agent.openSession({ mode });
  await resultsOf(session, "first");
  const read = (path) => readFileSync(join(root, path), "utf8");
  return { agent, session, dataDir, read, checkpoints: agent.checkpoints };
}

it("undoes and redoes what commands and edits did, and leaves git alone", async () => {
  const root = scratchRepository({ "src/a": "a\r\n", "src/b": Buffer.from([0, 255]), run: "x", kept: "k" });
  mkdirSync(join(root, "src/empty"), { mode: 0o700 });
  symlinkSync("run", join(root, "link"));
  writeFileSync(join(root, "kept"), "staged");
  git(root, "add", "kept");
  const before = picture(root);
  const command =
    "rm -r src; chmod 755 run; ln -sf kept link; mkdir -p gen/deep; echo g > gen/deep/g; echo more >> new/n";
  const { session, checkpoints } = await afterTurn(root, [
    write("new/n", "n\n"),
    shell(command),
    write("run", "y"),
    "done",
  ]);
  const after = picture(root);

  const plan = await checkpoints.preview(session);
  expect(plan.files.map(({ action, path, conflict }) => `${action} ${path}${conflict ? "!" : ""}`)).toEqual([
    "delete gen/deep/g",
    "restore link",
    "delete new/n",
    "restore run",
    "restore src/a",
    "restore src/b",
    "restore src/empty/",
  ]);
  expect(await checkpoints.diff(session)).toContain("--- /dev/null\n+++ b/new/n\n@@ -0,0 +1,2 @@\n+n\n+more\n");
  expect(picture(root)).toEqual(after);
  await expect(checkpoints.undo(session, { toSeq: 999 })).rejects.toMatchObject({ code: "stale_undo" });

  for (const _ of [1, 2]) {
    expect(await checkpoints.undo(session, { toSeq: plan.toSeq })).toEqual(plan);
    expect([picture(root), session.state.conversation.turns, await checkpoints.diff(session)]).toEqual([
      before,
      [],
      "",
    ]);
    await expect(checkpoints.undo(session)).rejects.toMatchObject({ code: "nothing_to_undo" });
    await checkpoints.redo(session);
    expect([picture(root), session.state.conversation.messages.at(-1).content]).toEqual([after, "done"]);
  }
  await expect(checkpoints.redo(session)).rejects.toMatchObject({ code: "nothing_to_redo" });
});

it("keeps a later edit as a conflict, and a forced undo can be redone", async () => {
  const root = scratch({ a: "1", b: "1" });
  const { session, checkpoints, read } = await afterTurn(root, [shell("echo 2 | tee a b"), "done"]);
  writeFileSync(join(root, "a"), "mine");
  writeFileSync(join(root, "c"), "mine");
  expect((await checkpoints.undo(session)).files).toMatchObject([
    { path: "a", conflict: true },
    { path: "b", conflict: false },
  ]);
  expect(["a", "b", "c"].map(read)).toEqual(["mine", "1", "mine"]);
  await checkpoints.redo(session);
  await checkpoints.undo(session, { force: true });
  expect(read("a")).toBe("1");
  await checkpoints.redo(session);
  expect(["a", "b"].map(read)).toEqual(["mine", "2\n"]);
});

it("does not take for its own what the user saved while an approval waited or the model thought", async () => {
  const root = scratch({ a: "1", waited: "1", thought: "1" });
  const think = async () => {
    await setTimeout(400);
    writeFileSync(join(root, "thought"), "mine");
    return "done";
  };
  const { session, checkpoints, read } = await afterTurn(root, [shell("echo 2 > a"), shell("echo 3 > a"), think], {
    mode: "interactive",
  });
  const allow = () =>
    resultsOf(session, { type: "answer", requestId: session.pending[0].id, answer: { decision: "allow" } });
  await allow();
  await expect(checkpoints.preview(session)).rejects.toMatchObject({ code: "busy" });
  writeFileSync(join(root, "waited"), "mine");
  await allow();
  expect((await checkpoints.undo(session)).files).toMatchObject([
    { path: "a", conflict: false },
    { path: "thought", conflict: true },
  ]);
  expect(["a", "waited", "thought"].map(read)).toEqual(["1", "mine", "mine"]);
});

it("leaves out ignored and oversized files and says so, but covers them for the edit tools", async () => {
  const root = scratch({
    ".gitignore": ".env\nout/\n*.log\n",
    ".env": "A=1",
    "out/x": "1",
    "old.log": "",
    big: "",
    edited: "1",
  });
  for (const name of ["big", "edited"]) truncateSync(join(root, name), 10_000_001);
  writeFileSync(join(root, "edited"), `1${" ".repeat(10_000_000)}`);
  const edit = calling("replace_in_file", { path: "edited", old: "1", new: "2" });
  const steps = [
    write(".env", "A=2"),
    shell("echo 2 > out/x; rm old.log; mv big moved"),
    edit,
    "done",
    shell("rm .gitignore"),
    "done",
  ];
  const { session, checkpoints, read } = await afterTurn(root, steps);
  await resultsOf(session, "second");
  expect((await checkpoints.undo(session)).files).toEqual([{ path: ".gitignore", action: "restore", conflict: false }]);
  expect((await checkpoints.undo(session)).warnings).toEqual([
    expect.stringMatching(/over 10 MB.*: big, moved\.$/),
    expect.stringMatching(/^Removed.*: old\.log\.$/),
    expect.stringMatching(/not covered: \.env, out\/\.$/),
  ]);
  expect([read(".env"), read("out/x"), read("edited")[0], existsSync(join(root, "moved"))]).toEqual([
    "A=1",
    "2\n",
    "1",
    true,
  ]);
});

it("keeps the only copy of a file that a command moved in from a place that is not covered", async () => {
  const root = scratch({ ".gitignore": "*.log\n", "a.log": "ignored", "b.log": "b", old: "old", moved: "m" });
  const outside = scratch({ report: "outside" });
  await setTimeout(400);
  const command = `mv a.log a.txt; mv b.log old; mv ${outside}/report .; mv moved there; cp -p a.txt copy; mkdir .agent`;
  const { session, checkpoints, read } = await afterTurn(root, [shell(command), "done"]);
  const { files, warnings } = await checkpoints.undo(session);
  expect(files.map(({ path, conflict }) => path + (conflict ? " kept" : ""))).toEqual([
    "a.txt kept",
    "copy",
    "moved",
    "old kept",
    "report kept",
    "there",
  ]);
  expect(warnings[0]).toMatch(/^Moved here from a place that is not covered/);
  expect(["a.txt", "old", "report", "moved"].map(read)).toEqual(["ignored", "b", "outside", "m"]);
});

it("neither copies nor writes through a link that leads out", async () => {
  const [root, outside] = [scratch({ "d/f": "1", "e/f": "1", hard: "1" }), scratch({ f: "outside secret" })];
  const command = `rm -r d; ln -s ${outside} d; ln -s ${outside}/f l; rm e/f; mkfifo pipe`;
  const { session, checkpoints, read } = await afterTurn(root, [shell(command), "done"]);
  expect(await checkpoints.diff(session)).not.toContain("outside secret");
  rmSync(join(root, "e"), { recursive: true });
  symlinkSync(outside, join(root, "e"));
  const { files } = await checkpoints.undo(session, { force: true });
  expect(files.filter(({ conflict }) => conflict)).toMatchObject([{ path: "e/f" }]);
  expect([read("d/f"), readFileSync(join(outside, "f"), "utf8")]).toEqual(["1", "outside secret"]);
});

it("restores through a hard link that was there, and not through one that the turn made", async () => {
  const root = scratch({ a: "a", b: "b", c: "c" });
  linkSync(join(root, "a"), join(root, "twin"));
  const { session, checkpoints, read } = await afterTurn(root, [write("a", "A"), shell("ln -f b c"), "done"]);
  await checkpoints.undo(session);
  expect(["a", "twin", "b", "c"].map(read)).toEqual(["a", "a", "b", "c"]);
});

it("undoes a turn whose process died in a command", async () => {
  const [root, copy] = [scratch({ a: "1" }), scratch()];
  const dataDir = scratch();
  // The data folder as it stands in mid-command is what a kill would leave.
  const first = await afterTurn(root, [shell(`rm a; echo x > b; cp -a ${dataDir}/. ${copy}`), "done"], { dataDir });
  await first.agent.close();
  rmSync(dataDir, { recursive: true });
  cpSync(copy, dataDir, { recursive: true, filter: (path) => !path.endsWith(".lock") });
  const { agent } = await scriptedAgent(root, [], { dataDir });
  const session = await agent.openSession({ id: first.session.id });
  await resultsOf(session, { type: "interrupt" });
  await agent.checkpoints.undo(session);
  expect([readdirSync(root), first.read("a")]).toEqual([["a"], "1"]);
});

it("stores nothing for a turn that only reads, and does not copy its own data folder", async () => {
  const root = scratch({ a: "1" });
  const dataDir = join(root, "data");
  const { session, checkpoints } = await afterTurn(
    root,
    [calling("read_file", { path: "a" }), "done", shell("echo 2 > a"), "done"],
    { dataDir },
  );
  expect(existsSync(join(dataDir, "checkpoints"))).toBe(false);
  await resultsOf(session, "second");
  expect((await checkpoints.preview(session)).files).toMatchObject([{ path: "a" }]);
});

it("turns itself off for commands in a home folder, with one notice", async () => {
  const root = scratch({ a: "1", b: "1" });
  vi.stubEnv("HOME", root);
  onTestFinished(() => vi.unstubAllEnvs());
  const { session, checkpoints, read } = await afterTurn(root, [
    shell("echo 2 > a"),
    shell("true"),
    write("b", "2"),
    "done",
  ]);
  expect((await session.history()).filter(({ type }) => type === "notice")).toMatchObject([
    { text: expect.stringContaining("home") },
  ]);
  expect((await checkpoints.undo(session)).warnings).toEqual([expect.stringContaining("does not cover commands")]);
  expect(["a", "b"].map(read)).toEqual(["2\n", "1"]);
});

it.each([
  [
    "over 1 GB to copy",
    (root) => {
      for (let index = 0; index < 101; index++) {
        writeFileSync(join(root, `sparse-${index}`), "");
        truncateSync(join(root, `sparse-${index}`), 10_000_000);
      }
    },
  ],
  [
    "over 200,000 files",
    (root) => {
      // Links cost far less than files, but one file may have only so many.
      for (let index = 0; index <= 200_000; index++) {
        if (index < 10) writeFileSync(join(root, `${index}`), "");
        else linkSync(join(root, `${index % 10}`), join(root, `${index}`));
      }
    },
  ],
])(
  "turns itself off for commands in a folder with %s, and copies none of it",
  { timeout: 120_000 },
  async (why, fill) => {
    const root = scratch({ a: "1", b: "1" });
    fill(root);
    const steps = [shell("echo 2 > a"), shell("true"), write("b", "2"), "done"];
    const { session, checkpoints, dataDir, read } = await afterTurn(root, steps);
    expect((await session.history()).filter(({ type }) => type === "notice")).toMatchObject([
      { text: expect.stringContaining(why) },
    ]);
    const stored = readdirSync(dataDir, { recursive: true }).filter((path) => path.includes("packs/"));
    expect(stored.map((path) => readFileSync(join(dataDir, path), "utf8")).sort()).toEqual(["1", "2"]);
    expect((await checkpoints.undo(session)).warnings).toEqual([expect.stringContaining(why)]);
    expect(["a", "b"].map(read)).toEqual(["2\n", "1"]);
  },
);

it("says so when a turn's commands make the workspace too large", async () => {
  const root = scratch({ a: "1" });
  const grow = shell("echo 2 > a; for i in $(seq 101); do dd if=/dev/null of=big$i bs=1 seek=10000000; done");
  const { session, checkpoints } = await afterTurn(root, [grow, "done"]);
  expect((await checkpoints.preview(session)).warnings).toEqual([expect.stringContaining("over 1 GB to copy")]);
});

it("gives up on a listing that takes over 20 seconds", async () => {
  const root = scratch({ a: "1" });
  const scan = new Scan(new RootedFiles(root, [{ path: root, writable: true }]), scratch());
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 20_001);
  onTestFinished(() => vi.restoreAllMocks());
  const put = vi.fn();
  await expect(scan.run(root, undefined, put)).rejects.toThrow("over 20 seconds");
  expect(put).not.toHaveBeenCalled();
});

it("prunes old turns and their packs, and keeps what newer ones need", async () => {
  const root = scratch({ a: "first", b: "b" });
  const { session, checkpoints, dataDir, read } = await afterTurn(root, [
    write("a", "second"),
    "done",
    shell("rm b"),
    "done",
  ]);
  const stored = () =>
    readdirSync(join(dataDir, "checkpoints"), { recursive: true }).map((path) => join(dataDir, "checkpoints", path));
  const old = stored().filter((path) => lstatSync(path).isFile() && !/index$|activity/.test(path));
  for (const path of old) utimesSync(path, 1, 1);
  await resultsOf(session, "second");
  // The second turn's snapshot holds what the first one wrote, and that is stored once.
  expect(old.filter(existsSync).map((path) => readFileSync(path, "utf8"))).toEqual(["", "second"]);
  await checkpoints.undo(session);
  expect(await checkpoints.undo(session)).toMatchObject({ files: [], warnings: [expect.stringContaining("pruned")] });
  expect(["a", "b"].map(read)).toEqual(["second", "b"]);
});

it("walks back and forth through random turns", async () => {
  const path = fc.constantFrom("a", "b", "d", "d/a", "d/e", "d/e/a");
  const command = fc
    .tuple(
      fc.constantFrom("echo $RANDOM >", "rm -rf", "mkdir -p", "chmod 750", "mv d", "mv a", "ln -sfn b", "cp -r d"),
      path,
    )
    .map((parts) => shell(parts.join(" ")));
  const step = fc.oneof(
    command,
    command,
    fc.tuple(path, fc.string()).map(([file, text]) => write(file, text)),
    path.map((file) => calling("apply_patch", { patch: `*** Delete File: ${file}` })),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 3, maxLength: 3 }),
      async (turns) => {
        const root = scratch({ a: "a", "d/a": "da", "d/e/a": "dea" });
        const pictures = [picture(root)];
        const { session, checkpoints } = await afterTurn(
          root,
          turns.flatMap((steps) => [...steps, "done"]),
        );
        for (pictures.push(picture(root)); pictures.length <= turns.length; pictures.push(picture(root)))
          await resultsOf(session, "next");
        for (const expected of pictures.slice(0, -1).reverse()) {
          await checkpoints.undo(session);
          expect(picture(root)).toEqual(expected);
        }
        for (const expected of pictures.slice(1)) {
          await checkpoints.redo(session);
          expect(picture(root)).toEqual(expected);
        }
      },
    ),
    { numRuns: 15, endOnFailure: true },
  );
});
