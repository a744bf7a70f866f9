import { OpenAIProvider } from "@zq/provider-openai";
import { expect, it } from "vitest";
import { listen } from "../../../../test/support/listen.js";
import { isSmallModel } from "./is-small-model.js";

const HOSTED = "https://models.example.test/v1";

async function serverWith(answer) {
  const baseURL = `${(await listen(answer)).url}/v1`;
  const provider = new OpenAIProvider({ baseURL });
  return (model) => isSmallModel(provider, baseURL, model);
}

const listing = (entry) => (_, response) => response.end(JSON.stringify({ data: [entry] }));

it.each([
  ["qwen3:4b", true],
  ["Llama-3.1-8B-Instruct", true],
  ["gemma-3n-e4b", true],
  ["SmolLM2-360M", true],
  ["qwen2.5-coder:14b", false],
  ["mixtral-8x7b", false],
  ["qwen3-30b-a3b", false],
  ["gpt-4o-mini", false],
  ["claude-sonnet-1m", false],
])("goes by the name %s, and asks no vendor", async (model, small) => {
  const asked = [];
  const provider = new OpenAIProvider({ baseURL: HOSTED, fetch: (url) => asked.push(url) });
  expect([await isSmallModel(provider, HOSTED, model), asked]).toEqual([small, []]);
});

it.each([
  [{ id: "local", meta: { n_params: 3e9 } }, true],
  [{ id: "/models/phi-4b.gguf" }, true],
  [{ id: "local", max_model_len: 16_384 }, true],
  [{ id: "local", max_model_len: 32_768, meta: { n_params: 3e10 } }, false],
  [{ id: "local" }, false],
])("goes by the listed %j", async (entry, small) => {
  const isSmall = await serverWith(listing(entry));
  expect(await isSmall("default")).toBe(small);
});

it("asks again once a server has loaded its model", async () => {
  let loaded = false;
  const isSmall = await serverWith((request, response) => {
    if (loaded) listing({ id: "local", meta: { n_params: 3e9 } })(request, response);
    else response.writeHead(503).end('{"error":{"message":"Loading model"}}');
  });
  expect(await isSmall("local")).toBe(false);
  loaded = true;
  expect(await isSmall("local")).toBe(true);
});

it("goes by the name while the list hangs, and by the list once it comes", async () => {
  let release: () => void;
  const isSmall = await serverWith((request, response) => {
    release = () => listing({ id: "local", meta: { n_params: 3e9 } })(request, response);
  });
  expect([await isSmall("local"), await isSmall("tiny-1b")]).toEqual([false, true]);
  release();
  await expect.poll(() => isSmall("local")).toBe(true);
});
