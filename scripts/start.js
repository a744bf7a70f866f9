// pnpm runs scripts in the repository root; the agent should work where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/cli/bin/zqagent.js");
