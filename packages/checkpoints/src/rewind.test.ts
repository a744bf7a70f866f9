import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf } from "../../../test/support/scripted-agent.js";

const write = (path, content) => calling("write_file", { path, content, overwrite: true });

/** Three turns: `a` becomes 1 and then 2, and `b` is made. `between` runs before the second. */
async function threeTurns({ more = [], between = () => {} } = {}) {
  const root = scratch({ a: "0" });
  const steps = [
    write("a", "1"),
    "One.",
    calling("run_shell", { command: "printf 2 > a" }),
    "Two.",
    write("b", "3"),
    "Three.",
    ...more,
  ];
  const { agent, provider } = await scriptedAgent(root, steps, { dataDir: scratch() });
  const session = await agent.openSession({ mode: "auto" });
  await resultsOf(session, "first");
  between(root);
  await resultsOf(session, "second");
  await resultsOf(session, "third");
  const messages = async () => (await session.view()).items.filter(({ type }) => type === "user");
  const seqs = (await messages()).map(({ seq }) => seq);
  const now = async () => ({
    said: (await messages()).map(({ text }) => text).join(),
    files: readdirSync(root)
      .map((name) => `${name}=${readFileSync(join(root, name), "utf8")}`)
      .join(),
  });
  return { root, session, provider, seqs, now };
}

it.each([
  [undefined, { said: "first", files: "a=1" }],
  ["files", { said: "first,second,third", files: "a=1" }],
  ["conversation", { said: "first", files: "a=2,b=3" }],
])("takes back two turns with only = %s, and one redo brings them back", async (only, expected) => {
  const { session, seqs, now } = await threeTurns();
  const before = await now();
  for (let round = 0; round < 2; round++) {
    const { id } = await session.undo({ turnSeq: seqs[1], only, preview: true });
    expect(await now()).toEqual(before);
    await session.undo({ turnSeq: seqs[1], only, id });
    expect(await now()).toEqual(expected);
    await session.redo();
    expect(await now()).toEqual(before);
  }
  await expect(session.redo()).rejects.toMatchObject({ code: "nothing_to_redo" });
});

it.each([
  ["files", "Read them again"],
  ["conversation", "were kept"],
])("tells the model which files differ from its conversation after only = %s", async (only, told) => {
  const { session, provider, seqs } = await threeTurns({ more: ["Four."] });
  await session.undo({ turnSeq: seqs[1], only });
  await resultsOf(session, "fourth");
  expect(textOf(provider.requests.at(-1))).toMatch(new RegExp(`${told}: (a, b|b, a)`));
});

it("stops at the user's own change between two turns, unless forced", async () => {
  const { session, seqs, now } = await threeTurns({ between: (root) => writeFileSync(join(root, "a"), "mine") });
  const { warnings } = await session.undo({ turnSeq: seqs[0] });
  expect(warnings).toEqual(["Taken back only as far as someone else's change: a."]);
  expect((await now()).files).toBe("a=mine");
  await session.redo();
  await session.undo({ turnSeq: seqs[0], force: true });
  expect((await now()).files).toBe("a=0");
});

it("keeps the diff true after the files went back, and through the undos that follow", async () => {
  const { session, seqs, now } = await threeTurns();
  await session.undo({ turnSeq: seqs[0], only: "files" });
  for (const said of ["first,second", "first", ""]) {
    expect(await session.diff()).toBe("");
    await session.undo();
    expect(await now()).toEqual({ said, files: "a=0" });
  }
});

it("refuses a seq at which no turn begins", async () => {
  const { session, seqs } = await threeTurns();
  await expect(session.undo({ turnSeq: seqs[1] + 1 })).rejects.toMatchObject({ code: "nothing_to_undo" });
});
