import { expect, it } from "vitest";
import { PACKAGES, ROOT, run, TARBALLS, THIS_NODE } from "./outside.js";

const tool = (name, ...args) => run([`${ROOT}node_modules/.bin/${name}`, ...args], ROOT, THIS_NODE);

it.each(PACKAGES.filter((found) => !found.private))("$name packs cleanly", async ({ name, exports }) => {
  const tarball = TARBALLS[name];
  await tool("publint", "--strict", tarball);
  if (exports) await tool("attw", "--no-definitely-typed", tarball);

  const files = (await run(["tar", "-tzf", tarball], ROOT, THIS_NODE)).split("\n");
  expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
  const manifest = JSON.parse(await run(["tar", "-xzOf", tarball, "package/package.json"], ROOT, THIS_NODE));
  expect(Object.keys(manifest.scripts ?? {}).filter((script) => script.endsWith("install"))).toEqual([]);
  // An app bundles our other packages.
  if (!exports) expect(Object.keys(manifest.dependencies).filter((used) => used.startsWith("@zq/"))).toEqual([]);
});
