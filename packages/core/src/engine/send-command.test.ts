import { ScriptedProvider } from "@zq/testing";
import { expect, it } from "vitest";
import { TurnEngine } from "../index.js";

it.each([
  [{ type: "stop" }, '"stop" is not a command'],
  [{ type: "message", parts: [{ mimeType: "image/png", data: "AAE=" }] }, "no text"],
  [{ type: "message", text: 5 }, "no text"],
  [{ type: "remind" }, "no text"],
])("refuses %j with its cause, and stores nothing", async (command, cause) => {
  const engine = new TurnEngine({ provider: new ScriptedProvider([]) });
  const refusal = { code: "invalid_command", message: expect.stringContaining(cause) };
  await expect(engine.send(command)).rejects.toMatchObject(refusal);
  expect(engine.state.seq).toBe(0);
});

it("takes a key out of a part's name", async () => {
  const engine = new TurnEngine({ provider: new ScriptedProvider([]), secrets: () => ["sk-0123456789"] });
  const parts = [{ mimeType: "image/png", name: "shot.png?key=sk-0123456789", data: "AAE=" }];
  const [event] = await engine.send({ type: "message", text: "See", parts });
  expect(event.parts).toMatchObject([{ mimeType: "image/png", name: "shot.png?key=[redacted]" }]);
});
