import { linkSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import { readConfigText } from "../config/read-config-text.js";

const KEY_BYTES = 32;
const SALT = "zqagent secret box v1";

/** A short text may be a password, so it is stretched. A long one is taken to be random, and costs no start-up time. */
export function keyFromText(text: string): Buffer {
  const { hkdfSync, scryptSync } = process.getBuiltinModule("node:crypto");
  if (text.length < KEY_BYTES) return scryptSync(text, SALT, KEY_BYTES);
  return Buffer.from(hkdfSync("sha256", text, SALT, "", KEY_BYTES));
}

/** The key in a file of the form `v1.<hex>`. A damaged file is never replaced: it may still be restored. */
export function keyFromFile(path: string, create: boolean): Buffer | undefined {
  let text = readConfigText(path);
  if (text === undefined && create) {
    createKeyFile(path);
    text = readConfigText(path) ?? "";
  }
  if (text === undefined) return undefined;
  const hex = /^v1\.([\da-f]{64})$/i.exec(text.trim())?.[1];
  if (hex) return Buffer.from(hex, "hex");
  throw new AgentError(
    "secret_unreadable",
    `The master key ${path} is damaged. Restore it, or delete it and enter your keys again.`,
  );
}

/** Linking is atomic and fails on an existing file, so two instances that start at once end up with one key. */
function createKeyFile(path: string): void {
  const { randomBytes, randomUUID } = process.getBuiltinModule("node:crypto");
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, `v1.${randomBytes(KEY_BYTES).toString("hex")}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(temporary, path);
    } finally {
      rmSync(temporary);
    }
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "link") return;
    throw new AgentError(
      "write_failed",
      `Could not create ${path}: ${errorMessage(error)}. Set ZQ_SECRET_KEY instead.`,
    );
  }
}
