import { main } from "../apps/cli/src/main.js";

process.chdir(process.env.INIT_CWD ?? ".");
await main(process.argv.slice(2));
