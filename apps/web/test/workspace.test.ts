import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { call } from "../../../test/support/endpoint.js";
import { listen } from "../../../test/support/listen.js";
import { button, field, hasChromium, sees, submit, useApp } from "./support/app.js";

describe.runIf(hasChromium)("files and untrusted text", () => {
  const app = useApp(["--max-upload-mb", "1"]);
  const upload = async (page, name, content, control = "Upload") => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, control).click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  };

  it("uploads, previews, downloads and deletes", async () => {
    const person = await app.site.tenant("Files");
    await person.client.files.upload("in 100%/old.txt", Buffer.from("\ufeff你好", "utf16le"));
    const page = await app.open([person], "/files");
    await page.getByRole("link", { name: "in 100%" }).click();
    await page.getByRole("link", { name: "old.txt" }).click();
    await sees(page, "你好");
    await page.goBack();

    const bytes = Buffer.from([0, 255, 1, 2, 13, 10]);
    await upload(page, "数据 #1.bin", "first");
    await page.getByRole("link", { name: "数据 #1.bin" }).waitFor();
    await upload(page, "数据 #1.bin", bytes);
    await page.locator(".dialog").waitFor();
    expect(await (await person.client.files.download("in 100%/数据 #1.bin")).text()).toBe("first");
    await submit(page, "Replace");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download 数据 #1.bin").click()]);
    expect(download.suggestedFilename()).toBe("数据 #1.bin");
    expect(readFileSync(await download.path())).toEqual(bytes);

    await upload(page, "big.bin", Buffer.alloc(2 ** 20 + 1));
    await sees(page, "limit of 1 MB");
    await button(page, "Delete old.txt").press("Enter");
    await submit(page, "Delete");
    expect(await page.locator(".file-row a").allInnerTexts()).toEqual(["数据 #1.bin"]);

    await page.goto("/");
    await upload(page, "brief.md", "# Brief", "Attach files");
    await expect.poll(() => field(page, "Message").inputValue()).toBe("`brief.md` ");
  });

  it("keeps hostile Markdown, tool output and files inert, even without the CSP", async () => {
    const outside = await listen((_, response) => response.end());
    const script = `fetch("${outside.url}/ran")`;
    const hostile = [
      `<script>${script}</script>`,
      `<img src="${outside.url}/tag" onerror='${script}'>`,
      `<iframe src="${outside.url}/frame"></iframe><style>body{display:none}</style>`,
      `![pixel](${outside.url}/image) ![ref][r] inline <b onclick="x">tag</b> &lt;i&gt; &amp;`,
      `[r]: ${outside.url}/ref`,
      "[one](javascript:alert(1)) [two](JaVaScRiPt&#58;alert(1)) [three](data:text/html,x) [four](//localhost/x) <javascript:alert(1)>",
      "The end.",
    ].join("\n\n");
    const person = await app.site.tenant("Hostile");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>${script}</script><image href="${outside.url}/svg"/></svg>`;
    for (const name of ["page.html", "page.md"]) await person.client.files.upload(name, hostile);
    await person.client.files.upload("art.svg", svg);
    app.site.script({ text: `${">".repeat(5000)} deep`, ...call("read_file", { path: "page.html" }) }, hostile);
    const { id } = await app.site.task(person, "<img src=x onerror=alert(1)>");

    const page = await app.open([person], `/sessions/${id}`, { bypassCSP: true });
    const live = () => page.locator("main :is(script, img, iframe, style, b, i)").count();
    await page.locator(".call button").click();
    await sees(page.locator(".call"), "<script>");
    await sees(page.locator(".markdown"), 'inline <b onclick="x">tag</b> <i> &');
    await sees(page, "> deep");
    expect(await live()).toBe(0);
    const links = await page.locator(".markdown a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    expect(links).toEqual([`${outside.url}/image`, `${outside.url}/ref`]);
    for (const name of ["page.html", "page.md"]) {
      await page.goto(`/files?file=${name}`);
      await sees(page, "The end.");
      expect(await live()).toBe(0);
    }
    await page.goto("/files?file=art.svg");
    expect(await page.getByAltText("art.svg").getAttribute("src")).toMatch(/^data:image\/svg/);
    await page.getByAltText("art.svg").evaluate((image) => image.decode());
    expect(outside.requests).toEqual([]);
  });
});
