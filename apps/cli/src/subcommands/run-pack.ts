import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { AgentError } from "@zq/core";
import type { Agent, SettingsScope, ToolPackInfo } from "@zq/runtime";
import type { Catalogue } from "../i18n/catalogue.js";
import { type CliOptions, withAgent } from "../open-session.js";
import { newPack } from "../packs/new-pack.js";
import { writeLines } from "../text/write-lines.js";

const TARBALL = /\.(tgz|tar\.gz)$/i;

/** `zqagent pack`: lists the tool packs, or makes, adds or removes one. */
export function runPack([action, given]: string[], options: CliOptions & { global?: boolean }): Promise<number> {
  return withAgent(options, async (agent, t) => {
    const typed = given?.trim() ?? "";
    const scope = options.global ? "user" : "project";
    let lines: string[];
    if (action === undefined) lines = await list(agent, t);
    else if (action === "new" && typed) lines = create(agent, typed, t);
    else if (action === "add" && typed) lines = [describe(await add(agent, typed, scope, t), t)];
    else if (action === "rm" && typed) lines = [`${await remove(agent, typed, options.global)}: ${t.state.removed}`];
    else throw new AgentError("usage", t.pack.usage);
    const warnings = agent.warnings.list().flatMap(({ kind, text }) => (kind === "config" ? text : []));
    writeLines(
      process.stderr,
      warnings.filter((text) => !lines.some((line) => line.includes(text))),
    );
    writeLines(process.stdout, lines);
    return 0;
  });
}

async function list({ toolbox }: Agent, t: Catalogue): Promise<string[]> {
  const packs = await toolbox.packs();
  return packs.length > 0 ? packs.map((pack) => describe(pack, t)) : [t.pack.none];
}

function create(agent: Agent, typed: string, t: Catalogue): string[] {
  const folder = resolve(agent.workspace, typed);
  newPack(folder, t);
  const path = storedPath(agent, folder, "project");
  const word = /\s/.test(path) ? `"${path}"` : path;
  return [t.pack.made(folder), `  (cd ${word} && npm install && npm test)`, `  zqagent pack add ${word}`];
}

async function add(agent: Agent, typed: string, scope: SettingsScope, t: Catalogue): Promise<ToolPackInfo> {
  const path = resolve(agent.workspace, typed);
  // What lies here is meant, and not a stranger's package of the same name.
  const isPath = typed.startsWith(".") || isAbsolute(typed) || isLocalPack(path);
  if (isPath && !TARBALL.test(path)) return agent.toolbox.addPack(storedPath(agent, path, scope), scope);
  writeLines(process.stderr, [t.pack.installing(typed)]);
  return agent.toolbox.addPack(await agent.toolbox.installPack(isPath ? path : typed, scope), scope);
}

/** Of a pack that both settings files name, the project's entry goes, unless `--global` asks for the user's. */
async function remove(agent: Agent, typed: string, isGlobal = false): Promise<string> {
  const path = resolve(agent.workspace, typed);
  const spellings = [typed, storedPath(agent, path, "project"), path];
  const listed = (await agent.toolbox.packs()).filter(({ use }) => spellings.includes(use));
  const found = listed.find(({ scope }) => scope === (isGlobal ? "user" : "project")) ?? listed[0];
  const use = found?.use ?? typed;
  await agent.toolbox.removePack(use, isGlobal ? "user" : found?.scope);
  return use;
}

function isLocalPack(path: string): boolean {
  return existsSync(/\.([cm]?[jt]s|tgz|tar\.gz)$/i.test(path) ? path : join(path, "package.json"));
}

/** A project's settings are shared, so they hold a path from the workspace, and with forward slashes. */
function storedPath({ workspace }: Agent, path: string, scope: SettingsScope): string {
  const near = relative(workspace, path).replaceAll("\\", "/");
  if (scope === "user" || isAbsolute(near)) return path;
  return near.startsWith("../") ? near : `./${near}`;
}

function describe({ use, scope, status, error, tools }: ToolPackInfo, t: Catalogue): string {
  return [use, scope, t.state[status], error ?? tools.join(", ")].filter(Boolean).join(" · ");
}
