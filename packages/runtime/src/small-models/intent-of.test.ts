import { expect, it } from "vitest";
import { intentOf } from "./intent-of.js";

it.each([
  ["Add a footer to the page.", "change"],
  ["The parser hangs. Can you fix it?", "change"],
  ["The title should be bold.", "change"],
  ["把标题改成粗体", "change"],
  ["Run the tests.", "run"],
  ["How do I add a footer?", "question"],
  ["Explain the parser, and make it short.", "question"],
  ["为什么要删除这个文件", "question"],
  ["Hi there", undefined],
  ["Give me an overview.", undefined],
  ["Thanks, that fix works.", undefined],
  ["I should have said so.", undefined],
])("takes %j for %s", (message, intent) => {
  expect(intentOf(message)).toBe(intent);
});
