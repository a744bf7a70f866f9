import { expect } from "vitest";
import { listen } from "../../../test/support/listen.js";

/** Starts the app under WebKit's WebDriver. */
export async function driveWindow(desktop) {
  const { url, port, server } = await listen(() => undefined);
  await new Promise((resolve) => server.close(resolve));
  desktop.startAsApp("WebKitWebDriver", [`--port=${port}`], { TAURI_WEBVIEW_AUTOMATION: "true" });
  await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);

  async function post(path, body = {}) {
    const { value } = await (
      await fetch(`${url}/session${path}`, { method: "POST", body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const alwaysMatch = { browserName: "wry", "webkitgtk:browserOptions": { binary: desktop.binary, args: [] } };
  const { sessionId } = await post("", { capabilities: { alwaysMatch } });
  const evaluate = (expression) => post(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] });

  async function element(xpath) {
    const find = () => post(`/${sessionId}/element`, { using: "xpath", value: xpath });
    await expect.poll(find).toBeDefined();
    return `/${sessionId}/element/${Object.values(await find())[0]}`;
  }
  return {
    evaluate,
    text: () => evaluate("document.body.innerText"),
    click: async (label) => post(`${await element(`//*[self::button or self::a][contains(., "${label}")]`)}/click`),
    send: async (text) => post(`${await element("//textarea")}/value`, { text: `${text}\uE007` }),
  };
}
