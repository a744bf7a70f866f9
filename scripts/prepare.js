// Builds the CLI when npm installs this repository from a git URL. pnpm calls this too, and needs nothing from it.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

if (process.env.npm_config_user_agent?.startsWith("npm/") && !process.env.ZQ_PREPARING) {
  const pnpm = `npx -y ${JSON.parse(readFileSync("package.json", "utf8")).packageManager}`;
  // npm passes on settings that describe the outer install, such as `global` and `prefix`.
  const outer = /^npm_config_(global|prefix|global_prefix|local_prefix|package|call|omit|user_agent)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  const run = (command) => execSync(command, { stdio: ["ignore", 2, 2], env: { ...env, CI: "1", ZQ_PREPARING: "1" } });
  run(`${pnpm} install --frozen-lockfile --filter zqagent --filter "@zq/cli..."`);
  run(`${pnpm} --filter @zq/cli exec tsup`);
}
