import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { createSecretBox } from "./secret-box.js";

it("keeps a random master key in a private file, and opens in another instance", () => {
  const dataDir = scratch();
  const box = createSecretBox({ dataDir });
  expect(readdirSync(dataDir)).toEqual([]);
  const sealed = box.seal("sk-密钥", "https://a.example");
  expect(sealed).not.toBe(box.seal("sk-密钥", "https://a.example"));
  expect(statSync(join(dataDir, "secret.key")).mode & 0o777).toBe(0o600);
  const later = createSecretBox({ dataDir, env: { ZQ_SECRET_KEY: "set since" } });
  expect(later.open(sealed, "https://a.example")).toBe("sk-密钥");
});

it.each(["short", "0123456789abcdef0123456789abcdef"])("takes the master key %s from ZQ_SECRET_KEY", (key) => {
  const dataDir = scratch();
  const box = (ZQ_SECRET_KEY) => createSecretBox({ dataDir, env: { ZQ_SECRET_KEY } });
  const sealed = box(key).seal("secret", "x");
  expect(readdirSync(dataDir)).toEqual([]);
  expect(box(` ${key}\n`).open(sealed, "x")).toBe("secret");
  expect(() => box(`${key}!`).open(sealed, "x")).toThrow("ZQ_SECRET_KEY has changed");
  expect(() => box(undefined).open(sealed, "x")).toThrow("which is not set");
});

it("refuses another context, a changed text and a lost master key", () => {
  const box = createSecretBox({ dataDir: scratch() });
  const sealed = box.seal("secret", "tenant-a");
  expect(() => box.open(sealed, "tenant-b")).toThrow("cannot be decrypted");
  expect(() => box.open(sealed.slice(0, -4), "tenant-a")).toThrow("cannot be decrypted");
  expect(() => box.open("plain", "tenant-a")).toThrow("damaged");
  expect(() => createSecretBox({ dataDir: scratch() }).open(sealed, "tenant-a")).toThrow("is missing");
});

it("never replaces a damaged master key", () => {
  const dataDir = scratch({ "secret.key": "v1.12" });
  expect(() => createSecretBox({ dataDir }).seal("a", "b")).toThrow("is damaged");
  expect(readFileSync(join(dataDir, "secret.key"), "utf8")).toBe("v1.12");
});
