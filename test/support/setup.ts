import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: 20261225 });

// No test may see the developer's own connection, settings or sessions.
const home = mkdtempSync(join(tmpdir(), "zq-home-"));
process.env.XDG_CONFIG_HOME = join(home, "config");
process.env.XDG_DATA_HOME = join(home, "data");
for (const name of ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "PI_CODING_AGENT_DIR"]) process.env[name] = join(home, name);
for (const name of Object.keys(process.env)) {
  if (/^((OPENAI|ANTHROPIC)_.*|WORKSPACE|DATABASE_URL|ZQ_(SECRET|ADMIN)_KEY|(https?|no|all)_proxy)$/i.test(name)) {
    delete process.env[name];
  }
}
afterAll(() => rmSync(home, { recursive: true, force: true }));
