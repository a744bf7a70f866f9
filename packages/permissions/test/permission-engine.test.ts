import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { checkRule } from "../src/index.js";
import { judge, judgeCommand, shell, tool } from "./judge.js";

const reader = tool("read_file", "read");
const writer = tool("write_file", "write_local");
const careful = tool("careful", "read", { requireApproval: true });
const web = tool("web_fetch", "external");
const mcp = tool("mcp__db__query", undefined);
const read = (path) => [{ kind: "path", path, write: false }];
const write = (...paths) => paths.map((path) => ({ kind: "path", path, write: true }));
const run = (command) => [{ kind: "command", command }];
const url = [{ kind: "url", url: "https://example.com" }];

it.each([
  ["deny", "deny:tool:read_file", reader, read("a"), { mode: "auto", deny: ["tool:read_file"] }],
  ["deny", "deny:tool:mcp__db__*", mcp, [], { grantedTools: [mcp.name], deny: ["tool:mcp__db__*"] }],
  ["deny", "deny:git push", shell, run("git push"), { mode: "auto", deny: ["git push"] }],
  ["deny", "deny:path:*.pem", writer, write("a", "keys/b.pem"), { mode: "auto", deny: ["path:*.pem"] }],
  ["deny", "roots", reader, read("../a"), { mode: "auto", allow: ["path:/**"] }],
  ["deny", "roots", writer, write("a", "../b"), { mode: "auto" }],
  ["allow", "read-only", reader, read(".git/HEAD"), { mode: "discuss" }],
  ["deny", "mode:plan", writer, write("a"), { mode: "plan", grantedTools: ["write_file"] }],
  ["deny", "mode:plan", mcp, [], { mode: "plan", allow: ["tool:*"] }],
  ["deny", "mode:plan", reader, write("a"), { mode: "plan" }],
  ["deny", "mode:discuss", shell, run("ls"), { mode: "discuss", allow: ["ls"] }],
  ["ask", "mode:plan", web, url, { mode: "plan" }],
  ["allow", "grant:tool", web, url, { mode: "discuss", grantedTools: ["web_fetch"] }],
  ["ask", "mode:plan", careful, [], { mode: "plan" }],
  ["allow", "mode:auto", careful, [], { mode: "auto" }],
  ["allow", "mode:auto", writer, write(".git/config"), { mode: "auto" }],
  ["ask", "protected-path", writer, write("a", ".agent/mcp.json"), { grantedTools: ["write_file"] }],
  ["ask", "protected-path", writer, write("sub/.GIT/hooks/x"), { allow: ["path:**"] }],
  ["ask", "protected-path", shell, run("echo x > .git/config"), { grantedTools: ["run_shell"] }],
  ["allow", "grant:tool", writer, write(".gitignore", ".github/a"), { grantedTools: ["write_file"] }],
  ["allow", "grant:command", shell, run("make > log"), { grantedCommands: ["make > log"] }],
  ["ask", "mode:interactive", shell, run("make clean"), { grantedCommands: ["make"] }],
  ["ask", "mode:interactive", shell, run("make && make"), { grantedCommands: ["make"] }],
  ["allow", "allow:git status, allow:head", shell, run("git status | head"), { allow: ["head", "git status"] }],
  ["allow", "allow:Tool: Write_File", writer, write("a"), { allow: [" Tool: Write_File "] }],
  ["allow", "allow:path:src/**", writer, write("src/a", "src/.b/c"), { allow: ["path:src/**"] }],
  ["ask", "mode:interactive", writer, write("src/a", "b"), { allow: ["path:src/**"] }],
  ["ask", "mode:interactive", writer, write("src/../b"), { allow: ["path:src/**"] }],
  ["ask", "mode:interactive", writer, [], { allow: ["path:**"] }],
  ["ask", "mode:interactive", mcp, read("a"), { allow: ["path:**"] }],
])("%s by %s (row %#)", async (effect, rule, called, targets, settings) => {
  expect(await judge(scratch(), called, targets, settings)).toMatchObject({ effect, rule });
});

it.each([
  [".env", ["/.env", "/a/b/.env", "/a\nb/.env"], ["/.env.example", "/x.env"]],
  ["secrets/", ["/secrets", "/a/secrets/b/c"], ["/secrets2/a"]],
  ["./config/*.key", ["/config/a.key", "/config/.b.key"], ["/a/config/a.key", "/config/a/b.key"]],
  ["vault/**", ["/vault", "/vault/a/b"], ["/vaults/a"]],
  ["**/*.{pem,key}", ["/a.pem", "/a/b.key"], ["/a.txt"]],
  ["app/[id]/page.tsx", ["/app/[id]/page.tsx"], ["/app/page.tsx"]],
  ["app/(admin)/**", ["/app/(admin)/a"], ["/app/a"]],
  ["*.[b-d]", ["/a.c"], ["/a.e"]],
  ["a/**/z?", ["/a/z1", "/a/b/c/z2/d"], ["/a/z", "/b/z1"]],
  [`${"*a".repeat(30)}b`, [`/${"a".repeat(200)}b`], [`/${"a".repeat(200)}`]],
  ["my notes/a.txt", ["/my notes/a.txt"], ["/my notes/b.txt"]],
])("hides from a walk what path:%s covers", async (glob, covered, free) => {
  const workspace = scratch();
  const { hidden } = await judge(workspace, reader, read("."), { deny: [`path:${glob}`] });
  expect([...covered, ...free].filter((path) => hidden(workspace + path))).toEqual(covered);
});

it.each([
  ["git log --grep='a b' 2>&1 | more; git log", "allow"],
  ["git log \\; rm x", "ask"],
  ['git log "a” ; rm x ; “b"', "ask"],
  ['git log "a&rm"', "ask"],
])("judges %j in PowerShell: %s", async (command, effect) => {
  const targets = [{ kind: "command", command, shell: "powershell" }];
  expect((await judge(scratch(), shell, targets, { allow: ["git log", "more"] })).effect).toBe(effect);
});

describe("links", () => {
  function linked(links) {
    const outer = scratch({ "ws/src/a": "", "ws/vault/key": "", "ws/.git/config": "", "out/deep/x": "" });
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(outer, "ws", name));
    return { outer, workspace: join(outer, "ws") };
  }

  it("judges and shows the real target, also one that does not exist yet", async () => {
    const { outer, workspace } = linked({ door: "../out/deep", dangling: "../out/new", sly: "door/../new" });
    for (const [path, real] of [
      ["door/a/b", "out/deep/a/b"],
      ["dangling", "out/new"],
      ["sly", "out/new"],
    ]) {
      const decision = await judge(workspace, writer, write(path), { mode: "auto" });
      expect(decision).toMatchObject({ effect: "deny", rule: "roots", targets: [{ path: join(outer, real) }] });
    }
  });

  it("reads but does not write in a read-only root", async () => {
    const { outer, workspace } = linked({ door: "../out" });
    const settings = { mode: "auto", roots: [{ path: join(outer, "out"), writable: false }] };
    expect((await judge(workspace, reader, read("door/deep/x"), settings)).effect).toBe("allow");
    expect((await judge(workspace, writer, write("door/deep/x"), settings)).effect).toBe("deny");
  });

  it("lets no link dodge a denial or widen an allowance", async () => {
    const { workspace } = linked({ alias: "vault/key", secrets: "vault", docs: "src", "src/b": "../vault/key" });
    const effect = async (called, targets, settings) => (await judge(workspace, called, targets, settings)).effect;
    expect(await effect(reader, read("alias"), { deny: ["path:vault/**"] })).toBe("deny");
    expect(await effect(reader, read("vault/key"), { deny: ["path:secrets/**"] })).toBe("deny");
    expect(await effect(writer, write("src/b"), { allow: ["path:src/**"] })).toBe("ask");
    expect(await effect(writer, write("docs/a"), { allow: ["path:docs/**"] })).toBe("ask");
    expect((await judgeCommand(workspace, "cat alias", { mode: "auto", deny: ["path:vault"] })).effect).toBe("deny");
  });

  it("protects .git and .agent under any name, and the folders that it is given", async () => {
    const { workspace } = linked({ meta: ".git", ".agent": "vault" });
    const options = { protectedFolders: [join(workspace, "src")] };
    for (const path of ["meta/config", "vault/mcp.json", ".agent/mcp.json", "src/a"]) {
      const decision = await judge(workspace, writer, write(path), { grantedTools: ["write_file"] }, options);
      expect(decision.rule).toBe("protected-path");
    }
  });

  it("refuses a loop", async () => {
    const { workspace } = linked({ a: "b", b: "a" });
    await expect(judge(workspace, reader, read("a"))).rejects.toThrow("loop of links");
  });
});

it("does not protect a whole workspace that lies in a folder named .agent", async () => {
  const workspace = join(scratch({ ".agent/ws/a": "" }), ".agent/ws");
  expect((await judge(workspace, writer, write("a"), { grantedTools: ["write_file"] })).effect).toBe("allow");
});

it.each([
  ["", "empty"],
  ["git * main", "Leave it out"],
  ["Launch(git status)", "unknown form"],
  ["tools:grep", "unknown form"],
  ["a && b", "shell syntax"],
  ["CI=1 npm test", "shell syntax"],
  ["echo 'a", "unclosed quote"],
  ["git push —force", "long dash"],
  ["git\u0000", "control character"],
  ["tool:", "one tool"],
  ["path:!src", "paths that it covers"],
])("says what is wrong with the rule %j", (rule, cause) => {
  expect(() => checkRule(rule)).toThrow(cause);
});
