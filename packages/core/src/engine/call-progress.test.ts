import { expect, it } from "vitest";
import { emptyView, reduceView } from "../protocol/index.js";
import { TurnEngine } from "./turn-engine.js";

const NOTHING = { content: null, reasoning: null, toolCalls: null, usage: null, finishReason: null };

it("announces a streaming call now and then, and the view drops it with the response", async () => {
  const provider = {
    async *stream() {
      for (let characters = 10; characters <= 500; characters += 10) {
        yield { ...NOTHING, callProgress: { name: "write_file", characters } };
      }
      yield { ...NOTHING, content: "Done.", finishReason: "stop" };
    },
  };
  const events = [];
  for await (const event of new TurnEngine({ provider }).run("Write.")) events.push(event);
  expect(events.filter(({ type }) => type === "call_progress").map(({ characters }) => characters)).toEqual([200, 400]);
  const streaming = events.slice(0, events.findLastIndex(({ type }) => type === "call_progress") + 1);
  expect(reduceView(emptyView(), streaming).inProgress.call).toEqual({ name: "write_file", characters: 400 });
  expect(reduceView(emptyView(), events).inProgress.call).toBeUndefined();
});
