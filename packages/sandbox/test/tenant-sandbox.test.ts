import { existsSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { spawnProcess } from "@zq/host";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listen } from "../../../test/support/listen.js";
import { needs } from "../../../test/support/needs.js";
import { scratch } from "../../../test/support/scratch.js";
import { probeSandbox, type TenantProfile, tenantSandbox } from "../src/index.js";
import { run } from "./run.js";

afterEach(() => vi.unstubAllEnvs());

function tenant(profile: Partial<TenantProfile> = {}) {
  const data = scratch({ "a/mine.txt": "mine", "b/theirs.txt": "theirs", "docs/guide.txt": "guide" });
  const roots = [
    { path: join(data, "a"), writable: true },
    { path: join(data, "docs"), writable: false },
  ];
  return { data, roots, spawn: tenantSandbox(spawnProcess, { roots, ...profile }) };
}

describe.runIf(needs("bubblewrap", probeSandbox("tenant").available))("the tenant sandbox", () => {
  test("shows its own roots and the system folders, and nothing else", async () => {
    const { data, spawn } = tenant();
    expect(await run(spawn, "cat mine.txt ../docs/guide.txt; ls ..; echo new > new.txt")).toEqual({
      code: 0,
      output: "mineguidea\ndocs\n",
    });
    expect(readFileSync(join(data, "a/new.txt"), "utf8")).toBe("new\n");
    expect((await run(spawn, "ls /")).output).not.toMatch(/home|root|var|run/);
    const refused = await run(spawn, `cat ${data}/b/theirs.txt; touch ../docs/new`);
    expect(refused.output).toMatch(/No such file.*\n.*Read-only file system/);
    expect(spawn.sandbox?.explain(refused.output)).toContain("Only the workspace and /tmp can be written");
    expect(existsSync(join(data, "docs/new"))).toBe(false);
  });

  test("does not follow a nested root that became a link", async () => {
    const { data, roots } = tenant();
    symlinkSync(join(data, "b"), join(data, "a/sub"));
    const spawn = tenantSandbox(spawnProcess, { roots: [...roots, { path: join(data, "a/sub"), writable: true }] });
    expect((await run(spawn, "cat sub/theirs.txt")).output).toContain("No such file");
  });

  test("starts from a clean environment, and passes on what the caller gives", async () => {
    vi.stubEnv("OPERATOR_SETTING", "for-the-operator");
    const { output } = await run(tenant().spawn, "env; cat /proc/1/environ", { env: { GIVEN: `a "$b" 'c'` } });
    expect(output).not.toContain("for-the-operator");
    expect(output).toContain(`\nGIVEN=a "$b" 'c'\n`);
    expect(output).toContain("HOME=/tmp\n");
  });

  test("keeps a command's variables away from bubblewrap and its arguments", () => {
    const outer = vi.fn();
    tenantSandbox(outer, { roots: [] })({ command: "true", args: [], env: { LD_PRELOAD: "given.so" } });
    const [{ args, env }] = outer.mock.calls[0];
    expect(env.LD_PRELOAD).toBeUndefined();
    expect(args.join(" ")).not.toContain("given.so");
  });

  test("has its own namespaces, and reaches a host port only when the network is allowed", async () => {
    const { port } = await listen((_, response) => response.end());
    const connect = `exec 3<>/dev/tcp/127.0.0.1/${port}`;
    const { spawn } = tenant();
    for (const kind of ["pid", "net", "ipc", "user"]) {
      const { output } = await run(spawn, `readlink /proc/self/ns/${kind}`);
      expect(output).toContain(`${kind}:[`);
      expect(output.trim()).not.toBe(readlinkSync(`/proc/self/ns/${kind}`));
    }
    expect(spawn.sandbox?.explain((await run(spawn, connect)).output)).toContain("The network is off");
    expect((await run(tenant({ network: true }).spawn, connect)).code).toBe(0);
  });

  test("sets hard limits and drops every capability", async () => {
    const { spawn } = tenant({ limits: { processes: 40, memoryMb: 300, fileSizeMb: 2, tmpMb: 3 } });
    const line =
      "ulimit -Hu; ulimit -Hd; ulimit -Hf; df -k --output=size /tmp | tail -1; grep CapEff /proc/self/status";
    const words = (await run(spawn, line)).output.trim().split(/\s+/);
    expect(words).toEqual(["40", "307200", "2048", "3072", "CapEff:", "0000000000000000"]);
    expect(() => tenant({ limits: { processes: 0 } })).toThrow("The limit processes is 0");
  });

  test("refuses with the install hint where bubblewrap is missing", () => {
    vi.stubEnv("PATH", scratch());
    expect(probeSandbox("tenant")).toMatchObject({ available: false });
    expect(() => tenant()).toThrow("apt install bubblewrap");
  });
});
