import { describe, expect, it } from "vitest";
import { endpoint } from "../../../test/support/endpoint.js";
import { button, field, hasChromium, pick, say, sees, submit, useApp } from "./support/app.js";

describe.runIf(hasChromium)("connections", () => {
  const app = useApp(["--allow-private-addresses"]);

  it("are added, given roles, chosen for a session and deleted", async () => {
    const person = await app.site.tenant("Models");
    const claude = await endpoint(["From Claude."]);
    const page = await app.open([person], "/settings/model");
    await field(page, "Provider").selectOption("Other");
    await field(page, "Base URL").fill(claude.url);
    await field(page, "Protocol").selectOption("Anthropic");
    await field(page, "API key").fill("my-own-model-key");
    await button(page, "Check and list models").click();
    await field(page, "Name").fill("Work");
    await button(page, "Save").click();
    await pick(page, "Actions for server", "Make it the default");
    await pick(page, "Actions for work", "Edit");
    await button(page, "Check and list models").click();
    await button(page, "Type a model id instead").click();
    await field(page, "Model").fill("claude-sonnet-5-5");
    await button(page, "Save").click();
    await sees(page.locator(".row"), "claude-sonnet-5-5");
    await button(page, "Choose: Cheap model").click();
    await page.getByRole("button", { name: /^scripted-large/ }).waitFor();
    await field(page, "Search models").fill("server large");
    await page.keyboard.press("Enter");
    await sees(page.locator(".badge"), "scripted-large · server");
    expect(await person.client.connections.list()).toMatchObject({
      default: "server",
      cheap: { connection: "server", model: "scripted-large" },
    });

    await page.getByRole("link", { name: "New session" }).click();
    await pick(page, /^Model:/, "claude-sonnet-5-5");
    await pick(page, /^Reasoning effort:/, "Low");
    await say(page, "Hello");
    await sees(page, "From Claude.");
    expect(claude.requests[0].headers["x-api-key"]).toBe("my-own-model-key");
    expect(JSON.parse(claude.requests[0].raw).output_config).toEqual({ effort: "low" });
    await button(page, "Model: claude-sonnet-5-5").waitFor();

    await page.goto("/settings/model");
    await pick(page, "Actions for work", "Delete");
    await submit(page, "Delete");
    expect((await person.client.connections.list()).connections).toMatchObject([{ name: "server" }]);
  });
});
