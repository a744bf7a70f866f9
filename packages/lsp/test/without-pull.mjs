// Runs the server that its arguments name, and hides from it that the client can pull diagnostics.
import { spawn } from "node:child_process";

const [command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ["pipe", "inherit", "inherit"] });
process.stdin.setEncoding("latin1").on("data", (text) => {
  server.stdin.write(text.replace('"diagnostic":', '"xxxxxxxxxx":'), "latin1");
});
