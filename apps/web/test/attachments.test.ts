import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { call } from "../../../test/support/endpoint.js";
import { pdf, png, shownImages } from "../../../test/support/media.js";
import { button, field, hasChromium, held, say, sees, submit, useApp } from "./support/app.js";

/** Hands the page a file as a paste into the message box, or as a drop beside it. */
function give(page, how, name, type, bytes, texts = {}) {
  return page.evaluate(
    ([how, name, type, bytes, texts]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      for (const [format, text] of Object.entries(texts)) data.setData(format, text);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const event = how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init);
      document.querySelector(how === "paste" ? "#composer" : "h1").dispatchEvent(event);
    },
    [how, name, type, [...bytes], texts],
  );
}

const widthsIn = (page, place) =>
  page.locator(`${place} .thumbnail img`).evaluateAll((images) => images.map((image) => image.naturalWidth));

describe.runIf(hasChromium)("images and PDFs", () => {
  const app = useApp([], { OPENAI_MODEL: "claude-sonnet-5-5" });

  it("are refused past the limit that the server states, and the draft stays", async () => {
    const page = await app.open([await app.site.tenant("Large")]);
    await field(page, "Message").fill("Look");
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(50_000_001)], "huge.png", { type: "image/png" }));
      document.querySelector("h1").dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
    });
    await sees(page, "huge.png is over the limit of 50 MB.");
    expect(await field(page, "Message").inputValue()).toBe("Look");
  });

  it("go with a message by paste, drop and the paperclip, outlast a reload, and show as thumbnails", async () => {
    const person = await app.site.tenant("Pictures");
    await person.client.files.upload("chart.png", png(9, 9));
    const page = await app.open([person]);
    await field(page, "Message").fill("Compare");
    await give(page, "paste", "image.png", "image/png", png(5, 5));
    await give(page, "paste", "cells.png", "image/png", png(), { "text/html": "<td>1</td>", "text/plain": "1" });
    await give(page, "drop", "dropped.png", "image/png", png(6, 6));
    await give(page, "drop", "wrong.png", "image/png", png(7, 7));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Attach files").click()]);
    await chooser.setFiles({ name: "spec.pdf", mimeType: "application/pdf", buffer: pdf("One") });
    await button(page, "Remove wrong.png").click();
    await page.reload();
    await expect.poll(() => widthsIn(page, ".composer")).toEqual([5, 6]);
    await page.getByRole("button", { name: /^Remove clipboard-\d{6}\.png$/ }).waitFor();

    app.site.script(call("read_file", { path: "chart.png" }), "They differ.");
    await button(page, "Send").click();
    await sees(page, "They differ.");
    expect(shownImages(app.site.model.requests.at(-1))).toEqual([png(5, 5), png(6, 6), png(9, 9)]);
    await expect.poll(() => widthsIn(page, "main")).toEqual([5, 6, 9]);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "spec.pdf").click()]);
    expect(readFileSync(await download.path())).toEqual(pdf("One"));
    await button(page, "dropped.png").click();
    await page.getByRole("dialog", { name: "dropped.png" }).getByRole("img", { name: "dropped.png" }).waitFor();
    await page.keyboard.press("Escape");

    await button(page, "Undo").click();
    await submit(page, "Undo");
    await expect.poll(() => widthsIn(page, ".composer")).toEqual([5, 6]);
    app.site.script("Again.");
    await button(page, "Send").click();
    await sees(page, "Again.");
    expect(shownImages(app.site.model.requests.at(-1))).toEqual([png(5, 5), png(6, 6)]);
  });

  it("leave the draft whole when one is damaged, and come back with a queued message", async () => {
    const page = await app.open([await app.site.tenant("Damaged")]);
    await field(page, "Message").waitFor();
    await give(page, "paste", "bad.png", "image/png", Buffer.from("nothing"));
    await sees(page, "bad.png is damaged");
    await give(page, "paste", "good.png", "image/png", png());
    await give(page, "drop", "bad.pdf", "application/pdf", Buffer.from("%PDF-1.4 nothing"));
    await say(page, "Read these");
    await sees(page, "bad.pdf is damaged");
    expect(await field(page, "Message").inputValue()).toBe("Read these");
    await button(page, "Remove bad.pdf").click();
    const reply = held("Read.");
    app.site.script(reply.step);
    await button(page, "Send").click();
    await reply.reached;

    await give(page, "paste", "late.png", "image/png", png(8, 8));
    await button(page, "Send").click();
    await button(page, "Take back").click();
    await expect.poll(() => widthsIn(page, ".composer")).toEqual([8]);
    reply.release();
    await sees(page, "Read.");
  });

  it("do not keep Enter from waiting for another file's upload", async () => {
    const page = await app.open([await app.site.tenant("Waiting")]);
    const upload = held(undefined);
    await page.route("**/v1/files/content*", (route) => upload.step().then(() => route.continue()));
    await field(page, "Message").waitFor();
    await give(page, "drop", "data.csv", "text/csv", Buffer.from("1,2"));
    await upload.reached;
    app.site.script("Summed.");
    await say(page, "Sum");
    upload.release();
    await sees(page, "Summed.");
    expect(await page.locator(".bubble").innerText()).toContain("Sum `data.csv`");
  });
});
