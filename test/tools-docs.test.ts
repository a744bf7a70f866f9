import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch } from "./support/scratch.js";
import { scriptedAgent } from "./support/scripted-agent.js";

it("lists every tool in docs/tools.md with the arguments and risk of its schema", async () => {
  const { agent } = await scriptedAgent(scratch());
  const rows = agent.tools.getAll().map(({ name, parameters: { properties = {}, required = [] }, risk }) => {
    const args = Object.keys(properties).map((key) => `\`${key}${required.includes(key) ? "" : "?"}\``);
    return [`\`${name}\``, args.join(", "), risk];
  });
  const [table] = readFileSync(new URL("../docs/tools.md", import.meta.url), "utf8").split("\n## ");
  const documented = table.match(/^\| `.*/gm).map((row) =>
    row
      .split("|")
      .slice(1, 4)
      .map((cell) => cell.trim()),
  );
  expect(documented.sort()).toEqual(rows.sort());
});
