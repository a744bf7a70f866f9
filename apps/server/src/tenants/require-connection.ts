import { Problem } from "../http/problem.js";

/** Throws unless a name that a request's body gives is among the tenant's connections. */
export function requireConnection(names: readonly string[], name: string): void {
  if (names.includes(name)) return;
  const next = names.length > 0 ? `Choose one of ${names.join(", ")}.` : "Add it first.";
  throw new Problem(400, "unknown_connection", `There is no connection "${name}". ${next}`);
}
