import { expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";

it("finds the YAML and shell parsers in its bundle when it first needs them", async () => {
  const cwd = scratch({
    ".agent/skills/ship/SKILL.md": "---\nname: ship\ndescription: Releases\n---\nTag it first.",
    ".agent/settings.json": '{ "permissions": { "deny": ["git push"] } }',
  });
  const { url } = await endpoint([
    call("skill", { name: "ship" }),
    call("run_shell", { command: "git -C . push" }),
    "No.",
  ]);
  const { status, stdout } = await runCli(["--json", "--mode", "auto", "Ship it"], { cwd, url });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Tag it first[\s\S]*Denied \(deny:git push\)/);
});
