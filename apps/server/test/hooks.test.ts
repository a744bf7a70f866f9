import { expect, it } from "vitest";
import { call } from "../../../test/support/endpoint.js";
import { deploy } from "./support/deployment.js";
import { HAS_SANDBOX } from "./support/sandbox.js";
import { results } from "./support/turns.js";

it.runIf(HAS_SANDBOX)("runs a tenant's hook once it is trusted, in the tenant's sandbox", async () => {
  const server = await deploy("sqlite", undefined, { OTHER: "the operator's own" });
  const other = await server.tenant();
  await other.files.upload("plans.txt", "the other's plans");
  const read = call("read_file", { path: "a.txt" });
  const tenant = await server.tenant([read, "ok", read, "ok"]);
  await tenant.files.upload("a.txt", "the tenant's text");
  const command = `{ cat "$CLAUDE_PROJECT_DIR/a.txt" ${other.workspace}/plans.txt; env; } >&2; exit 2`;
  const hooks = { PreToolUse: [{ hooks: [{ type: "command", command }] }] };
  await tenant.files.upload(".claude/settings.json", JSON.stringify({ hooks }));

  const { pending, hash } = await tenant.trust.get();
  expect(pending).toEqual([expect.stringContaining("PreToolUse hook 1")]);
  expect((await results(tenant))[0]).not.toContain("Denied");
  await tenant.trust.grant(hash);
  const [seen] = await results(tenant);
  expect(seen).toMatch(/^Denied \(hook\)\. the tenant's text[\s\S]*PATH=/);
  expect(seen).not.toMatch(/other's plans|operator|ZQ_ADMIN/);
});
