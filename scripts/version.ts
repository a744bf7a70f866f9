// Applies the changesets. Changesets cannot see what an app bundles, so this first adds one for each app that is affected.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { shippedWith, workspacePackages } from "./workspace-packages.js";

interface ReleasePlan {
  changesets: { summary: string; releases: { name: string; type: string }[] }[];
}

const PLAN = "node_modules/release-plan.json";
execSync(`changeset status --output ${PLAN}`, { stdio: "inherit" });
const { changesets } = JSON.parse(readFileSync(PLAN, "utf8")) as ReleasePlan;
rmSync(PLAN);

const all = workspacePackages(".");
const apps = all.filter(({ exports }) => !exports);
for (const [index, { summary, releases }] of changesets.entries()) {
  const changed = releases.filter(({ type }) => type !== "none").map(({ name }) => name);
  const affected = apps.filter((app) => {
    const bundled = shippedWith(app, all);
    return !changed.includes(app.name) && changed.some((name) => bundled.has(name));
  });
  if (affected.length === 0) continue;
  const bumps = affected.map(({ name }) => `"${name}": patch`).join("\n");
  writeFileSync(`.changeset/bundled-${index}.md`, `---\n${bumps}\n---\n\n${summary}\n`);
}
execSync("changeset version", { stdio: "inherit" });
