import { expect, it } from "vitest";
import { announcesMore, howToMove, howToSeeFailure, lostLines } from "./advice.js";

it.each([
  ["`cargo build` fails. Fix it.", "cargo build"],
  ["Make the tests pass.", "run the tests"],
  ["`parse` fails on tabs. Fix it.", undefined],
  ["Add `npm ci` to the README.", undefined],
])("for %j, sees the failure by %j", (request, advice) => {
  expect(howToSeeFailure(request)).toEqual(advice && expect.stringContaining(advice));
});

it.each([
  ["Delete a.py, and tidy up.", "rm"],
  ["Rename the file `a.py` to b.py.", "mv"],
  ["Delete a.py from the list.", undefined],
  ["Tidy up, but don't delete a.py.", undefined],
  ["Rename total in a.py.", undefined],
])("for %j, names the command %j", (request, command) => {
  expect(howToMove(request, ["a.py"])).toEqual(command && expect.stringContaining(`with ${command}.`));
});

it("misses a line only if its words are gone, and the request only adds", () => {
  expect(lostLines("Add cats.", ["dogs, mice"], ["cats"])).toContain("\ndogs, mice\n");
  expect(lostLines("Add cats.", ["dogs, mice"], ["dogs,", "mice, cats"])).toBeUndefined();
  expect(lostLines("Add cats instead.", ["dogs, mice"], ["cats"])).toBeUndefined();
});

it.each([
  ["One is done.\n\nNow I will edit the other.", true],
  ["Let's see.\n\nAll is done. Let me know if you need more.", false],
])("takes %j for halfway: %j", (answer, halfway) => {
  expect(announcesMore(answer)).toBe(halfway);
});
