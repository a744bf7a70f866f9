import { expect, it } from "vitest";
import { damagedPng, partOf, pdf, png } from "../../../../test/support/media.js";
import { scratch } from "../../../../test/support/scratch.js";
import { resultsOf, scriptedAgent, textOf } from "../../../../test/support/scripted-agent.js";
import { findMentions } from "./find-mentions.js";

const LINES = Array.from({ length: 30 }, (_, index) => `line ${index + 1}\n`).join("");

it.each([
  ["@a.txt:10-20", "a.txt:10-20", 10, 20],
  ["See @a.txt#L10-20.", "a.txt#L10-20", 10, 20],
  ["(@a.txt#L10-L20)", "a.txt#L10-L20", 10, 20],
  ["@a.txt#l10C2-L20C8", "a.txt#l10C2-L20C8", 10, 20],
  ["@a.txt:20-10, please", "a.txt:20-10", 10, 20],
  ["@a.txt:7:12: error", "a.txt:7:12", 7, 7],
  ["@a.txt:0-2", "a.txt:0-2", 1, 2],
  ['@"my notes.txt":3-4', "my notes.txt:3-4", 3, 4],
  ['@"my notes.txt#L3"', "my notes.txt#L3", 3, 3],
  ["看 @a.txt:3-4，好吗", "a.txt:3-4", 3, 4],
  ["@a.txt:27- is odd", "a.txt:27-", 27],
  ["@a.txt#10-20", "a.txt#10-20", 10, 20],
  ["@a.txt:1,5", "a.txt"],
  ["@a.txt#install", "a.txt"],
  ["@a.txt::Suite::test_one fails", "a.txt"],
  ["@log:10", "log:10"],
  ["@a.txt: what is it?", "a.txt"],
])("reads the mention in %s", (text, name, start_line?, end_line?) => {
  const workspace = scratch({ "a.txt": LINES, "my notes.txt": LINES, log: "", "log:10": "" });
  const found = findMentions({ workspace }, text).map((mention) => [mention.name, mention.range]);
  expect(found).toEqual([[name, start_line && { start_line, end_line }]]);
});

it("attaches only the lines that are named, and says when a file has none of them", async () => {
  const { agent, provider } = await scriptedAgent(scratch({ "a.txt": LINES }), ["Seen."]);
  const session = await agent.openSession();
  await resultsOf(session, "Compare @a.txt:2-3 with @a.txt#L29-99, @a.txt#L2-L3 and @a.txt:50");
  expect(textOf(provider.requests[0]).match(/line \d+/g)).toEqual(["line 2", "line 3", "line 29", "line 30"]);
  expect((await session.view()).items.slice(0, 2)).toMatchObject([
    { type: "notice", text: "@a.txt:50: a.txt has 30 lines." },
    { mentions: { attached: ["a.txt:2-3", "a.txt#L29-99"], skipped: ["a.txt:50"] } },
  ]);
});

it("adds a mentioned image or PDF to the message's own parts, unless a rule denies it", async () => {
  const workspace = scratch({ "ui/shot.png": png(8, 6), "spec.pdf": pdf("One", "Two"), "private.png": png() });
  const { agent, provider } = await scriptedAgent(workspace, ["Seen."]);
  const session = await agent.openSession({ deny: ["path:private.png"] });
  const text = "Is @ui/shot.png like @spec.pdf or @private.png?";
  await resultsOf(session, { type: "message", text, parts: [partOf("own.png", png(2, 2))] });
  expect(provider.requests[0].messages.find(({ parts }) => parts).parts).toMatchObject([
    { name: "own.png" },
    { name: "shot.png", width: 8, height: 6 },
    { name: "spec.pdf", pages: 2 },
  ]);
});

it("attaches the pages of a PDF that are named as in a link", async () => {
  const { agent, provider } = await scriptedAgent(scratch({ "spec.pdf": pdf(...Array(11).fill("Text")) }), ["Seen."]);
  const session = await agent.openSession();
  await expect(session.send({ type: "message", text: "See @spec.pdf#page=12" })).rejects.toThrow(/has 11 pages/);
  await resultsOf(session, "See @spec.pdf#page=2-3.");
  expect(textOf(provider.requests[0]).match(/\[Page \d/g)).toEqual(["[Page 2", "[Page 3"]);
});

it("refuses a message that mentions a damaged image, and stores nothing", async () => {
  const { agent } = await scriptedAgent(scratch({ "shot.png": damagedPng() }));
  const session = await agent.openSession();
  await expect(session.send({ type: "message", text: "See @shot.png" })).rejects.toThrow(/^shot.png is damaged/);
  expect((await session.view()).items).toEqual([]);
});
