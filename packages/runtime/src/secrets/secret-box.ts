import { join } from "node:path";
import { AgentError } from "@zq/core";
import { keyFromFile, keyFromText } from "./master-key.js";

const CIPHER = "aes-256-gcm";
const IV_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts small secrets for storage. */
export interface SecretBox {
  /** `context` says what the secret is for, such as the URL that it goes to. It is needed again to open it. */
  seal(secret: string, context: string): string;
  /** Throws `secret_unreadable` if the master key or the context differs, or the text was changed. */
  open(sealed: string, context: string): string;
}

export interface SecretBoxOptions {
  /** Holds `secret.key`, which is made at random when first needed. */
  dataDir: string;
  /** Its `ZQ_SECRET_KEY` is used in place of that file. */
  env?: NodeJS.ProcessEnv;
}

/**
 * A sealed secret is `v1.<env|file>.<IV, ciphertext and tag in base64url>`. It names its master key, so it still opens
 * after `ZQ_SECRET_KEY` is first set. Nothing is read or written before the first use.
 */
export function createSecretBox({ dataDir, env = {} }: SecretBoxOptions): SecretBox {
  const path = join(dataDir, "secret.key");
  const given = env.ZQ_SECRET_KEY?.trim();
  const keys: { env?: Buffer; file?: Buffer } = {};

  function masterKey(source: "env" | "file", create: boolean): Buffer {
    keys[source] ??= source === "file" ? keyFromFile(path, create) : given ? keyFromText(given) : undefined;
    const key = keys[source];
    if (key) return key;
    throw source === "env"
      ? unreadable("it was saved under ZQ_SECRET_KEY, which is not set. Set that")
      : unreadable(`its master key ${path} is missing. Restore that file`);
  }

  return {
    seal(secret, context) {
      const { createCipheriv, randomBytes } = process.getBuiltinModule("node:crypto");
      const source = given ? "env" : "file";
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv(CIPHER, masterKey(source, true), iv).setAAD(Buffer.from(context));
      const bytes = Buffer.concat([iv, cipher.update(secret, "utf8"), cipher.final(), cipher.getAuthTag()]);
      return `v1.${source}.${bytes.toString("base64url")}`;
    },
    open(sealed, context) {
      const [version, source, text = ""] = sealed.split(".");
      if (version !== "v1" || (source !== "env" && source !== "file")) {
        throw unreadable("it is damaged, or from a newer zqagent. Upgrade");
      }
      const key = masterKey(source, false);
      const bytes = Buffer.from(text, "base64url");
      try {
        const decipher = process
          .getBuiltinModule("node:crypto")
          .createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES })
          .setAAD(Buffer.from(context))
          .setAuthTag(bytes.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        const master = source === "env" ? "ZQ_SECRET_KEY" : path;
        throw unreadable(`${master} has changed since it was saved, or its entry was edited. Put that back`);
      }
    },
  };
}

function unreadable(causeAndStep: string): AgentError {
  return new AgentError("secret_unreadable", `A stored key cannot be decrypted: ${causeAndStep}, or enter it again.`);
}
