import { ScriptedProvider } from "@zq/testing";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { createAgent } from "../index.js";

it("gives a late subscriber each stored event once, then the live ones", async () => {
  const agent = await createAgent({ workspace: scratch(), provider: new ScriptedProvider(["one", "two"]) });
  const session = await agent.openSession();
  await session.send({ type: "message", text: "a" });
  await session.settled();
  const seen = [];
  for await (const event of session.subscribe(1)) {
    seen.push(event);
    if (seen.length === 1) await session.send({ type: "message", text: "b" });
    if (seen.filter(({ type }) => type === "turn_end").length === 2) break;
  }
  expect(seen.filter(({ seq }) => seq)).toEqual(await session.history(1));
  expect(seen.filter(({ seq }) => !seq)).toMatchObject([{ type: "assistant_delta", text: "two" }]);
  await agent.close();
});

it("has one writer, and lists only sessions in which something was said", async () => {
  const agent = await createAgent({ workspace: scratch(), provider: new ScriptedProvider(["one"]) });
  const session = await agent.openSession();
  await session.send({ type: "message", text: "hello" });
  await session.settled();
  await (await agent.openSession()).close();
  await expect(agent.openSession({ id: session.id })).rejects.toMatchObject({ code: "locked" });
  expect(await agent.listSessions()).toMatchObject([{ id: session.id, title: "hello" }]);
  await agent.close();
});
