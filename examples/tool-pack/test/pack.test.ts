import { join } from "node:path";
import { ToolRegistry } from "@zq/core";
import { expect, it } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import pack from "../src/index.js";

it("shows a small value whole, a large one as its shape, and the way on from a wrong pointer", async () => {
  const items = Array.from({ length: 500 }, (_, id) => ({ id }));
  const workspace = scratch({ "dump.json": JSON.stringify({ "a/b": { ok: true }, items }), "bad.json": "{" });
  const registry = new ToolRegistry();
  registry.registerAll(await pack.tools({ workspace, options: {} }));
  const peek = async (pointer, file = "dump.json") =>
    (await registry.execute("json_peek", { path: join(workspace, file), pointer })).content;

  expect(await peek("/a~1b/ok")).toBe("true");
  expect(await peek("")).toBe("object with 2 keys\n  a/b: object with 1 keys\n  items: array of 500");
  expect(await peek("/item")).toMatch(/no "item".*items: array of 500/s);
  expect(await peek("", "bad.json")).toMatch(/cannot be read as JSON/);
});
