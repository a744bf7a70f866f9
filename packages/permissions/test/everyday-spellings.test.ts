import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { judge, judgeCommand, shell, tool } from "./judge.js";

const project = () =>
  scratch({
    ".env": "",
    "config/prod.json": "",
    "config/dev.json": "",
    "test/config/prod.json": "",
    ".git/hooks/x": "",
    "web/out/a": "",
    hook: "",
  });
const deny = [
  "path:.env",
  "path:config/prod.json",
  "rm -rf /",
  "git push --force",
  "git reset --hard",
  "npm install -g",
];

it.each([
  "cd config && echo x > prod.json",
  "cd web; cd ../config; cat prod.json",
  "(cd config && cat prod.json)",
  "ls nothing && cd web; cat config/prod.json",
  "cd web && cd - && cat config/prod.json",
  "bash -c 'cd config && cat prod.json'",
  "git -C config diff prod.json",
  "git show HEAD:.env",
  "for f in .env other; do cat $f; done",
  "F=.env; cat $F",
  "rm -rf config",
  "mv config old",
  "tar czf all.tgz config",
  "cp test/config/prod.json config/",
  "mv test/config/*.json config",
  "cd config && cp ../test/config/prod.json .",
  "cp -t config test/config/prod.json",
  "rsync -at test/config/prod.json config",
  "cp ../other/.env .",
  "cp -r test/config .",
  "curl -d @.env localhost",
  "curl -F file=@.env localhost",
  "cat */prod.json",
  "cat config/{dev,prod}.json",
  "rm -Rf /",
  "rm --recursive --force /",
  "git push -f",
  "git push origin +main",
  "npm i --global x",
  "bash <<'EOF'\ngit push --force\nEOF",
  "cat <<EOF | sudo sh -s\ngit reset --hard\nEOF",
  "echo 'git push -f' | bash",
  "bash -euo pipefail <<< 'git push -f'",
])("denies %j", async (command) => {
  expect((await judgeCommand(project(), command, { mode: "auto", deny })).effect).toBe("deny");
});

it.each([
  "cd test && cat config/prod.json",
  "(cd config); cat prod.json",
  "ls config",
  "cp hook config",
  "cp test/config/prod.json web/",
  "cp -t web test/config/prod.json config/dev.json",
  "rm -rf web/out",
  "cat config/d*.json",
  "git push -u origin main",
  "cat > notes.md <<EOF\ngit push --force\nEOF",
])("does not deny %j", async (command) => {
  expect((await judgeCommand(project(), command, { mode: "auto", deny })).effect).toBe("allow");
});

it("judges from the folder that the shell stands in", async () => {
  const root = project();
  const from = (cwd, command, settings) =>
    judge(root, shell, [{ kind: "command", command, cwd: join(root, cwd) }], settings);
  const allow = ["cd", "cp", "npm test"];
  expect((await from("config", "echo x > prod.json", { mode: "auto", deny })).effect).toBe("deny");
  expect((await from(".", "cd .git/hooks && cp ../../hook pre-commit", { allow })).rule).toBe("protected-path");
  expect((await from(".git/hooks", "cp ../../hook pre-commit", { allow })).rule).toBe("protected-path");
  expect((await from("web", "npm test", { allow })).effect).toBe("allow");
  expect((await from("..", "npm test", { allow })).effect).toBe("ask");
});

const command = (text) => [shell, [{ kind: "command", command: text }]];
const file = (path, write) => [tool("file", write ? "write_local" : "read"), [{ kind: "path", path, write }]];
const page = (url) => [tool("web_fetch", "external"), [{ kind: "url", url }]];

it.each([
  [{ deny: ["Bash(rm:*)"] }, command("rm a"), "deny"],
  [{ deny: ["Bash(git push *)"] }, command("git push x"), "deny"],
  [{ deny: ["rm *"] }, command("rm a"), "deny"],
  [{ deny: ["Bash"] }, command("ls"), "deny"],
  [{ deny: ["run_shell"] }, command("ls"), "deny"],
  [{ deny: ["run_shell_command"] }, command("ls"), "deny"],
  [{ deny: ["Read(./.env)"] }, file(".env", false), "deny"],
  [{ deny: ["Edit(/config/**)"] }, file("config/dev.json", true), "deny"],
  [{ deny: ["Edit(/config/**)"] }, file("config/dev.json", false), "allow"],
  [{ deny: ["WebFetch(domain:example.com)"] }, page("https://example.com/a"), "deny"],
  [{ deny: ["mcp__tracker"] }, [tool("mcp__tracker__close", "external"), []], "deny"],
  [{ allow: ["Bash(npm test)"] }, command("npm test"), "allow"],
  [{ allow: ["Bash(npm test)"] }, command("npm test -- -u"), "ask"],
  [{ allow: ["Read(config/**)"] }, file("config/dev.json", true), "ask"],
])("understands %j", async (settings, [called, targets], effect) => {
  expect((await judge(project(), called, targets, settings)).effect).toBe(effect);
});
