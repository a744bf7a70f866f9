#!/usr/bin/env node
process.getBuiltinModule("node:module").enableCompileCache?.();
const { main } = await import("../dist/main.js");
await main(process.argv.slice(2));
