import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { probeSandbox } from "@zq/sandbox";
import { describe, expect, it } from "vitest";
import { needs } from "../../../../test/support/needs.js";
import { git, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf } from "../../../../test/support/scripted-agent.js";

async function start(workspace, steps, settings = {}) {
  const dataDir = scratch();
  const { agent, provider } = await scriptedAgent(workspace, steps, { configDir: scratch(), dataDir, env: {} });
  const session = await agent.openSession(settings);
  return { agent, provider, session, folder: join(dataDir, "sessions", session.id, "scratch") };
}

async function picture(workspace, settings) {
  const { provider, session } = await start(workspace, ["Hello."], settings);
  await resultsOf(session, "Hi");
  return provider.requests[0].messages.find(({ source }) => source?.key === "orientation").content;
}

describe("the picture of the project", () => {
  it("has the branch, the dirty files and the tree, without what git ignores", async () => {
    const workspace = scratchRepository({ ".gitignore": "out/\n", "src/a.js": "", "out/a.js": "" });
    git(workspace, "switch", "-qc", "topic");
    writeFileSync(join(workspace, "src/a.js"), "changed");
    const text = await picture(workspace);
    expect(text).toMatch(/\nsrc\/a\.js\n.*topic.*M src\/a\.js/s);
    expect(text).not.toContain("out/");
  });

  it.each([
    [
      { "package.json": '\ufeff{"scripts": {"test": "x", "build": "y"}}', "yarn.lock": "" },
      "yarn test, yarn run build",
    ],
    [{ "package.json": '{"packageManager": "bun@1", "scripts": {"test": "x"}}' }, "bun run test"],
    [{ "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "" }, "uv run pytest"],
    [{ Makefile: "lint := no\r\ntest: all\r\n", "package.json": "{" }, "Makefile: make test\n"],
    [{ "go.mod": "", "package.json": "null" }, "go test ./..."],
  ])("says how to test %j", async (files, expected) => {
    expect(await picture(scratch(files))).toContain(expected);
  });

  it("is bounded, leaves out what a rule denies, and keeps a name on its line", async () => {
    const many = Array.from({ length: 500 }, (_, n) => [`lib/${"long".repeat(10)}${n}.js`, ""]);
    const workspace = scratchRepository({ "secret.txt": "", "a\n<b>": "", ...Object.fromEntries(many) });
    for (const [name] of [...many, ["secret.txt"]]) writeFileSync(join(workspace, name), "changed");
    const text = await picture(workspace, { deny: ["path:secret.txt"] });
    expect(text.length).toBeLessThan(2600);
    expect(text).not.toMatch(/secret|<b>/);
    expect(text).toContain('"a\\n\\u003cb>"');
  });

  it("is told once, also after the session is opened again", async () => {
    const workspace = scratch({ "a.txt": "" });
    const { agent, provider, session } = await start(workspace, ["One.", "Two."]);
    await resultsOf(session, "Hi");
    await session.close();
    writeFileSync(join(workspace, "b.txt"), "");
    await resultsOf(await agent.openSession({ id: session.id }), "Again");
    expect(textOf(provider.requests[1]).match(/[ab]\.txt/g)).toEqual(["a.txt"]);
  });
});

describe("the scratch folder", () => {
  /** Each step is made from the folder that the model was told of. */
  const inFolder = (step) => (request) => step(/out of the project, in (.*)/.exec(textOf(request))[1]);
  const write = inFolder((folder) => calling("write_file", { path: join(folder, "try.js"), content: "1" }));

  it("is written unasked, and is no part of the turn's changes", async () => {
    const { session, folder } = await start(scratch(), [write, "Done."], { mode: "interactive" });
    expect(await resultsOf(session, "Try it.")).toMatchObject([{ success: true }]);
    expect(await session.diff()).toBe("");
    expect(readFileSync(join(folder, "try.js"), "utf8")).toBe("1");
  });

  it("opens neither its neighbours nor plan mode", async () => {
    const beside = (path) => inFolder((folder) => calling("write_file", { path: join(folder, path), content: "1" }));
    const steps = [beside("../note"), beside("../../other/scratch/note"), "No.", write, "No."];
    const { session } = await start(scratch(), steps, { mode: "auto" });
    expect(await resultsOf(session, "Try it.")).toMatchObject([{ success: false }, { success: false }]);
    await session.send({ type: "update", changes: { mode: "plan" } });
    expect(await resultsOf(session, "Try it.")).toMatchObject([{ success: false }]);
  });

  it.runIf(needs("a sandbox", probeSandbox().available))("can be written from the sandbox", async () => {
    const command = inFolder((folder) => calling("run_shell", { command: `echo 2 > '${folder}/out'` }));
    const { session, folder } = await start(scratch(), [command, "Done."], { mode: "auto", sandbox: true });
    await resultsOf(session, "Try it.");
    expect(readFileSync(join(folder, "out"), "utf8")).toBe("2\n");
  });
});
