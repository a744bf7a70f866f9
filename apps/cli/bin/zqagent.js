#!/usr/bin/env node
// CommonJS, so that `--version` does not have to start the ES module loader.
const args = process.argv.slice(2);
if (args.length === 1 && args[0] === "--version") {
  require("node:fs").writeSync(1, `${require("../package.json").version}\n`);
} else {
  require("node:module").enableCompileCache?.();
  import("../dist/main.js").then(({ main }) => main(args));
}
