import { describe, expect, it } from "vitest";
import { field, hasChromium, say, sees, useApp } from "./support/app.js";

describe.runIf(hasChromium)("prompt commands", () => {
  const app = useApp();

  it("completes a command by keyboard and by click, and runs it", async () => {
    const tenant = await app.site.tenant("Commands");
    const { files } = tenant.client;
    await files.upload(
      ".claude/commands/fix.md",
      "---\ndescription: Fix an issue\nargument-hint: <n>\n---\nMend issue $1.",
    );
    await files.upload(".claude/skills/find-bugs/SKILL.md", "---\ndescription: <b>Look</b> for bugs\n---\nLook.");
    const page = await app.open([tenant]);
    const message = field(page, "Message");
    await message.fill("/fi");
    await sees(page.getByRole("option").first(), "<b>Look</b> for bugs");
    await page.getByRole("option").first().click();
    expect(await message.inputValue()).toBe("/find-bugs ");

    await message.fill("/f");
    await message.press("Escape");
    expect(await page.getByRole("option").count()).toBe(0);
    await message.press("i");
    await page.getByRole("option").first().waitFor();
    await message.press("ArrowDown");
    await message.press("Enter");
    app.site.script("Mended.");
    await message.pressSequentially("42");
    await message.press("Enter");
    await sees(page, "Mended.");
    await sees(page.getByRole("main"), "/fix 42");
    expect(JSON.stringify(app.site.model.requests.at(-1).body.messages)).toContain("Mend issue 42.");
  });

  it("shows why a hook refused a message, and keeps the draft", async () => {
    const tenant = await app.site.tenant("Hooks");
    const { files, trust } = tenant.client;
    const command = "if grep -q secret; then echo 'No secrets in prompts' >&2; exit 2; fi";
    const hooks = { UserPromptSubmit: [{ hooks: [{ type: "command", command }] }] };
    await files.upload(".claude/settings.json", JSON.stringify({ hooks }));
    await trust.grant((await trust.get()).hash);
    const page = await app.open([tenant]);
    await say(page, "my secret");
    await sees(page, "No secrets in prompts");
    expect(await field(page, "Message").inputValue()).toBe("my secret");
    app.site.script("Hello.");
    await say(page, "hello");
    await sees(page, "Hello.");
  });
});
