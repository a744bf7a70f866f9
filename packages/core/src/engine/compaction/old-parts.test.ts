import { ScriptedProvider } from "@zq/testing";
import { expect, it } from "vitest";
import { defineTool, foldJournal, MemoryJournal, ToolRegistry, TurnEngine, toolSuccess } from "../../index.js";

const shoot = (...names) => ({ toolCalls: names.map((name) => ({ name: "shoot", arguments: { name } })) });

/** Runs a turn in which each call gives a part with these measures. */
async function run(steps, window, measures) {
  const provider = Object.assign(new ScriptedProvider([...steps, "Done."]), { contextWindow: () => window });
  const registry = new ToolRegistry();
  const execute = ({ name }) => ({
    ...toolSuccess(`${name} ${"word ".repeat(80)}`),
    parts: [{ mimeType: "image/png", name, data: btoa(name), ...measures }],
  });
  registry.register(
    defineTool({ name: "shoot", description: "", parameters: { type: "object" }, risk: "read", execute }),
  );
  const journal = new MemoryJournal();
  const engine = new TurnEngine({ provider, registry, journal });
  const notices = [];
  for await (const event of engine.run("Look")) if (event.type === "notice") notices.push(event.text);
  expect(foldJournal(await journal.read(0)).conversation.messages).toEqual(engine.state.conversation.messages);
  const results = provider.requests.at(-1).messages.filter(({ role }) => role === "tool");
  return { notices, results, shown: results.flatMap(({ parts = [] }) => parts.map(({ name }) => name)) };
}

it("drops old images before any text, and keeps the latest", async () => {
  const { notices, results, shown } = await run(
    [..."abcd"].map((name) => shoot(name)),
    16_000,
    { width: 2000, height: 1300 },
  );
  expect(notices).toEqual([expect.stringMatching(/^Dropped old images/)]);
  expect(shown).toEqual(["d"]);
  expect(results[0].content).toMatch(/^a word .*\[No longer shown, to save room: a\]$/s);
});

it("keeps a request within the vendors' 100 pictures, however large the window", async () => {
  const { shown } = await run(
    [..."abcdef"].map((name) => shoot(name)),
    10_000_000,
    { pages: 20 },
  );
  expect(shown).toEqual(["e", "f"]);
});

it("does so too when one response reads them all", async () => {
  const { shown } = await run([shoot(..."abcdefg")], 10_000_000, { pages: 20 });
  expect(shown).toEqual([..."cdefg"]);
});

it("keeps a PDF that cost far less than its pages would, as for a model that gets only its text", async () => {
  const provider = new ScriptedProvider([{ text: "Read.", usage: { input: 9000, output: 1 } }, "Done."]);
  const engine = new TurnEngine({
    provider: Object.assign(provider, { contextWindow: () => 32_768 }),
    registry: new ToolRegistry(),
  });
  const parts = [{ mimeType: "application/pdf", name: "spec.pdf", data: btoa("spec"), pages: 17 }];
  for (const message of [{ text: "Read it", parts }, { text: "And page 3?" }]) {
    await engine.send({ type: "message", ...message });
    for await (const _ of engine.run());
  }
  expect(provider.requests).toHaveLength(2);
  expect(provider.requests[1].messages.flatMap(({ parts = [] }) => parts)).toMatchObject([{ name: "spec.pdf" }]);
});
