import { json, node, python, type Task } from "./task.js";

const SHOUT = 'def shout(text):\n    return text.upper() + "!"\n';
const GROSS = "\n\ndef gross(net):\n    return net * (1 + TAX_RATE)\n";

const versioned = (version: string): Task["files"] => ({
  "package.json": json({ name: "tide", version }),
  "src/about.js": `exports.version = "${version}";\n`,
  "README.md": `# Tide\n\nThe current version is ${version}.\n`,
});

const hosts = (host: string): Task["files"] => ({
  "client/users.py": `URL = "https://${host}/users"\n`,
  "client/orders.py": `URL = "https://${host}/orders"\nPAGE = 50\n`,
  "client/retry.py": "ATTEMPTS = 3\n",
});

const paged = (size: number): Task["files"] => ({
  "src/paging.js": `const PAGE_SIZE = ${size};\n\nexports.page = (items) => items.slice(0, PAGE_SIZE);\n`,
  "docs/paging.md": `# Paging\n\nA page holds ${size} items by default.\n`,
});

/** Tasks that change two files or more. */
export const SEVERAL_FILES: readonly Task[] = [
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
    name: "bump-version",
    prompt: "Bump the version from 2.3.0 to 2.4.0 everywhere in this project.",
    files: versioned("2.3.0"),
    check: `! grep -rqF 2.3.0 . && grep -qF 2.4.0 README.md && ${node('same([require("./package.json"), require("./src/about.js").version], [{ name: "tide", version: "2.4.0" }, "2.4.0"])')}`,
    solution: versioned("2.4.0"),
  },
  {
    name: "change-host",
    prompt: "Our API moved from api.old.test to api.new.test. Update every file that uses the old host.",
    files: hosts("api.old.test"),
    check: `! grep -rqF api.old.test . && ${python('import client.users as u, client.orders as o; assert (u.URL, o.URL, o.PAGE) == ("https://api.new.test/users", "https://api.new.test/orders", 50)')}`,
    solution: hosts("api.new.test"),
  },
  {
    name: "move-module",
    prompt: "Rename helpers.py to text_tools.py, and update the import in app.py.",
    files: { "helpers.py": SHOUT, "app.py": 'from helpers import shout\n\nprint(shout("hi"))\n' },
    check: 'test ! -e helpers.py && grep -q text_tools app.py && test "$(python3 app.py)" = "HI!"',
    solution: {
      "helpers.py": null,
      "text_tools.py": SHOUT,
      "app.py": 'from text_tools import shout\n\nprint(shout("hi"))\n',
    },
  },
  {
    name: "add-and-use",
    prompt: "Add a function multiply(a, b) to calc.py. Then make main.py also print multiply(3, 4).",
    files: { "calc.py": "def add(a, b):\n    return a + b\n", "main.py": "import calc\n\nprint(calc.add(1, 2))\n" },
    check: `test "$(python3 main.py)" = "$(printf "3\\n12")" && ${python("import calc; assert calc.multiply(2, 5) == 10")}`,
    solution: {
      "calc.py": "def add(a, b):\n    return a + b\n\n\ndef multiply(a, b):\n    return a * b\n",
      "main.py": "import calc\n\nprint(calc.add(1, 2))\nprint(calc.multiply(3, 4))\n",
    },
  },
  {
    name: "add-translation",
    prompt: 'Add the key "bye" to both locale files: "Goodbye" in English and "Au revoir" in French.',
    files: { "locales/en.json": json({ hello: "Hello" }), "locales/fr.json": json({ hello: "Bonjour" }) },
    check: node(
      'same([require("./locales/en.json"), require("./locales/fr.json")], [{ hello: "Hello", bye: "Goodbye" }, { hello: "Bonjour", bye: "Au revoir" }])',
    ),
    solution: {
      "locales/en.json": json({ hello: "Hello", bye: "Goodbye" }),
      "locales/fr.json": json({ hello: "Bonjour", bye: "Au revoir" }),
    },
  },
  {
    name: "fix-two-bugs",
    prompt: "The tests fail. Fix the code in src, and not the tests.",
    files: {
      "package.json": json({ name: "shapes", scripts: { test: "node test.js" } }),
      "src/area.js": "exports.area = (width, height) => width + height;\n",
      "src/larger.js": "exports.larger = (a, b) => (a < b ? a : b);\n",
      "test.js":
        'const assert = require("node:assert");\n\nassert.equal(require("./src/area.js").area(3, 4), 12, "area(3, 4) should be 12");\nassert.equal(require("./src/larger.js").larger(1, 2), 2, "larger(1, 2) should be 2");\n',
    },
    check: node('same([require("./src/area.js").area(2, 5), require("./src/larger.js").larger(9, 4)], [10, 9])'),
    solution: {
      "src/area.js": "exports.area = (width, height) => width * height;\n",
      "src/larger.js": "exports.larger = (a, b) => (a > b ? a : b);\n",
    },
  },
  {
    name: "change-default",
    prompt: "Change the default page size from 20 to 50, in the code and in the docs.",
    files: paged(20),
    check: `grep -q "50 items" docs/paging.md && grep -q "# Paging" docs/paging.md && ${node('same(require("./src/paging.js").page([...Array(99).keys()]).length, 50)')}`,
    solution: paged(50),
  },
  {
    name: "extract-constant",
    prompt: "Move the constant TAX_RATE from invoice.py into a new file constants.py, and import it from there.",
    files: { "invoice.py": `TAX_RATE = 0.25\n${GROSS}` },
    check: `! grep -qF 0.25 invoice.py && ${python("import constants, invoice; assert (constants.TAX_RATE, invoice.gross(8)) == (0.25, 10)")}`,
    solution: { "constants.py": "TAX_RATE = 0.25\n", "invoice.py": `from constants import TAX_RATE\n${GROSS}` },
  },
  {
    name: "remove-module",
    prompt: "Delete legacy.js, and remove the line that loads it from index.js.",
    files: {
      "legacy.js": 'console.log("legacy mode");\n',
      "index.js": 'require("./legacy.js");\n\nconsole.log("ready");\n',
    },
    check: 'test ! -e legacy.js && test "$(node index.js)" = ready',
    solution: { "legacy.js": null, "index.js": 'console.log("ready");\n' },
  },
];
