import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { git, scratch, scratchRepository } from "../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../test/support/scripted-agent.js";

const shell = (command) => calling("run_shell", { command });
const write = (path, content) => calling("write_file", { path, content, overwrite: true });
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
const sizeOf = (folder) => filesIn(folder).reduce((sum, path) => sum + statSync(path).size, 0);
const outcome = ({ files }) => files.map(({ path, action, conflict }) => `${conflict ? "keep" : action} ${path}`);

async function open(root, steps, options = {}) {
  const dataDir = options.dataDir ?? scratch();
  // What is already there must be older than the turn by a tick of the file system's clock.
  await setTimeout(30);
  const { agent } = await scriptedAgent(root, [...steps, "Done."], { ...options, dataDir });
  const session = await agent.openSession({ mode: "auto" });
  const read = (path) => readFileSync(join(root, path), "utf8");
  return { agent, session, dataDir, read, checkpoints: agent.checkpoints };
}

async function afterTurn(...given) {
  const opened = await open(...given);
  await resultsOf(opened.session, "Go");
  return opened;
}

it.each([
  [
    "an edit tool",
    [shell("mv ../report.md ."), calling("replace_in_file", { path: "report.md", old: "mine", new: "mine!" })],
  ],
  ["the same command", [shell("mv ../report.md . && sed -i s/mine/mine!/ report.md")]],
  ["a command that names it by a glob", [shell("mv ../*.md . && sed -i s/mine/mine!/ report.md")]],
  ["a command that starts with cd", [shell("cd .. && mv report.md project && sed -i s/mine/mine!/ project/report.md")]],
  ["a later move", [shell("mv ../report.md draft"), shell("echo -n ! >> draft; mv draft report.md")]],
])("keeps a file that was moved in and then changed by %s", async (_, steps) => {
  const { session, checkpoints, read } = await afterTurn(
    join(scratch({ "report.md": "mine", "project/a": "" }), "project"),
    steps,
  );
  expect([outcome(await checkpoints.undo(session)), read("report.md")]).toEqual([["keep report.md"], "mine!"]);
});

it.each([
  ["oversized", { "data.csv": "1,2\n".repeat(3_000_000) }],
  ["ignored", { "data.csv": "1,2\n", ".gitignore": "*.csv\n" }],
])("keeps the archive of an %s file", async (_, files) => {
  const { session, checkpoints } = await afterTurn(scratch(files), [shell("gzip data.csv"), write("notes", "")]);
  const done = await checkpoints.undo(session);
  expect([outcome(done), done.warnings.join()]).toEqual([
    ["keep data.csv.gz", "delete notes"],
    expect.stringContaining("only copy of data.csv"),
  ]);
});

it.each([
  "cat data/*.csv > all.txt && rm data/*.csv",
  "cd data && cat a.csv > ../all.txt && rm a.csv",
  'for f in data/*; do cat "$f" >> all.txt; rm "$f"; done',
])("keeps what %j made of the files in an ignored folder", async (command) => {
  const root = scratch({ "data/a.csv": "1,2\n", ".gitignore": "data/\n" });
  const { session, checkpoints, read } = await afterTurn(root, [shell(command)]);
  expect([outcome(await checkpoints.undo(session)), read("all.txt")]).toEqual([["keep all.txt"], "1,2\n"]);
});

it("says how to get back a stash that the turn popped, since the undo takes its files away", async () => {
  const root = scratchRepository({ a: "1" });
  writeFileSync(join(root, "a"), "mine");
  git(root, "stash");
  const { session, checkpoints, read } = await afterTurn(root, [shell("git stash pop")]);
  const { warnings } = await checkpoints.undo(session);
  expect(read("a")).toBe("1");
  git(root, "stash", "store", /git stash store (\w+)/.exec(warnings.join())[1]);
  git(root, "stash", "pop");
  expect(read("a")).toBe("mine");
});

it("takes what the user saved between two commands for a conflict, although the second touched it too", async () => {
  const root = scratch({ a: "1\n", b: "1\n" });
  const think = async () => {
    await setTimeout(30);
    writeFileSync(join(root, "a"), "mine\n");
    writeFileSync(join(root, "notes"), "mine\n");
    return shell("sed -i s/$/./ a b notes");
  };
  const { session, checkpoints } = await afterTurn(root, [shell("true"), think]);
  expect(outcome(await checkpoints.undo(session))).toEqual(["keep a", "restore b", "keep notes"]);
});

it("leaves alone what another session, an upload and a setting changed while its command ran", async () => {
  const [root, signals] = [scratch(), scratch()];
  const command = `echo 1 > own; touch ${signals}/started; until [ -e ${signals}/go ]; do sleep 0.01; done`;
  const { agent, session, checkpoints, dataDir } = await open(root, [shell(command)]);
  const turn = resultsOf(session, "Go");
  await expect.poll(() => existsSync(join(signals, "started"))).toBe(true);
  await afterTurn(root, [write("new/theirs", "1"), shell("echo 1 > unsure")], { dataDir });
  await checkpoints.outsideTurns(["upload"], () => writeFileSync(join(root, "upload"), "1"));
  await agent.permissions.add({ kind: "deny", value: "rm", source: "project" });
  writeFileSync(join(signals, "go"), "");
  await turn;
  expect(outcome(await checkpoints.undo(session))).toEqual(["delete own", "keep unsure"]);
});

it.each(["id", "toSeq"])("wants a fresh preview after a save, given the preview's %s", async (field) => {
  const root = scratch({ a: "1" });
  const { session, checkpoints, read } = await afterTurn(root, [write("a", "2")]);
  const plan = await checkpoints.preview(session);
  writeFileSync(join(root, "a"), "mine");
  await expect(checkpoints.undo(session, { [field]: plan[field], force: true })).rejects.toMatchObject({
    code: "stale_undo",
  });
  expect([read("a"), outcome(await checkpoints.preview(session))]).toEqual(["mine", ["keep a"]]);
});

it("gives back what it replaced after later messages, and overwrites nothing to do so", async () => {
  const root = scratch({ "a.txt": "1" });
  const { session, checkpoints, read } = await afterTurn(root, [
    shell("echo -n 2 > a.txt; mkdir d; echo -n 3 > d/b"),
    "Done.",
  ]);
  const { id } = await checkpoints.undo(session);
  await resultsOf(session, "Something else");
  await checkpoints.forget(session.id);
  expect(await checkpoints.recoverable()).toMatchObject([{ id, text: "Go", paths: ["a.txt", "d/b"] }]);
  for (const _ of [1, 2]) {
    expect((await checkpoints.recover(id)).map(({ recoveredAs }) => recoveredAs)).toEqual(["a.recovered.txt", "d/b"]);
  }
  expect(["a.txt", "a.recovered.txt", "d/b"].map(read)).toEqual(["1", "2", "3"]);
  await expect(checkpoints.recover("../x")).rejects.toMatchObject({ code: "unknown_recovery" });
});

it("restores inside folders that were made read-only, as an ordinary user", async () => {
  const root = scratch({ "d/e/f": "1" });
  const { session, checkpoints, dataDir, read } = await afterTurn(root, [
    shell("echo 2 > d/e/f; touch d/g; chmod -R a-w d"),
  ]);
  const asRoot = process.getuid() === 0;
  await checkpoints.preview(session);
  if (asRoot) {
    execFileSync("chown", ["-R", "65534:65534", root, dataDir]);
    process.setegid(65534);
    process.seteuid(65534);
  }
  const { getuid } = process;
  process.getuid = process.geteuid;
  const done = await checkpoints.undo(session).finally(() => {
    process.getuid = getuid;
    if (asRoot) process.seteuid(0);
    if (asRoot) process.setegid(0);
  });
  expect([outcome(done), done.warnings, read("d/e/f"), statSync(join(root, "d/e")).mode & 0o200]).toEqual([
    ["restore d/e/f", "delete d/g"],
    [],
    "1",
    0o200,
  ]);
});

it("restores names that are not UTF-8", async () => {
  const root = scratch();
  execFileSync("bash", ["-c", "mkdir $'d\\xe9'; echo 1 > $'d\\xe9/caf\\xe9'"], { cwd: root });
  const { session, checkpoints } = await afterTurn(root, [shell("rm -r d*; touch $'new\\xff'")]);
  await checkpoints.undo(session);
  expect(execFileSync("bash", ["-c", "cat $'d\\xe9/caf\\xe9'; ls | wc -l"], { cwd: root, encoding: "utf8" })).toBe(
    "1\n1\n",
  );
});

it("stores what is the same once", async () => {
  const before = randomBytes(4_500_000).toString("hex");
  const root = scratch({ big: before });
  const turns = [1, 2, 3, 4, 5, 6].flatMap((line) => [shell(`echo ${line} >> big; sed -i 1s/^/${line}/ big`), "Done."]);
  const { session, checkpoints, dataDir, read } = await open(root, turns);
  for (const _ of Array(6)) await resultsOf(session, "Go");
  expect(sizeOf(join(dataDir, "checkpoints"))).toBeLessThan(10_000_000);
  for (const _ of Array(6)) await checkpoints.undo(session);
  expect(read("big") === before).toBe(true);
});

it("writes no more for a turn's last edit than for its first", async () => {
  const written = () => Number(/wchar: (\d+)/.exec(readFileSync("/proc/self/io", "utf8"))[1]);
  const edits = Array.from({ length: 400 }, (_, index) => write(`f${index}`, "1").toolCalls[0]);
  const { session } = await open(scratch(), [{ toolCalls: edits }]);
  const start = written();
  await resultsOf(session, "Go");
  expect(written() - start).toBeLessThan(3_000_000);
});

it("gives a short, true preview of a turn that ran tests and committed", async () => {
  const root = scratchRepository({ ".gitignore": "__pycache__/\nout/\n", a: "1", "out/x": "" });
  git(root, "config", "user.name", "a");
  git(root, "config", "user.email", "a@example.com");
  const tests = "mkdir -p __pycache__ .pytest_cache/v; echo '*' > .pytest_cache/.gitignore";
  const { agent } = await scriptedAgent(root, [shell(tests), shell("echo 2 > a"), shell("git commit -qam 2"), "Done."]);
  const session = await agent.openSession();
  await resultsOf(session, "Go");
  while (session.pending[0])
    await resultsOf(session, { type: "answer", requestId: session.pending[0].id, answer: { decision: "allow" } });
  const plan = await agent.checkpoints.preview(session);
  expect([outcome(plan), plan.warnings]).toEqual([
    ["restore a"],
    ["Changes by commands to these are not covered: out/.", expect.stringContaining("commits")],
  ]);
});

it("never loses what the user made, unless the preview named it and it can be recovered", {
  timeout: 180_000,
}, async () => {
  const name = fc.constantFrom("a", "b", "c.log", "big", "d/e");
  const step = fc.tuple(
    fc.constantFrom("append", "edit", "rename", "pack", "move in", "save", "save beside a command", "other session"),
    name,
    name,
  );
  const turns = fc.array(
    fc.record({
      steps: fc.array(step, { minLength: 1, maxLength: 4 }),
      saveAfter: fc.option(name),
      force: fc.boolean(),
    }),
    { minLength: 1, maxLength: 3 },
  );
  await fc.assert(
    fc.asyncProperty(turns, async (script) => {
      let count = 0;
      const mark = () => `<user ${++count}>\n`;
      const root = scratch({
        ".gitignore": "*.log\n",
        a: mark(),
        "c.log": mark(),
        "d/e": mark(),
        big: mark().padEnd(10_000_001),
      });
      const outside = scratch(Object.fromEntries(Array.from({ length: 12 }, (_, index) => [index, mark()])));
      const dataDir = scratch();
      const save = (path) => writeFileSync(join(root, path), mark(), { flag: "a" });
      /** Each of the user's marks in the workspace, with the files that hold it. */
      const marks = () => {
        const found = new Map();
        for (const path of filesIn(root)) {
          for (const [text] of readFileSync(path, "latin1").matchAll(/<user \d+>/g))
            found.set(text, [...(found.get(text) ?? []), path.slice(root.length + 1)]);
        }
        return found;
      };
      let moved = 0;
      const replyTo =
        ([kind, path, other]) =>
        async () => {
          if (kind === "save") save(path);
          if (kind === "other session")
            await (
              await afterTurn(root, [calling("write_file", { path, content: mark(), append: true })], { dataDir })
            ).agent.close();
          if (kind === "edit") return calling("write_file", { path, content: "edited\n", append: true });
          const commands = {
            rename: `mv -n ${path} ${other}`,
            pack: `cat ${path} >> ${path}.pack && rm ${path}`,
            "move in": `mv -n ${outside}/${moved++} ${path}`,
            // This cannot be told from the command's own work.
            "save beside a command": `printf '${mark()}' >> ${path}`,
          };
          return shell(commands[kind] ?? `echo formatted >> ${path}`);
        };
      const { agent, session, checkpoints } = await open(
        root,
        script.flatMap(({ steps }) => [...steps.map(replyTo), "Done."]),
        { dataDir },
      );
      for (const { saveAfter } of script) {
        await resultsOf(session, "Go");
        if (saveAfter) save(saveAfter);
      }
      const owed = [];
      for (const { force } of script) {
        const before = marks();
        const plan = await checkpoints.preview(session, { force });
        await checkpoints.undo(session, { id: plan.id, force });
        const after = marks();
        const named = plan.files.filter(({ conflict }) => !conflict).map(({ path }) => path);
        for (const [text, paths] of before) {
          if (after.has(text)) continue;
          expect(named).toEqual(expect.arrayContaining(paths));
          owed.push({ text, id: plan.id });
        }
      }
      await resultsOf(session, "A later message");
      for (const { id } of owed) await checkpoints.recover(id);
      expect([...marks().keys()]).toEqual(expect.arrayContaining(owed.map(({ text }) => text)));
      await agent.close();
    }),
    { numRuns: 25, endOnFailure: true },
  );
});
