import fc from "fast-check";
import { expect, it } from "vitest";
import { entryToEvent, foldJournal } from "../index.js";
import { describeCall, emptyView, reduceView } from "./index.js";

it("leaves standing what the journal's fold does, after any undos and redos", () => {
  const moves = fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 30 });
  const check = (rewinds) => {
    const entries = rewinds.map((to, index) => ({
      v: 1,
      seq: index + 1,
      ts: 0,
      ...(to === null
        ? { type: "turn_started", messageId: `m${index}`, text: `${index}` }
        : { type: "rewound", toSeq: to % (index + 1) }),
    }));
    const events = entries.map((entry) => entryToEvent("s", entry));
    const view = events.reduce((before, event) => reduceView(Object.freeze(before), [event, event]), emptyView());
    expect(view.items.map(({ text }) => text)).toEqual(foldJournal(entries).conversation.turns.map(({ text }) => text));
    expect(view).toEqual(reduceView(emptyView(), events));
  };
  fc.assert(fc.property(moves, check), { seed: 15 });
});

it("describes a call by its label, and one that was stored without a label by its name", () => {
  const result = { success: true, content: "" };
  const args = { path: "a.ts", old: "x", new: "y" };
  expect(
    describeCall({ name: "deploy", arguments: args, label: { kind: "execute", title: "to staging" }, result }),
  ).toEqual({
    kind: "execute",
    title: "to staging",
    hidden: false,
  });
  expect(describeCall({ name: "replace_in_file", arguments: args, result })).toMatchObject({
    kind: "edit",
    title: "a.ts",
    diff: "-x\n+y\n",
  });
  expect(describeCall({ name: "constructor", arguments: { count: 1 } })).toMatchObject({ kind: "other", title: "" });
  const hidden = (success) =>
    describeCall({ name: "todo_write", arguments: {}, result: { ...result, success } }).hidden;
  expect([hidden(true), hidden(false)]).toEqual([true, false]);
});
