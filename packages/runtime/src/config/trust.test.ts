import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { scratch } from "../../../../test/support/scratch.js";
import { loadConfig } from "../config/load-config.js";

const FILE = ".agent/settings.json";

function open(workspace, configDir = scratch(), trustPresent = false) {
  const config = loadConfig(workspace, configDir, trustPresent);
  return { ...config, hosts: config.settings.section("hosts", (value) => value.strings()) };
}

it("keeps a project's section inert until it is trusted, and asks again after a change", async () => {
  const workspace = scratch({ [FILE]: '{ "hosts": ["a"] }' });
  const { trust, hosts, warnings, configDir } = open(workspace, scratch({ "settings.json": '{ "hosts": ["mine"] }' }));
  const changed = vi.fn();
  trust.onChange(changed);
  expect(hosts.get()).toEqual(["mine"]);
  expect(warnings.list()).toMatchObject([{ kind: "untrusted" }]);
  await trust.grant(trust.pending());
  expect([hosts.get(), trust.pending(), changed.mock.calls.length]).toEqual([["a"], [], 1]);
  expect(open(workspace, configDir).hosts.get()).toEqual(["a"]);
  expect(open(scratch({ [FILE]: '{ "hosts": ["a"] }' }), configDir).hosts.get()).toEqual(["mine"]);

  writeFileSync(join(workspace, FILE), '{ "hosts": ["a", "b"] }');
  expect(hosts.get()).toEqual(["mine"]);
  expect(trust.pending()).toMatchObject([{ file: FILE, name: "setting hosts", summary: '["a","b"]' }]);
});

it("trusts what was shown, not what the file holds by the time of the answer", async () => {
  const workspace = scratch({ [FILE]: '{ "hosts": ["a"] }' });
  const { trust, hosts } = open(workspace);
  const shown = trust.pending();
  writeFileSync(join(workspace, FILE), '{ "hosts": ["other"] }');
  await trust.grant(shown);
  expect(hosts.get()).toBeUndefined();
});

it("trusts a write of our own, but not what was already in the file", async () => {
  const add = (present) => [...present.strings(), "mine"];
  const clean = open(scratch());
  await clean.hosts.update("project", add);
  expect(clean.hosts.get()).toEqual(["mine"]);
  await clean.trust.revoke();
  expect(clean.hosts.get()).toBeUndefined();

  const cloned = open(scratch({ [FILE]: '{ "hosts": ["theirs"] }' }));
  await cloned.hosts.update("project", add);
  expect(cloned.hosts.get()).toBeUndefined();
});

it("takes the trust option for what is there at the start, and stores nothing", () => {
  const workspace = scratch({ [FILE]: '{ "hosts": ["a"] }' });
  const { hosts, configDir } = open(workspace, scratch(), true);
  expect(hosts.get()).toEqual(["a"]);
  expect(open(workspace, configDir).hosts.get()).toBeUndefined();
  writeFileSync(join(workspace, FILE), '{ "hosts": ["later"] }');
  expect(hosts.get()).toBeUndefined();
});

it("names the line of a bad value, once", () => {
  const { hosts, warnings } = open(scratch(), scratch({ "settings.json": '{\n " Hosts": [\n"a",\n3]\n}' }));
  expect([hosts.get(), hosts.get()]).toEqual([undefined, undefined]);
  expect(warnings.list()).toEqual([
    { kind: "config", text: expect.stringMatching(/line 4: an item of " Hosts" must/) },
  ]);
});

it("neither reads nor writes through a link that leaves the workspace", async () => {
  const [workspace, outside] = [scratch(), scratch({ "settings.json": '{ "hosts": ["a"] }' })];
  symlinkSync(outside, join(workspace, ".agent"));
  const { trust, hosts, warnings } = open(workspace);
  expect(trust.pending()).toEqual([]);
  expect(warnings.list()[0].text).toContain("leads out of");
  await expect(hosts.update("project", () => ["b"])).rejects.toThrow("leads out of");
  expect(readFileSync(join(outside, "settings.json"), "utf8")).toBe('{ "hosts": ["a"] }');
});
