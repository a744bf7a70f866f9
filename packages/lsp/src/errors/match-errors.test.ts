import { expect, it } from "vitest";
import { matchErrors } from "./match-errors.js";

/** Lines are parted by `|`, and one that has `bad` in it has an error. */
function checked(lines, message = "It is bad.") {
  const errors = lines
    .split("|")
    .flatMap((text, index) => (text.includes("bad") ? { line: index + 1, column: 1, message, code: 1 } : []));
  return { text: lines.replaceAll("|", "\n"), errors };
}

function newLines(before, after) {
  const old = new Set(matchErrors(before, after).values());
  return after.errors.flatMap((error) => (old.has(error) ? [] : error.line));
}

it.each([
  ["pushed down", "a|bad|b", "x|y|a|bad|b", []],
  ["moved past others", "bad|a|b|c", "a|b|c|bad", []],
  ["indented", "a|bad", "a|if|  bad", []],
  ["on a rewritten line", "a|bad(1)|b", "a|bad(2)|b", []],
  ["joined by its like above", "a|b|bad|c", "bad|a|b|bad|c", [1]],
  ["joined by its like below", "a|bad|b|c", "a|bad|b|c|bad", [5]],
  ["mended, with its like written elsewhere", "bad(1)|a|b|c", "good|a|b|c|bad(2)", [5]],
])("knows an old error that is %s", (_, before, after, lines) => {
  expect(newLines(checked(before), checked(after))).toEqual(lines);
});

it("knows an old error whose message has changed with other lines", () => {
  expect(newLines(checked("a|bad", "No x in { a }"), checked("a|b|bad", "No x in { a, b }"))).toEqual([]);
  expect(newLines(checked("bad|a|b", "See line 2"), checked("x|a|b|bad", "See line 3"))).toEqual([]);
});
