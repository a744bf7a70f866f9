import { expect, it } from "vitest";
import { after, NOTE_START, pyright, startsIn } from "../../../test/support/language-servers.js";
import { isRunning } from "../../../test/support/scratch.js";
import { editor } from "./editor.js";

it.each([
  ["is missing", { ...pyright, command: "no-such-server" }, /no-such-server could not be started/],
  ["ends at once", after("echo 'Error: no licence' >&2; sleep 0.1; exit 3", pyright), /status 3 \(Error: no licence\)/],
  ["prints something else", after("printf 'Hello\\r\\n\\r\\n'; exec sleep 60", pyright), /does not speak the protocol/],
  ["hangs", after("exec sleep 60", pyright), /no answer in 1 seconds/],
])("gives one notice for a server that %s, and edits go on", async (_, server, cause) => {
  const { write, notices } = await editor({}, { servers: { broken: server }, timeoutMs: 1000 });
  for (const name of ["a.py", "b.py", "c.py"]) expect(await write(name, "oops\n")).toEqual([]);
  expect(await write("a.json", "{")).toHaveLength(1);
  expect(notices).toEqual([expect.stringMatching(cause)]);
  expect(notices[0]).toContain("broken");
});

it("stops waiting for a server that stays behind, and has only that notice for it", async () => {
  const server = after(`${NOTE_START}; exec sleep 60`, pyright);
  const { workspace, write, notices } = await editor({}, { servers: { server }, timeoutMs: 6000 });
  await write("a.py", "oops\n");
  expect(notices).toEqual([expect.stringContaining("slow to answer")]);
  await expect.poll(() => startsIn(workspace).map(isRunning)).toEqual([false]);
  await write("b.py", "oops\n");
  expect(notices).toHaveLength(1);
});

it("starts a server at the first edit of its files, and not again after it has died", async () => {
  const servers = { server: after(NOTE_START, pyright) };
  const { workspace, read, write, turn, notices } = await editor({ "old.py": "" }, { servers });
  await read("old.py");
  await write("notes.txt", "oops\n");
  expect(startsIn(workspace)).toEqual([]);
  await write("a.py", "a = 1\n");
  process.kill(startsIn(workspace)[0], "SIGKILL");
  const deaths = () => notices.filter((text) => !text.includes("slow"));
  await expect.poll(() => turn().then(deaths)).toEqual([expect.stringContaining("it ended with SIGKILL")]);
  expect(await write("b.py", "oops\n")).toEqual([]);
  expect([deaths().length, startsIn(workspace).length]).toEqual([1, 1]);
});
