import { readdirSync, readFileSync, rmdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { readJsonFile, updateJsonFile } from "./json-file.js";

it("keeps comments and unknown keys through concurrent updates", async () => {
  const path = join(scratch({ "a.json": '\ufeff{\r\n  // mine\r\n  "odd": 1,\r\n}' }), "a.json");
  await Promise.all(["x", "y", "z"].map((name) => updateJsonFile(path, () => [[["set", name], true]])));
  expect(readJsonFile(path).value).toEqual({ version: 1, odd: 1, set: { x: true, y: true, z: true } });
  expect(readFileSync(path, "utf8")).toContain("// mine");
});

it("names the line of a malformed file, and never overwrites it", async () => {
  const text = '{\n  "a": 1\n  "b": 2\n}';
  const path = join(scratch({ "a.json": text }), "a.json");
  await expect(updateJsonFile(path, () => [[["c"], 3]])).rejects.toThrow(
    "line 3: this is not valid JSON (comma expected)",
  );
  expect(readFileSync(path, "utf8")).toBe(text);
});

it("writes nothing outside a workspace whose folder becomes a link after it was checked", async () => {
  const [workspace, outside] = [scratch(), scratch()];
  const folder = join(workspace, ".agent");
  const swap = () => {
    rmdirSync(folder);
    symlinkSync(outside, folder);
    return [];
  };
  await expect(updateJsonFile(join(folder, "mcp.json"), swap, undefined, workspace)).rejects.toThrow("outside");
  expect(readdirSync(outside)).toEqual([]);
});
