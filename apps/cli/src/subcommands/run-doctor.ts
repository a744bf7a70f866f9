import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { errorMessage } from "@zq/core";
import { type Agent, probeSandbox, ripgrepPath } from "@zq/runtime";
import { EXIT_STATUS } from "../exit-status.js";
import type { Catalogue } from "../i18n/catalogue.js";
import { checkConnections } from "../models/check-connections.js";
import { type CliOptions, withAgent } from "../open-session.js";
import { describeServers } from "../text/describe-servers.js";
import { table } from "../text/rich-text.js";
import { writeLines } from "../text/write-lines.js";
import { checkSetup } from "./check-setup.js";

/** A `warn` costs one feature. A `fail` has to be mended. */
type Finding = [status: "ok" | "warn" | "fail", text: string];
type Check = (agent: Agent, t: Catalogue) => Finding | Promise<Finding>;

const MARKS = { ok: "✓", warn: "!", fail: "✗" };
const PATIENCE_MS = 10_000;

const CHECKS: Record<keyof Catalogue["doctor"]["names"], Check> = {
  node(_, { doctor }) {
    const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
    return major > 20 || (major === 20 && minor >= 19)
      ? ["ok", process.version]
      : ["fail", doctor.oldNode(process.version)];
  },
  connection: checkConnections,
  git: (_, { doctor }) => versionOf("git", doctor.noGit),
  ripgrep: async (_, { doctor }) => versionOf(await ripgrepPath(), doctor.noRipgrep),
  sandbox() {
    const status = probeSandbox();
    return status.available ? ["ok", status.backend] : ["warn", status.problem];
  },
  lsp({ lsp }, t) {
    const missing = lsp.list().some(({ status }) => status === "missing");
    return [missing ? "warn" : "ok", describeServers(lsp, t).join("\n")];
  },
  data({ dataDir }, { doctor }) {
    try {
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      rmdirSync(mkdtempSync(join(dataDir, "check-")));
      return ["ok", dataDir];
    } catch (error) {
      return ["fail", doctor.noData(errorMessage(error))];
    }
  },
  otherAgents: checkSetup,
  async config(agent, { doctor }) {
    // A file is read, and its faults are reported, only when something looks at it.
    const untrusted = agent.trust.pending();
    agent.agents.list();
    agent.mcp.list();
    agent.permissions.list();
    await Promise.all([agent.toolbox.list(), agent.skills.list()]);
    const problems = agent.warnings.list().flatMap(({ kind, text }) => (kind === "config" ? text : []));
    if (problems.length > 0) return ["fail", problems.join("\n")];
    const names = untrusted.map(({ file, name }) => `${file}: ${name}`);
    return names.length > 0 ? ["warn", [...names, doctor.untrusted].join("\n")] : ["ok", agent.configDir];
  },
};

/** `zqagent doctor`: what works on this machine, and how to mend what does not. */
export function runDoctor(options: CliOptions): Promise<number> {
  return withAgent(options, async (agent, t) => {
    const findings = [];
    for (const check of Object.keys(CHECKS) as (keyof typeof CHECKS)[]) {
      const [status, text] = await Promise.resolve()
        .then(() => CHECKS[check](agent, t))
        .catch((error: unknown): Finding => ["fail", errorMessage(error)]);
      findings.push({ check, status, text });
    }
    if (options.json) process.stdout.write(findings.map((finding) => `${JSON.stringify(finding)}\n`).join(""));
    else {
      const rows = findings.map((f) => [`${MARKS[f.status]} ${t.doctor.names[f.check]}`, t.fromEngine(f.text)]);
      writeLines(process.stdout, table(rows));
    }
    return findings.some(({ status }) => status === "fail") ? EXIT_STATUS.failed : 0;
  });
}

async function versionOf(program: string | undefined, hint: string): Promise<Finding> {
  const options = { timeout: PATIENCE_MS, env: { PATH: process.env.PATH } };
  const ran = program && (await promisify(execFile)(program, ["--version"], options).catch(() => undefined));
  return ran ? ["ok", ran.stdout.split("\n", 1)[0] ?? ""] : ["warn", hint];
}
