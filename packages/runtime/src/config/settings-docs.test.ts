import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { scriptedAgent } from "../../../../test/support/scripted-agent.js";
import { Settings } from "../config/settings.js";

it("has a row in the docs for each setting that an agent reads", async () => {
  const section = vi.spyOn(Settings.prototype, "section");
  await scriptedAgent(scratch());
  const keys = section.mock.calls.map(([key]) => key);
  const page = readFileSync(new URL("../../../../docs/configuration.md", import.meta.url), "utf8");
  expect(keys).toContain("permissions");
  expect(keys.filter((key) => !page.includes(`| \`${key}\` |`))).toEqual([]);
});
