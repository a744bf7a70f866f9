import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, endpoint } from "../../../../test/support/endpoint.js";
import { scratch } from "../../../../test/support/scratch.js";
import { resultsOf } from "../../../../test/support/scripted-agent.js";
import { createAgent } from "../index.js";

async function start(steps, { files = {}, model = "tiny-3b", settings = {}, mode = "auto" } = {}) {
  const { url, requests } = await endpoint(steps);
  const workspace = scratch(files);
  const folders = { workspace, configDir: scratch({ "settings.json": JSON.stringify(settings) }), dataDir: scratch() };
  const agent = await createAgent({ ...folders, env: { OPENAI_BASE_URL: url, OPENAI_MODEL: model } });
  onTestFinished(() => agent.close());
  const session = await agent.openSession({ mode });
  return {
    requests,
    workspace,
    notices: async () => (await session.history(0)).flatMap(({ type, text }) => (type === "notice" ? text : [])),
    say: (text) => resultsOf(session, text),
    read: (path) => readFileSync(join(workspace, path), "utf8"),
    forced: () => requests.map(({ body }) => body.tool_choice === "required"),
    told: (index) => requests.at(index).body.messages.at(-1).content,
  };
}

const toolNames = ({ body }) => body.tools.map((tool) => tool.function.name);
const replacing = (path, old, text) => call("replace_in_file", { path, old, new: text });

describe("the tools", () => {
  it.each([
    ["tiny-3b", undefined, true],
    ["large-70b", undefined, false],
    ["tiny-3b", "full", false],
    ["large-70b", " Small ", true],
  ])("of %s with the profile %j", async (model, profile, small) => {
    const { say, requests } = await start(["Hello."], { model, settings: { models: { [model]: { profile } } } });
    await say("Hi");
    const names = toolNames(requests[0]);
    expect([names.includes("find_tools"), names.includes("git_diff")]).toEqual([small, !small]);
    expect(requests[0].body.parallel_tool_calls).toBe(small ? false : undefined);
  });

  it("that are held back can be found and called", async () => {
    const steps = [
      call("find_tools", { query: "list files" }),
      call("call_tool", { name: "list_files", arguments: {} }),
    ];
    const { say } = await start([...steps, "One file."], { files: { "a.txt": "" } });
    const results = await say("Hi");
    expect(results.map(({ content }) => content)).toEqual([
      expect.stringContaining("list_files"),
      expect.stringContaining("a.txt"),
    ]);
  });
});

describe("a call", () => {
  it("is required until a change is made, and again after a failure", async () => {
    const steps = [
      call("grep", { pattern: "red" }),
      replacing("a.css", "red", "blue"),
      replacing("a.css", "pink", "blue"),
    ];
    const { say, forced } = await start([...steps, call("grep", { pattern: "red" }), "Done."], {
      files: { "a.css": "red\n" },
    });
    await say("Make it blue.");
    expect(forced()).toEqual([true, true, false, true, false]);
  });

  it.each([
    ["Hello", "auto"],
    ["How do I add a page?", "auto"],
    ["Add a page.", "plan"],
  ])("is not required for %j in %s mode", async (text, mode) => {
    const { say, forced } = await start(["Like so."], { mode });
    await say(text);
    expect(forced()).toEqual([false]);
  });

  it("is not required after a command that fails to find what an edit took out", async () => {
    const steps = [replacing("a.css", "red", "blue"), call("run_shell", { command: "grep red a.css" }), "Done."];
    const { say, forced } = await start(steps, { files: { "a.css": "red\n" } });
    await say("Make it blue.");
    expect(forced()).toEqual([true, false, false]);
  });

  it("is asked for once more when the model only talks", async () => {
    const { say, told } = await start(["I would add it.", "I will not."]);
    await say("Add a page.");
    expect(told(1)).toContain("Words in a reply change nothing");
  });
});

describe("the likely files", () => {
  it("come with the request, and count as read", async () => {
    const files = { "src/net.py": "BACKOFF = 1\n", "other.py": "unrelated = 2\n" };
    const steps = [call("write_file", { path: "src/net.py", content: "BACKOFF = 4\n" }), "Done."];
    const { say, told, read, notices } = await start(steps, { files });
    await say("Set BACKOFF to 4.");
    expect(await notices()).toEqual(["Sent with your message: src/net.py"]);
    expect(told(0)).toContain("BACKOFF = 1");
    expect(told(0)).not.toContain("unrelated");
    expect(read("src/net.py")).toBe("BACKOFF = 4\n");
  });

  it.each([".npmrc", "prod.env", "deploy_key", "credentials.json", "secrets/db.yaml", "tls/site.pem", ".aws/config"])(
    "leave out %s, also behind a link and after an edit",
    async (path) => {
      const files = {
        [path]: "oldhost hunter2\n",
        "h.py": "oldhost\n",
        backup: "oldbox\n-----BEGIN PRIVATE KEY-----\n",
      };
      const { say, requests, workspace } = await start([replacing("h.py", "oldhost", "newhost"), "Done."], { files });
      symlinkSync(path, join(workspace, "settings.txt"));
      await say("Change oldhost to newhost in h.py, as for oldbox in settings.txt");
      expect(requests[1].raw).not.toMatch(/hunter2|PRIVATE/);
    },
  );

  it("leave out passwords, denied paths and long files", async () => {
    const files = {
      ".env": "TOKEN=one",
      "private/a.txt": "TOKEN=two",
      "long.txt": `TOKEN=three\n${"x\n".repeat(4000)}`,
    };
    const settings = { permissions: { deny: ["path:private/**"] } };
    const { say, requests } = await start(["Nowhere."], { files, settings });
    await say("Where is TOKEN, in .env, private/a.txt or long.txt?");
    expect(requests[0].raw).not.toContain("TOKEN=");
  });
});

describe("after an edit, the model hears of", () => {
  it("other files with the word that it took out", async () => {
    const files = { "a.py": "fetch_all = 1\n", "b.py": "print(fetch_all)\n" };
    const { say, told } = await start([replacing("a.py", "fetch_all", "load"), "Done."], { files });
    await say("Rename fetch_all to load.");
    expect(told(1)).toMatch(/fetch_all is still in:\nb\.py.*print\(fetch_all\)/);
  });

  it("a named file that it has not changed", async () => {
    const files = { "a.md": "one\n", "b.md": "two\n" };
    const { say, told } = await start([replacing("a.md", "one", "# one"), "Done."], { files });
    await say("Add headings to a.md and b.md.");
    expect(told(1)).toContain("also names b.md");
  });
});

it.each([
  [3, true],
  [80, false],
])("after a failed replacement in %i lines, a rewrite is advised: %j", async (lines, advised) => {
  const files = { "a.txt": "x\n".repeat(lines) };
  const { say, told } = await start([replacing("a.txt", "x", "y"), "No.", "No."], { files });
  await say("Change the last line of a.txt.");
  expect([told(0).includes("too long"), told(1).includes("Call write_file")]).toEqual([!advised, advised]);
});
