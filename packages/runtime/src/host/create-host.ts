import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Spawn, Spill, ToolHost } from "@zq/core";

const MAX_SPILL_CHARACTERS = 10_000_000;
const OUR_SECRETS = ["OPENAI_API_KEY", "ZQ_SECRET_KEY", "ZQ_ADMIN_KEY"];

export function spillDir(stateDir: string): string {
  return join(stateDir, "spill");
}

/** Keeps our keys out of child processes, under whatever name the environment has them. */
export function withoutSecrets(spawn: Spawn, secrets: () => readonly string[]): Spawn {
  return (spec) => {
    const held = secrets().filter((secret) => secret.length >= 8);
    const names = Object.keys(process.env).filter((name) => held.includes(process.env[name]?.trim() ?? ""));
    const removed = Object.fromEntries([...OUR_SECRETS, ...names].map((name) => [name, undefined]));
    return spawn({ ...spec, env: { ...removed, ...spec.env } });
  };
}

/** What a session lends to its tools. */
export function createHost(stateDir: string, ports: Pick<ToolHost, "spawn" | "fetch">): ToolHost {
  const spill: Spill = (text, toolName) => {
    const path = join(spillDir(stateDir), `${toolName.replace(/\W/g, "_")}-${randomUUID().slice(0, 8)}.txt`);
    try {
      mkdirSync(spillDir(stateDir), { recursive: true, mode: 0o700 });
      writeFileSync(path, text.slice(0, MAX_SPILL_CHARACTERS), { mode: 0o600 });
      return path;
    } catch {
      // The result is still of use without its spill.
      return undefined;
    }
  };
  return { ...ports, stateDir, spill };
}
