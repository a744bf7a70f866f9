import { describe, expect, it } from "vitest";
import { everythingOverHttp } from "../../../packages/mcp/test/connect.js";
import { field, hasChromium, sees, useApp } from "./support/app.js";

describe.runIf(hasChromium)("prompts of MCP servers", () => {
  const app = useApp(["--allow-private-addresses"]);

  it("offers them before any turn has connected the server, and runs one", async () => {
    const tenant = await app.site.tenant("Prompts");
    await tenant.client.mcp.set("e", { url: (await everythingOverHttp("streamableHttp")).url });
    await app.site.kill();
    await app.site.restart();
    const page = await app.open([tenant]);
    const message = field(page, "Message");
    await message.fill("/args");
    await page.getByRole("option", { name: /mcp__e__args-prompt/ }).click();
    await message.press("Enter");
    await sees(page, "city is missing");
    app.site.script("Sunny.");
    await message.fill("/mcp__e__args-prompt 北京");
    await message.press("Enter");
    await sees(page, "Sunny.");
    expect(JSON.stringify(app.site.model.requests.at(-1).body.messages)).toContain("weather in 北京");
  });
});
