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
  ["这个函数为什么要删除文件", "question"],
  ["Can you explain why total should return a list?", "question"],
  ["Can you tell me what happens if I rename a.py and delete the old one?", "question"],
  ["Do not edit anything. Write up what a.py does.", "question"],
  ["Find the bug and fix it in your head, but don't change anything", "question"],
  ["Wait, make no changes", "question"],
  ["Please make no changes", "question"],
  ["先不要修改代码", "question"],
  ["Fix the parser, and don't change the tests.", "change"],
  ["Thanks, test passed", undefined],
  ["Write a haiku about Python", undefined],
  ["Hi there", undefined],
  ["Give me an overview.", undefined],
  ["Thanks, that fix works.", undefined],
  ["I should have said so.", undefined],
])("takes %j for %s", (message, intent) => {
  expect(intentOf(message)).toBe(intent);
});
