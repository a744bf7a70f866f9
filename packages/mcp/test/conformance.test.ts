import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, it, vi } from "vitest";
import { needs } from "../../../test/support/needs.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const suite = here("../node_modules/@modelcontextprotocol/conformance");
const node = Number.parseInt(process.versions.node, 10) >= 22 ? process.execPath : process.env.ZQ_NODE24;

/** These judge every request, and so fault the `initialize` by which the client learns that a server is a new one. */
const KNOWN_FAILURES = ["request-metadata", "http-standard-headers"];

function required(revision) {
  const block = /^client:\n((?:\s.*\n)+)/m.exec(readFileSync(`${suite}/requirements/${revision}.yaml`, "utf8"))[1];
  return [...block.matchAll(/^ {2}- (\S+)$/gm)].map(([, scenario]) => scenario);
}

const classic = required("2025-11-25");
const stateless = required("2026-07-28").filter((scenario) => scenario === "tools_call" || !classic.includes(scenario));

vi.setConfig({ maxConcurrency: 2 });
describe.runIf(needs("Node 22 or later, or ZQ_NODE24", Boolean(node)))("the official conformance suite", () => {
  it.concurrent.for([
    ...classic.map((scenario) => ["2025-11-25", scenario]),
    ...stateless.map((scenario) => ["2026-07-28", scenario]),
  ])("%s %s", async ([revision, scenario], { expect }) => {
    const driver = `${process.execPath} conformance-driver.mjs`;
    const args = [
      `${suite}/dist/index.js`,
      "client",
      "--command",
      driver,
      "--spec-version",
      revision,
      "--scenario",
      scenario,
    ];
    const output = await new Promise((resolve) => {
      execFile(node, args, { cwd: here(".") }, (_, stdout, stderr) => resolve(stdout + stderr));
    });
    expect(output).toMatch(
      KNOWN_FAILURES.includes(scenario) ? /Passed: [1-9].*, [12] failed/ : /Passed: [1-9].*, 0 failed/,
    );
  });
});
