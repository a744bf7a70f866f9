#!/usr/bin/env node
// CommonJS, so that Node does not have to start its ES module loader.
const args = process.argv.slice(2);
if (args.length === 1 && args[0] === "--version") {
  require("node:fs").writeSync(1, `${require("../package.json").version}\n`);
} else {
  require("../dist/start.cjs").start(args);
}
