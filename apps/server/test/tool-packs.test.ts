import { join } from "node:path";
import { expect, it } from "vitest";
import { call } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";
import { deploy } from "./support/deployment.js";
import { startNode } from "./support/start-node.js";
import { results } from "./support/turns.js";

const PACK = `export default { name: "shop", instructions: "Prices are in cents.", secrets: ["SHOP_PIN"],
  tools: ({ secrets, workspace }) => [{ name: "pin", description: "Pin", risk: "read", parameters: { type: "object" },
    execute: async () => ({ success: true, content: workspace + " " + secrets.SHOP_PIN }) }] };`;

it("gives every tenant the operator's pack, and none its secret", async () => {
  const args = ["--allow-private-addresses", "--tool-pack", join(scratch({ "pack.mjs": PACK }), "pack.mjs")];
  const server = await deploy("sqlite", args, { SHOP_PIN: "pin-4711-0815" });
  for (const _ of [1, 2]) {
    const tenant = await server.tenant([call("pin"), "ok"]);
    expect(await results(tenant)).toEqual([`${tenant.workspace} [redacted]`]);
    expect(tenant.endpoint?.requests[0].raw).toContain("Prices are in cents.");
  }
});

it("does not start without a pack that the operator names", async () => {
  const started = startNode(["--data-dir", scratch(), "--tool-pack", "./missing.js"]);
  await expect(started.then((node) => node.stop())).rejects.toThrow(/missing.js could not be loaded/);
});
