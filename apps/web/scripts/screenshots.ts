// Writes docs/images/web.png. With a folder as its argument, it writes every screen there instead, at desktop and
// phone width and in both themes. The server and the tools are real; the model is scripted.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium, type Page } from "../test/support/chromium.js";
import { startSite } from "../test/support/site.js";
import { fillWithExample } from "./example.js";
import { screensOf, settled } from "./screens.js";

const README_IMAGE = fileURLToPath(new URL("../../../docs/images/web.png", import.meta.url));
const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};

const [folder, locale = "en-US"] = process.argv.slice(2);
const [site, browser] = [await startSite(["--allow-private-addresses"]), await launchChromium()];
const save = async (page: Page, path: string): Promise<void> => {
  await settled(page);
  await page.screenshot({ path, animations: "disabled" });
};

try {
  const person = await site.tenant("Acme");
  const sessions = await fillWithExample(site, person);
  if (!folder) {
    const page = await site.page(browser, [person], { viewport: { width: 1280, height: 930 }, deviceScaleFactor: 1.5 });
    await page.goto(sessions.edit ?? "");
    // A new card's buttons are dimmed for a moment.
    await page.locator('.request [aria-disabled="false"]').waitFor();
    await save(page, README_IMAGE);
  }
  const groups = folder ? await screensOf(site, person, sessions) : [];
  for (const [size, options] of Object.entries(SIZES)) {
    for (const { people, screens } of groups) {
      const page = await site.page(browser, people, { ...options, locale });
      for (const [name, show] of Object.entries(screens)) {
        await show(page);
        for (const colorScheme of ["light", "dark"] as const) {
          await page.emulateMedia({ colorScheme });
          await save(page, join(folder ?? "", `${size}-${colorScheme}-${name}.png`));
        }
      }
      await page.context().close();
    }
  }
} finally {
  await browser.close();
  await site.close();
}
