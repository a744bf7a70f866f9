import { json, node, python, type Task } from "./task.js";

const STATS = "def total(values):\n    return sum(values)\n\n\ndef average(values):\n";

const STACK = `class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()
`;

const services = (web: number): string =>
  `worker:\n  image: shop-worker\n  replicas: 2\nweb:\n  image: shop-web\n  replicas: ${web}\n`;

const report = (colon: string): string =>
  `stock = {"apples": 3, "pears": 5}\n\nfor name, count in stock.items()${colon}\n    print(f"{name}: {count}")\n`;

const cart = (debug: string): string =>
  `function total(items) {\n${debug}  return items.reduce((sum, item) => sum + item.price * item.count, 0);\n}\n\nmodule.exports = { total };\n`;

const series = (end: string): string =>
  `def square(n):\n    return n * n\n\n\ndef sum_to(n):\n    return sum(range(1, ${end}))\n`;

function longSettings(timeout: number): string {
  const lines = Array.from({ length: 60 }, (_, n) => `OPTION_${n} = ${n}\n`);
  lines.splice(35, 0, "LOGIN_TIMEOUT = 300\n", `SESSION_TIMEOUT = ${timeout}\n`);
  return lines.join("");
}

/** Tasks that change one file. */
export const ONE_FILE: readonly Task[] = [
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
    name: "pass-test",
    prompt: "Run `node test.js`, and change the code so that it passes. Leave the test as it is.",
    files: {
      "last.js": "module.exports = (list) => list[list.length];\n",
      "test.js": 'require("node:assert").equal(require("./last.js")([1, 2, 3]), 3);\n',
    },
    check: node('same(require("./last.js")(["a", "b"]), "b")'),
    solution: { "last.js": "module.exports = (list) => list[list.length - 1];\n" },
  },
  {
    name: "add-script",
    prompt: 'Add a "lint" script to package.json that runs "eslint src".',
    files: {
      "package.json": json({ name: "shop", version: "1.4.0", scripts: { test: "node test.js" }, license: "MIT" }),
      "test.js": 'console.log("ok");\n',
    },
    check: node(
      'same(require("./package.json"), { name: "shop", version: "1.4.0", scripts: { test: "node test.js", lint: "eslint src" }, license: "MIT" })',
    ),
    solution: {
      "package.json": json({
        name: "shop",
        version: "1.4.0",
        scripts: { test: "node test.js", lint: "eslint src" },
        license: "MIT",
      }),
    },
  },
  {
    name: "ignore-folder",
    prompt: "Make git ignore the coverage folder too.",
    files: { ".gitignore": "node_modules/\n.env\n", "index.js": 'console.log("up");\n' },
    check: "grep -qx node_modules/ .gitignore && grep -qx .env .gitignore && grep -qxE '/?coverage/?' .gitignore",
    solution: { ".gitignore": "node_modules/\n.env\ncoverage/\n" },
  },
  {
    name: "edit-yaml",
    prompt: "The web service in deploy.yaml should have 4 replicas. Leave the worker alone.",
    files: { "deploy.yaml": services(2) },
    check: node(`same(read("deploy.yaml").trim(), ${JSON.stringify(services(4).trim())})`),
    solution: { "deploy.yaml": services(4) },
  },
  {
    name: "guard-empty-list",
    prompt: "average([]) in stats.py crashes. Make it return 0 for an empty list.",
    files: { "stats.py": `${STATS}    return total(values) / len(values)\n` },
    check: python("from stats import *; assert (average([]), average([2, 4]), total([1, 2])) == (0, 3, 3)"),
    solution: { "stats.py": `${STATS}    return total(values) / len(values) if values else 0\n` },
  },
  {
    name: "fix-syntax",
    prompt: "`python3 report.py` fails. Fix it.",
    files: { "report.py": report("") },
    check: 'test "$(python3 report.py)" = "$(printf "apples: 3\\npears: 5")"',
    solution: { "report.py": report(":") },
  },
  {
    name: "remove-debug",
    prompt: "Remove the debug logging from cart.js.",
    files: { "cart.js": cart('  console.log("DEBUG items", items);\n') },
    check: `! grep -q DEBUG cart.js && ${node('same(require("./cart.js").total([{ price: 2, count: 3 }]), 6)')}`,
    solution: { "cart.js": cart("") },
  },
  {
    name: "off-by-one",
    prompt: "sum_to(4) should be 10, but it gives 6. Fix it.",
    files: { "lib/series.py": series("n"), "README.md": "# Series\n\nSmall sums and products.\n" },
    check: python("from lib.series import *; assert (sum_to(4), sum_to(1), square(3)) == (10, 1, 9)"),
    solution: { "lib/series.py": series("n + 1") },
  },
  {
    name: "edit-long-file",
    prompt: "In settings.py, set SESSION_TIMEOUT to 900.",
    files: { "settings.py": longSettings(300) },
    check: python(
      "import settings as s; assert (s.SESSION_TIMEOUT, s.OPTION_0, s.OPTION_59, s.LOGIN_TIMEOUT) == (900, 0, 59, 300)",
    ),
    solution: { "settings.py": longSettings(900) },
  },
  {
    name: "add-method",
    prompt: "Give the Stack class a peek() method that returns the top item without removing it.",
    files: { "stack.py": STACK },
    check: python(
      "from stack import Stack; s = Stack(); s.push(1); s.push(2); assert (s.peek(), s.pop(), s.peek()) == (2, 2, 1)",
    ),
    solution: { "stack.py": `${STACK}\n    def peek(self):\n        return self.items[-1]\n` },
  },
  {
    name: "count-rows",
    prompt: "Count the lines of server.log that contain ERROR, and write just that number to errors.txt.",
    files: {
      "server.log": Array.from({ length: 40 }, (_, n) => `${n % 6 ? "INFO" : "ERROR"} request ${n}\n`).join(""),
    },
    check: node('same(read("errors.txt").trim(), "7")'),
    solution: { "errors.txt": "7\n" },
  },
  {
    name: "make-executable",
    prompt: "./build.sh says Permission denied. Fix that.",
    files: { "build.sh": "#!/bin/sh\necho built\n" },
    check: 'test "$(./build.sh)" = built',
    solution: "chmod +x build.sh",
  },
];
