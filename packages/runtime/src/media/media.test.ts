import { truncateSync } from "node:fs";
import { join } from "node:path";
import { defineTool, toolSuccess } from "@zq/core";
import { describe, expect, it } from "vitest";
import { damagedPng, partOf, pdf, png } from "../../../../test/support/media.js";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../test/support/scripted-agent.js";
import { pdfText } from "./pdf-text.js";
import { readPart } from "./read-part.js";

async function sent(...parts) {
  const { agent } = await scriptedAgent(scratch());
  const session = await agent.openSession();
  const [event] = await session.store({ type: "message", text: "See", parts });
  return { session, parts: event.parts };
}

describe("a message's parts", () => {
  it("are measured, and keep their bytes if they fit, whatever their label says", async () => {
    const data = `data:image/jpeg;base64,${png(8, 6).toString("base64")}`;
    const { session, parts } = await sent({ mimeType: "image/jpeg", data }, partOf("a.pdf", pdf("One", "Two")));
    expect(parts).toMatchObject([
      { mimeType: "image/png", width: 8, height: 6 },
      { mimeType: "application/pdf", name: "a.pdf", pages: 2 },
    ]);
    expect(Buffer.from(await session.blob(parts[0].hash))).toEqual(png(8, 6));
  });

  it("are scaled to 2,000 pixels", async () => {
    const { session, parts } = await sent(partOf("wide.png", png(4000, 100)));
    const stored = Buffer.from(await session.blob(parts[0].hash));
    expect([stored.readUInt32BE(16), stored.readUInt32BE(20), parts[0].width]).toEqual([2000, 50, 2000]);
  });

  it("may be of another kind, for a provider that takes it", async () => {
    expect((await sent({ mimeType: "audio/wav", data: btoa("RIFF") })).parts).toMatchObject([{ size: 4 }]);
  });

  it.each([
    [partOf("a.png", damagedPng()), "bad_media", /^a.png is damaged/],
    [partOf("a.pdf", Buffer.from("%PDF-1.4\nnothing")), "bad_media", /^a.pdf is damaged/],
    [partOf("a.png", Buffer.from("<html>Not found</html>")), "unsupported_media", /^a.png is not a PNG/],
  ])("are refused with the cause (%#)", async (part, code, message) => {
    await expect(sent(part)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it("are refused if no request could hold them all", async () => {
    const part = partOf("a.pdf", pdf(...Array(40).fill("Page")));
    await expect(sent(part, part, part)).rejects.toThrow(/100 pictures or pages. These have 1 MB and 120/);
  });
});

it("keeps a tool's result when its image is damaged, and tells the model", async () => {
  const execute = () => ({ ...toolSuccess("Taken."), parts: [partOf("shot.png", damagedPng())] });
  const tools = [defineTool({ name: "shoot", description: "", parameters: { type: "object" }, risk: "read", execute })];
  const { agent } = await scriptedAgent(scratch(), [calling("shoot"), "Sorry."], { tools });
  const [result] = await resultsOf(await agent.openSession(), "Look");
  expect(result.content).toMatch(/^Taken.*not kept. shot.png is damaged/s);
  expect(result.parts).toBeUndefined();
});

it("lets read_file show an image and a short PDF, and page through the text of a long one", async () => {
  const pages = Array.from({ length: 11 }, (_, index) => `Clause ${index + 1}`);
  const files = { "a.png": png(), "short.pdf": pdf("One"), "long.pdf": pdf(...pages), "bad.png": damagedPng() };
  const toolCalls = [...Object.keys(files).map((path) => ({ path })), { path: "long.pdf", start_line: -2 }].map(
    (args) => ({ name: "read_file", arguments: args }),
  );
  const { agent, provider } = await scriptedAgent(scratch(files), [{ toolCalls }, "Seen."]);
  await resultsOf(await agent.openSession(), "Look");
  expect(provider.requests[1].messages.filter(({ role }) => role === "tool")).toMatchObject([
    { content: "a.png is an image, 4×3 pixels.", parts: [{ name: "a.png", mimeType: "image/png" }] },
    { content: "short.pdf is a PDF of 1 page, shown whole.", parts: [{ pages: 1 }] },
    { content: expect.stringContaining("4\t[Page 2 of 11]\n5\tClause 2\n") },
    { content: expect.stringContaining("bad.png is damaged") },
    { content: expect.stringMatching(/\]\n31\t\[Page 11 of 11\]\n32\tClause 11$/) },
  ]);
});

it.each([
  [{ pages: "2-3" }, /own.\]\n1\t\[Page 2 of 11\]\n2\tClause 2\n3\t\n4\t\[Page 3 of 11\]\n5\tClause 3$/],
  [{ pages: 11 }, /\]\n1\t\[Page 11 of 11\]\n2\tClause 11$/],
  [{ pages: "12" }, /has 11 pages/],
  [{ pages: "1,3" }, /one page or one range/],
  [{ path: "scan.pdf" }, /11 pages, shown whole/],
  [{ path: "a.txt", pages: "1" }, /is no PDF/],
  [{ path: "a.txt", pages: "" }, /^1\ta$/],
])("lets read_file take %j", async (args, content) => {
  const pages = Array.from({ length: 11 }, (_, index) => `Clause ${index + 1}`);
  const workspace = scratch({ "long.pdf": pdf(...pages), "scan.pdf": pdf(...Array(11).fill("")), "a.txt": "a" });
  const { agent } = await scriptedAgent(workspace, [calling("read_file", { path: "long.pdf", ...args }), "Read."]);
  expect((await resultsOf(await agent.openSession(), "Read"))[0].content).toMatch(content);
});

it("gives a PDF's text by page", async () => {
  expect(await pdfText(pdf("One", ""))).toBe("[Page 1 of 2]\nOne\n\n[Page 2 of 2]\n[No text. It may be a scan.]");
});

it("reads a part from a file, and names what is wrong with one", async () => {
  const folder = scratch({ "a.png": png(), "empty.png": "", "huge.png": png() });
  truncateSync(join(folder, "huge.png"), 50_000_001);
  expect(await readPart(join(folder, "a.png"))).toEqual({ ...partOf("a.png", png()), width: 4, height: 3 });
  await expect(readPart(join(folder, "none.png"))).rejects.toThrow(/^There is no file .*none.png/);
  await expect(readPart(join(folder, "empty.png"))).rejects.toThrow(/empty.png is empty/);
  await expect(readPart(join(folder, "huge.png"))).rejects.toThrow(/huge.png has more than 50 MB/);
});
