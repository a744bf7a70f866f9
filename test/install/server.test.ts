import { spawn } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import { call, endpoint } from "../support/endpoint.js";
import { scratch } from "../support/scratch.js";
import { compile, connectedTo, install, NODES, ROOT, run, THIS_NODE, withDependencies } from "./outside.js";

it("serves the web app from its tarball, and takes the client README's example through an approval", async () => {
  const [server, client] = await Promise.all([
    install(["@zq/server"], THIS_NODE),
    install(withDependencies("@zq/client"), THIS_NODE),
  ]);
  const readme = readFileSync(join(ROOT, "packages/client/README.md"), "utf8");
  writeFileSync(join(client, "example.ts"), /```ts\n(.*?)```/s.exec(readme)[1]);
  copyFileSync(join(ROOT, "test/fixtures/released-programs/readme-client.ts"), join(client, "released.ts"));
  await compile(client, "example.ts", "released.ts");

  const runs = [
    ...NODES.map(({ env }) => ({ env, program: "example.js" })),
    { env: THIS_NODE, program: "released.js" },
  ];
  for (const { env, program } of runs) {
    const model = await endpoint([call("write_file", { path: "hello.txt", content: "Hello" }), "Written."]);
    const data = scratch();
    const child = spawn(
      join(server, "node_modules/.bin/zqagent-server"),
      ["--demo", "--port", "0", "--data-dir", data],
      {
        env: { ...env, ...connectedTo(model.url) },
        stdio: ["ignore", "pipe", "ignore"],
      },
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    let url: string;
    for await (const line of createInterface({ input: child.stdout })) {
      url = /listening on (\S+)/.exec(line)?.[1];
      if (url) break;
    }

    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
    expect(await run(["node", program], client, { ...env, ZQ_URL: url })).toContain("Written.");
    const written = readdirSync(data, { recursive: true }).find((path) => path.endsWith("hello.txt"));
    expect(readFileSync(join(data, written), "utf8")).toBe("Hello");
  }
});
