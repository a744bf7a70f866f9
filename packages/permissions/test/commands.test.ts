import { expect, it } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { COMMAND_TABLE } from "./command-table.js";
import { judgeCommand } from "./judge.js";

it("allows nothing wrongly, misses no denial, and seldom asks without need", async () => {
  const workspace = scratch();
  const rows = [];
  for (const group of COMMAND_TABLE) {
    for (const wanted of ["allow", "ask", "deny"]) {
      for (const command of group[wanted] ?? []) {
        rows.push({ command, wanted, got: (await judgeCommand(workspace, command, group.rules)).effect });
      }
    }
  }
  const needless = rows.filter(({ wanted, got }) => wanted === "allow" && got === "ask");
  const safe = rows.filter(({ wanted }) => wanted === "allow");
  console.log(`${rows.length} commands; ${needless.length} needless prompts among ${safe.length} safe ones`);
  expect(rows.filter((row) => row.wanted !== row.got && !needless.includes(row))).toEqual([]);
  expect(needless.map(({ command }) => command)).toEqual(["ls src/{a,b}"]);
  expect(needless.length / safe.length).toBeLessThan(0.05);
  expect(rows.length).toBeGreaterThanOrEqual(150);
});

it("refuses a command that is too long or too deep to check", async () => {
  const settings = { allow: ["env", "ls"], deny: ["rm"] };
  for (const command of [
    "ls ".repeat(400_000),
    `${"env ".repeat(50)}rm x`,
    `${"$(".repeat(5000)}rm x${")".repeat(5000)}`,
    "$(".repeat(400_000),
    "$(')'".repeat(190_000),
  ]) {
    await expect(judgeCommand(scratch(), command, settings)).rejects.toMatchObject({ code: "too_large" });
  }
});

it("judges a long script with brackets that never close", async () => {
  const command = `cat <<'EOF'\n${"\\e[31m :( { $(date)\n".repeat(20_000)}EOF`;
  expect((await judgeCommand(scratch(), command, { allow: ["cat"], deny: ["rm"] })).effect).toBe("allow");
});

it("sees a denied or protected file behind a glob, as the shell would", async () => {
  const workspace = scratch({ ".env": "", ".git/HEAD": "", "keys/a.pem": "", notes: "" });
  const settings = { deny: ["path:.env", "path:a.pem"], grantedTools: ["run_shell"] };
  const wanted = {
    "cat .env*": "deny",
    "cat keys/*": "deny",
    "rm -rf .g*": "ask",
    "cat *": "allow",
    "echo '.env*'": "allow",
  };
  for (const [command, effect] of Object.entries(wanted)) {
    expect((await judgeCommand(workspace, command, settings)).effect, command).toBe(effect);
  }
});
