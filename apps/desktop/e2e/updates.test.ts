import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, it } from "vitest";
import { listen } from "../../../test/support/listen.js";
import { desktopSession } from "./desktop-session.js";

/** Starts the app, offers it these bytes under the real package's signature, and says yes. */
async function offer(bytes) {
  const signature = readFileSync(`${inject("deb")}.sig`, "utf8");
  const { url } = await listen((request, response) => {
    const manifest = { version: "99.0.0", url: `${url}/update.deb`, signature };
    response.end(request.url === "/latest.json" ? JSON.stringify(manifest) : bytes);
  });
  const desktop = await desktopSession({ ZQ_UPDATE_URL: `${url}/latest.json` });
  const app = desktop.startAsApp(desktop.binary);
  await expect.poll(() => desktop.window("An update is available")).toBeTruthy();
  desktop.run("xdotool", "windowfocus", "--sync", desktop.window("An update is available"), "key", "Return");
  return { desktop, app, installed: () => existsSync(join(desktop.home, "updated/usr/bin/zqagent-desktop")) };
}

it("installs a signed update and starts again", async () => {
  const { desktop, app, installed } = await offer(readFileSync(inject("deb")));
  await expect.poll(installed).toBe(true);
  await expect.poll(() => desktop.pidsOf("zqagent-desktop").some((pid) => pid !== app.pid)).toBe(true);
});

it("refuses an update with one byte changed", async () => {
  const bytes = readFileSync(inject("deb"));
  bytes[bytes.length >> 1] ^= 1;
  const { desktop, installed } = await offer(bytes);
  await expect.poll(() => desktop.window("The update was not installed")).toBeTruthy();
  expect(installed()).toBe(false);
});
