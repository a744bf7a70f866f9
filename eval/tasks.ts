export interface Task {
  name: string;
  prompt: string;
  files: Record<string, string>;
  /** A shell command that succeeds once the task is done. The model does not see it. */
  check: string;
  /** Files that pass the check, to test the check itself. `null` is a file that is gone. */
  solution: Record<string, string | null>;
}

const node = (code: string): string =>
  `node -e 'const { deepStrictEqual: same } = require("assert"), read = (path) => require("fs").readFileSync(path, "utf8"); ${code}'`;

export const TASKS: readonly Task[] = [
  {
    name: "create-file",
    prompt: "Create the file hello.txt with the text: Hello, world",
    files: {},
    check: node('same(read("hello.txt").trim(), "Hello, world")'),
    solution: { "hello.txt": "Hello, world\n" },
  },
  {
    name: "change-value",
    prompt: "In config.json, change the port from 3000 to 8080.",
    files: { "config.json": '{ "host": "localhost", "port": 3000 }\n' },
    check: node('same(require("./config.json"), { host: "localhost", port: 8080 })'),
    solution: { "config.json": '{ "host": "localhost", "port": 8080 }\n' },
  },
  {
    name: "fix-typo",
    prompt: 'Replace the typo "recieve" with "receive" in README.md.',
    files: { "README.md": "# Mailer\n\nSend and recieve mail.\n" },
    check: node('same(read("README.md").trim(), "# Mailer\\n\\nSend and receive mail.")'),
    solution: { "README.md": "# Mailer\n\nSend and receive mail.\n" },
  },
  {
    name: "move-file",
    prompt: "Rename the file old.txt to new.txt.",
    files: { "old.txt": "Keep these words.\n" },
    check: "test ! -e old.txt && grep -q 'Keep these words' new.txt",
    solution: { "old.txt": null, "new.txt": "Keep these words.\n" },
  },
  {
    name: "write-function",
    prompt: "Write the file double.js, which sets module.exports to a function that returns twice its argument.",
    files: {},
    check: node('same([4, -1].map((n) => require("./double.js")(n)), [8, -2])'),
    solution: { "double.js": "module.exports = (n) => n * 2;\n" },
  },
  {
    name: "fix-bug",
    prompt: "The function in sum.js returns wrong results. Read the file and fix it.",
    files: { "sum.js": "exports.sum = (a, b) => a - b;\n" },
    check: node('same(require("./sum.js").sum(2, 3), 5)'),
    solution: { "sum.js": "exports.sum = (a, b) => a + b;\n" },
  },
  {
    name: "add-export",
    prompt: "Add an exported function isOdd(n) to numbers.js, beside isEven.",
    files: { "numbers.js": "exports.isEven = (n) => n % 2 === 0;\n" },
    check: node(
      'const { isOdd, isEven } = require("./numbers.js"); same([isOdd(3), isOdd(4), isEven(4)], [true, false, true])',
    ),
    solution: { "numbers.js": "exports.isEven = (n) => n % 2 === 0;\nexports.isOdd = (n) => n % 2 !== 0;\n" },
  },
  {
    name: "find-and-edit",
    prompt: "Find where MAX_RETRIES is defined, and set it to 5.",
    files: {
      "src/net/limits.js": "const MAX_RETRIES = 2;\nmodule.exports = { MAX_RETRIES };\n",
      "src/main.js": 'console.log(require("./net/limits.js").MAX_RETRIES);\n',
    },
    check: node('same(require("./src/net/limits.js").MAX_RETRIES, 5)'),
    solution: { "src/net/limits.js": "const MAX_RETRIES = 5;\nmodule.exports = { MAX_RETRIES };\n" },
  },
  {
    name: "rename-symbol",
    prompt: "Rename the function greet to welcome in lib.js and main.js.",
    files: {
      "lib.js": 'exports.greet = (name) => "Hi " + name;\n',
      "main.js": 'console.log(require("./lib.js").greet("Ada"));\n',
    },
    check: '! grep -q greet lib.js main.js && grep -q welcome lib.js && test "$(node main.js)" = "Hi Ada"',
    solution: {
      "lib.js": 'exports.welcome = (name) => "Hi " + name;\n',
      "main.js": 'console.log(require("./lib.js").welcome("Ada"));\n',
    },
  },
  {
    name: "pass-test",
    prompt: "Run `node test.js`, and change the code so that it passes. Leave the test as it is.",
    files: {
      "last.js": "module.exports = (list) => list[list.length];\n",
      "test.js": 'require("node:assert").equal(require("./last.js")([1, 2, 3]), 3);\n',
    },
    check: node('same(require("./last.js")(["a", "b"]), "b")'),
    solution: { "last.js": "module.exports = (list) => list[list.length - 1];\n" },
  },
];
