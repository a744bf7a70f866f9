import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";

it("answers through its own tool", async () => {
  const { url } = await endpoint([
    call("count_words", { text: "to be or not to be" }),
    (request) => `${request.body.messages.at(-1).content} words.`,
  ]);
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const env = { ...process.env, OPENAI_BASE_URL: url, OPENAI_API_KEY: "x" };
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", "src/main.ts"], { cwd, env });
  expect(stdout).toBe("6 words.");
});
