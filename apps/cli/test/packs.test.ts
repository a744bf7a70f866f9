import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");

/** In place of `npm install`. */
function linkPackages(folder) {
  for (const [name, path] of [
    ["@zq/core", "packages/core"],
    ["@types/node", "node_modules/@types/node"],
  ]) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, path), join(folder, "node_modules", name));
  }
}

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: "utf8" });

it("makes a pack whose test passes, adds it, runs its command and removes it", { timeout: 60_000 }, async () => {
  const cwd = scratch({ "a.txt": "one two three" });
  expect((await runCli(["pack", "new", "words"], { cwd })).stdout).toContain("zqagent pack add ./words");
  expect((await runCli(["pack", "new", "words"], { cwd })).stderr).toContain("not an empty folder");
  const folder = join(cwd, "words");
  linkPackages(folder);
  node(folder, TSC);
  expect(node(folder, "--test", "--test-reporter=tap", "dist/index.test.js")).toContain("# pass 2");

  expect((await runCli(["pack", "add", "words/"], { cwd })).stdout).toBe("./words · project · loaded · count_words\n");
  const { url, requests } = await endpoint([call("count_words", { path: "a.txt" }), "Done."]);
  await runCli(["-p", "/words a.txt"], { cwd, url });
  expect(requests[1].raw).toMatch(/Count the words of a.txt.*3 words/s);
  expect((await runCli(["pack", "rm", "words"], { cwd })).status).toBe(0);
  expect((await runCli(["pack"], { cwd })).stdout).toContain("There is no tool pack");
});

it("installs a tarball for every project, and runs none of its scripts", { timeout: 60_000 }, async () => {
  const cwd = scratch({
    "package/package.json": JSON.stringify({
      name: "tiny-pack",
      version: "1.0.0",
      exports: "./index.mjs",
      scripts: { postinstall: "touch ran" },
    }),
    "package/index.mjs": 'export default { name: "tiny", instructions: "Be tiny." };',
  });
  execFileSync("tar", ["czf", "tiny.tgz", "package"], { cwd });
  const env = { XDG_CONFIG_HOME: scratch(), npm_config_offline: "true" };
  expect((await runCli(["pack", "add", "-g", "tiny.tgz"], { cwd, env })).stdout).toBe("tiny-pack · user · loaded\n");
  expect(existsSync(join(env.XDG_CONFIG_HOME, "zqagent/packs/node_modules/tiny-pack/ran"))).toBe(false);
  expect((await runCli(["pack"], { cwd: scratch(), env })).stdout).toBe("tiny-pack · user · loaded\n");

  await runCli(["pack", "add", "tiny-pack"], { cwd, env });
  await runCli(["pack", "rm", "-g", "tiny-pack"], { cwd, env });
  expect((await runCli(["pack"], { cwd, env })).stdout).toBe("tiny-pack · project · loaded\n");
});

it("compiles the guide's code under tsc --init", { timeout: 60_000 }, () => {
  const folder = scratch({ "package.json": '{ "type": "module" }' });
  const blocks = [...readFileSync(join(ROOT, "docs/tool-packs.md"), "utf8").matchAll(/```ts\n(.*?)```/gs)];
  expect(blocks.length).toBeGreaterThan(1);
  for (const [index, [, code]] of blocks.entries()) writeFileSync(join(folder, `index${index || ""}.ts`), code);
  linkPackages(folder);
  node(folder, TSC, "--init");
  expect(node(folder, TSC, "--noEmit")).toBe("");
});
