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
