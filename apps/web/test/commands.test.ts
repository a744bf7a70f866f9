import { describe, expect, it } from "vitest";
import { field, hasChromium, sees, useApp } from "./support/app.js";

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
});
