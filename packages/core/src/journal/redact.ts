const MIN_SECRET_LENGTH = 8;

/** What people type where a local server wants no key. Hiding these words would only damage ordinary text. */
const PLACEHOLDERS = ["lm-studio", "lmstudio", "not-needed", "sk-no-key-required", "anything", "placeholder"];

/** Replaces the secrets in every string of a JSON value. Returns the value itself when it has none. */
export function redact<Value>(value: Value, secrets: readonly string[]): Value {
  const real = secrets.filter((secret) => secret.length >= MIN_SECRET_LENGTH && !PLACEHOLDERS.includes(secret));
  return real.length === 0 ? value : (walk(value, real) as Value);
}

function walk(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === "string") return secrets.reduce((text, secret) => text.replaceAll(secret, "[redacted]"), value);
  if (typeof value !== "object" || value === null) return value;
  const before = Object.entries(value);
  const after = before.map(([name, item]) => [name, walk(item, secrets)] as const);
  if (after.every(([, item], index) => item === before[index]?.[1])) return value;
  return Array.isArray(value) ? after.map(([, item]) => item) : Object.fromEntries(after);
}
