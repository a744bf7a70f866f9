import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { loadConfig } from "./load-config.js";
import { openWorkspace } from "./open-workspace.js";

it("follows a .env into a subfolder at once, and out of its folder only once that is trusted", async () => {
  const [configDir, elsewhere] = [scratch(), scratch()];
  const open = (cwd, env = {}) => openWorkspace(undefined, cwd, env, (workspace) => loadConfig(workspace, configDir));
  const inward = scratch({ ".env": "WORKSPACE=./app", "app/a": "" });
  expect(open(inward).workspace).toBe(join(inward, "app"));
  expect(open(inward, { WORKSPACE: elsewhere }).workspace).toBe(elsewhere);

  const outward = scratch({ ".env": `WORKSPACE=${elsewhere}` });
  const { workspace, trust } = open(outward);
  expect([workspace, trust.pending()]).toMatchObject([outward, [{ name: "WORKSPACE" }]]);
  await trust.grant(trust.pending());
  expect(open(outward).workspace).toBe(elsewhere);
});
