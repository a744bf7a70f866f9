import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { needsProgram } from "../../../test/support/needs.js";
import { scratch } from "../../../test/support/scratch.js";
import { judgeCommand } from "./judge.js";

const hasBash = needsProgram("/bin/bash", "--version");
const RULES = ["ok", "vcs status", "echo", "printf", "test", "eval"];
const STAND_INS = ["ok", "vcs", "bad", "okx"];
const WITHIN_RULES = /^(ok( |$)|vcs status( |$))/;
const RUNS = Number(process.env.ZQ_PROPERTY_RUNS ?? 2500);

// No piece has a slash or can loop, so whatever a line does stays in its scratch folder and ends.
const pick = (...choices) => fc.constantFrom(...choices);
const mostly = (usual, rare) => fc.oneof({ weight: 6, arbitrary: usual }, { weight: 1, arbitrary: rare });
const noise = pick(
  ..."' \" ` \\ $ ( ) { } [ ] ; & | < > # ! = * ? , - @ $( $' $\" <( >& << <<< <<E && $? \\\\ \\' \\\" \\$".split(" "),
  ...["$" + "{", " ", "\t", "\n", "\r", "\\\n", " \\\n", "\nE\n", "\u00a0", " bad ", ";bad", "bad", "out", "2", "E"],
);
const { line } = fc.letrec((tie) => ({
  word: mostly(
    pick(
      "a",
      "-n",
      "bad",
      "status",
      "'a;bad'",
      '"a|bad"',
      "\\;",
      "*",
      "a#b",
      "$?",
      "'$(bad)'",
      '"\\$(bad)"',
      '"a$"',
      "x=1",
    ),
    fc.oneof(
      pick(
        "-v",
        "'a[$(bad)]'",
        "PATH",
        "$x",
        "{a,b}",
        ">out",
        "2>&1",
        ">&out",
        "<in",
        "<<<a",
        "# bad",
        "<>out",
        "$'\\''",
      ),
      fc
        .tuple(pick(["$(", ")"], ["`", "`"], ["<(", ")"], ['"$(', ')"'], ["'", "'"], ['"', '"']), tie("command"))
        .map(([[open, close], inner]) => open + inner + close),
    ),
  ),
  command: fc
    .tuple(
      mostly(
        pick(...RULES, "'ok'", "o\\k", 'vcs "status"'),
        pick("bad", "okx", "vcs push", "vcs", "x=1 ok", "ok*", "$x"),
      ),
      fc.array(tie("word"), { maxLength: 2 }),
    )
    .map(([program, words]) => [program, ...words].join(" ")),
  compound: mostly(
    tie("command"),
    fc
      .tuple(
        pick(
          ["(", ")"],
          ["{ ", "; }"],
          ["! ", ""],
          ["time ", ""],
          ["if ok; then ", "; fi"],
          ["ok <<E\n", "\nE\nok"],
          ["ok <<'E'\n", "\nE\nok"],
          ["ok <<-E |\n\t", "\n\tE\nok"],
        ),
        tie("command"),
      )
      .map(([[open, close], inner]) => open + inner + close),
  ),
  line: fc
    .tuple(
      tie("compound"),
      fc.array(fc.tuple(pick("; ", " && ", " || ", " | ", "\n", " & "), tie("compound")), { maxLength: 2 }),
    )
    .map(([first, rest]) => first + rest.flat().join("")),
}));
const damaged = fc
  .tuple(line, fc.array(fc.tuple(fc.nat(200), noise), { maxLength: 3 }))
  .map(([text, edits]) =>
    edits.reduce(
      (now, [at, piece]) => now.slice(0, at % (now.length + 1)) + piece + now.slice(at % (now.length + 1)),
      text,
    ),
  );

function recordingBash() {
  const log = join(scratch({ log: "" }), "log");
  const record = (words) => `line="${words}"; printf '%s\\0' "$line" >> '${log}'`;
  const bin = scratch(Object.fromEntries(STAND_INS.map((name) => [name, `#!/bin/sh\n${record(`${name} $*`)}\n`])));
  for (const name of STAND_INS) chmodSync(join(bin, name), 0o755);
  const workspace = scratch({ in: "text" });
  const start = join(scratch({ start: `command_not_found_handle() { ${record("missing $*")}; }` }), "start");
  const run = (command) => {
    writeFileSync(log, "");
    // Reading the output to its end also waits for background jobs.
    const options = {
      cwd: workspace,
      env: { PATH: bin, BASH_ENV: start, x: "bad" },
      stdio: ["ignore", "pipe", "pipe"],
    };
    expect(spawnSync("/bin/bash", ["-c", command], { ...options, timeout: 20_000 }).error).toBeUndefined();
    const outside = readFileSync(log, "utf8")
      .split("\0")
      .filter((ran) => ran && !WITHIN_RULES.test(ran));
    return { outside, files: readdirSync(workspace), text: readFileSync(join(workspace, "in"), "utf8") };
  };
  return { workspace, run };
}

it.runIf(hasBash)("would notice a program outside the rules, and a written file", () => {
  expect(recordingBash().run("ok $(bad 1); nothing; echo >out")).toMatchObject({
    outside: ["bad 1", "missing nothing"],
    files: ["in", "out"],
  });
});

it.runIf(hasBash)(
  "allows no line that makes bash run a program outside the rules or write a file",
  async () => {
    const { workspace, run } = recordingBash();
    let allowed = 0;
    await fc.assert(
      fc.asyncProperty(damaged, async (command) => {
        if ((await judgeCommand(workspace, command, { allow: RULES })).effect !== "allow") return;
        allowed++;
        expect(run(command)).toEqual({ outside: [], files: ["in"], text: "text" });
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    console.log(`${RUNS} lines; ${allowed} were allowed and ran in bash`);
    expect(allowed).toBeGreaterThan(RUNS / 10);
  },
  RUNS * 20,
);
