import { ScriptedProvider } from "@zq/testing";
import { expect, it } from "vitest";
import { forkJournal, MemoryJournal, TurnEngine } from "../index.js";

it.each(["queued", "admitted"])("takes a message again in a fork from before it was %s", async (stage) => {
  const provider = new ScriptedProvider(["Done"]);
  const [source, target] = [new MemoryJournal(), new MemoryJournal()];
  const engine = new TurnEngine({ provider, journal: source });
  await engine.send({ type: "message", text: "Go" });
  await engine.send({ type: "message", text: "Steer", messageId: "steer" });
  if (stage === "admitted") await engine.advance();

  await forkJournal(source, target, { sessionId: "fork", messageId: "steer" });
  const fork = new TurnEngine({ provider, journal: target, sessionId: "fork" });
  const events = await fork.send({ type: "message", text: "Steer better", messageId: "steer" });
  expect([events, fork.state.queue]).toMatchObject([[{ type: "turn_start", text: "Steer better" }], []]);
});
