const MIN_SECRET_LENGTH = 8;

/** What people type where a local server wants no key. Hiding these words would only damage ordinary text. */
const PLACEHOLDERS = ["lm-studio", "lmstudio", "not-needed", "sk-no-key-required", "anything", "placeholder"];

/** The fields of an entry that the engine acts on. A secret that spells one of their values must not change it. */
const STRUCTURE = new Set([
  ...["type", "kind", "key", "id", "callId", "messageId", "requestId", "name", "status", "decision", "risk"],
  ...["severity", "errorCode", "images", "path", "writes", "hash", "mimeType", "hook"],
  ...["mode", "workspace", "roots", "agent", "model", "grantedTools"],
]);

/** The fields of an entry that hold both structure and payloads. */
const CONTAINERS = new Set([
  "toolCalls",
  "result",
  "request",
  "targets",
  "answer",
  "changes",
  "parts",
  "label",
  "labels",
]);

/** Replaces the secrets in every string of a JSON value. Returns the value itself when it has none. */
export function redact<Value>(value: Value, secrets: readonly string[]): Value {
  const real = secrets.filter(isRedacted);
  return real.length === 0 ? value : (walk(value, real) as Value);
}

/** Replaces the secrets in what journal entries carry: texts, arguments and results. */
export function redactPayloads<Value>(entries: Value, secrets: readonly string[]): Value {
  const real = secrets.filter(isRedacted);
  return real.length === 0 ? entries : (walkPayloads(entries, real) as Value);
}

function isRedacted(secret: string): boolean {
  return secret.length >= MIN_SECRET_LENGTH && !PLACEHOLDERS.includes(secret);
}

function walkPayloads(container: unknown, secrets: readonly string[]): unknown {
  return mapFields(container, (value, name) => {
    if (Array.isArray(container) || CONTAINERS.has(name)) return walkPayloads(value, secrets);
    // A part's name is any text, where a call's names its tool.
    const namesPart = name === "name" && "mimeType" in (container as object);
    return STRUCTURE.has(name) && !namesPart ? value : walk(value, secrets);
  });
}

function walk(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === "string") return secrets.reduce((text, secret) => text.replaceAll(secret, "[redacted]"), value);
  return mapFields(value, (item) => walk(item, secrets));
}

/** Returns the value itself if no field changes. */
function mapFields(value: unknown, change: (item: unknown, name: string) => unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const before = Object.entries(value);
  const after = before.map(([name, item]) => [name, change(item, name)] as const);
  if (after.every(([, item], index) => item === before[index]?.[1])) return value;
  return Array.isArray(value) ? after.map(([, item]) => item) : Object.fromEntries(after);
}
