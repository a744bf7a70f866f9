import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent } from "../../../../test/support/scripted-agent.js";

it.each([
  ['{"permissions": {"deny": ["rm"], "deny": ["mv"]}}', "given twice"],
  ['{"permissions": {"deny": ["rm"]},\n"permissions": {"allow": ["ls"]}}', "line 1: this deny rule is not read"],
  ['{"permissions": {"deny": ["rm"], "deny": ["mv", "rm"]}}', "deny:rm"],
])("loses no denial to a key that is given twice, in %j", async (settings, cause) => {
  const root = scratch({ a: "", ".agent/settings.json": settings });
  const { agent } = await scriptedAgent(root, [calling("run_shell", { command: "rm a" }), "Done."]);
  const results = await resultsOf(await agent.openSession({ mode: "auto" }), "Go");
  expect(JSON.stringify(results)).toContain(cause);
});
