import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { after, pyright, TSCONFIG, typescript } from "../../../test/support/language-servers.js";
import { editor } from "./editor.js";

const LANGUAGES = [
  {
    name: "TypeScript",
    server: typescript,
    ext: "ts",
    project: { "tsconfig.json": TSCONFIG },
    number: (name, value) => `export const ${name}: number = ${value};\n`,
    use: (name, module) => `import { ${name} } from "@/${module}";\n`,
  },
  {
    name: "Python",
    server: pyright,
    ext: "py",
    project: {},
    number: (name, value) => `${name}: int = ${value}\n`,
    use: (name, module) => `from ${module.replaceAll("/", ".")} import ${name}\n`,
  },
];

/** The file and line of each error. */
const places = (errors) => errors.map((error) => error.replace(/\.\w+:(\d+):.*/, ":$1"));

describe.each(LANGUAGES)("$name", ({ server, ext, project, number, use }) => {
  const [lib, app] = [`lib.${ext}`, `app.${ext}`];
  const files = { ...project, [lib]: number("old", '"a"') + number("size", 1), [app]: use("size", "lib") };
  /** The server starts only once the test lets it. */
  const held = after("until [ -e go ]; do sleep 0.02; done", server);

  it("reports the errors that each edit adds, and no others", async () => {
    const { workspace, read, write, replace, patch, turn, notices, late } = await editor(files, {
      servers: { server },
    });
    await read(app);
    await read(lib);
    // A cold server may fall behind on a busy machine, so the first edit only moves the old error.
    expect(await replace(lib, number("old", '"a"'), number("first", 0) + number("old", '"a"'))).toEqual([]);
    await replace(lib, "= 0", '= "a"');
    await replace(lib, number("first", '"a"'), number("first", 0));

    const same = await replace(lib, number("first", 0), number("first", 0) + number("twin", '"a"'));
    expect(places(same)).toEqual(["lib:2"]);
    expect(same[0]).toMatch(/^lib\.\w+:2:\d+ Type .* is not assignable to .*\(\w+\)$/);
    expect(places(await replace(lib, "size", "length"))).toEqual(["app:1"]);
    expect(await replace(lib, "length", "size")).toEqual([]);

    // A patch is judged as a whole.
    const renamed = [`*** Update File: ${lib}`, "@@", `-${number("size", 1)}+${number("width", 1).trim()}`];
    const followed = [`*** Update File: ${app}`, "@@", `-${use("size", "lib")}+${use("width", "lib").trim()}`];
    expect(await patch(...renamed, ...followed)).toEqual([]);

    // A new file in a new folder gets the project's settings.
    expect(places(await write(`deep/er/fresh.${ext}`, use("width", "lib") + number("bad", '"a"')))).toEqual([
      "deep/er/fresh:2",
    ]);
    const moved = [`*** Update File: deep/er/fresh.${ext}`, `*** Move to: moved.${ext}`, "@@"];
    expect(await patch(...moved, ` ${use("width", "lib")}+${number("good", 1).trim()}`)).toEqual([]);

    // What others do to the files is old by the next edit, and the server knows of it.
    mkdirSync(join(workspace, "made"));
    writeFileSync(join(workspace, `made/other.${ext}`), number("height", 1));
    writeFileSync(join(workspace, app), use("width", "lib") + number("theirs", '"a"'));
    await read(app);
    expect(await replace(app, use("width", "lib"), use("width", "lib") + use("height", "made/other"))).toEqual([]);

    expect(places(await patch(`*** Delete File: ${lib}`)).sort()).toEqual(["app:1", "moved:1"]);
    await turn();
    expect(late.filter((error) => !error.startsWith(`${lib}:1:`))).toEqual([]);
    expect(notices.filter((text) => !text.includes("slow"))).toEqual([]);
  });

  it("tells old from new when it starts after the edits, and leaves out what is mended by then", async () => {
    const { workspace, read, replace, turn, late } = await editor(files, { servers: { held }, waitMs: 50 });
    await read(app);
    await read(lib);
    expect(await replace(lib, number("size", 1), number("mended", '"a"') + number("stays", '"a"'))).toEqual([]);
    expect(await replace(lib, number("mended", '"a"'), number("one", 1) + number("two", 2))).toEqual([]);
    writeFileSync(join(workspace, app), `\n\n${use("size", "lib")}`);
    writeFileSync(join(workspace, "go"), "");
    await expect.poll(() => turn().then(() => places(late).sort())).toEqual(["app:3", "lib:4"]);
    await turn();
    expect(late).toHaveLength(2);
  });
});

it("follows a server that only publishes its errors", async () => {
  // Without the client's offer to pull, pyright publishes.
  const relay = join(import.meta.dirname, "without-pull.mjs");
  const server = { ...pyright, command: process.execPath, args: [relay, pyright.command, ...pyright.args] };
  const files = { "lib.py": 'old: int = "a"\nsize = 1\n', "app.py": "from lib import size\n" };
  const { read, replace, turn, late } = await editor(files, { servers: { server } });
  await read("app.py");
  await read("lib.py");
  const early = await replace("lib.py", "size = 1", 'new: int = "a"');
  await expect.poll(() => turn().then(() => places([...early, ...late]).sort())).toEqual(["app:1", "lib:2"]);
});

it("never shows a file that a deny rule hides, and bounds the rest", async () => {
  const files = { "lib.py": "size = 1\n", "secret.py": "from lib import size\n" };
  const { engine, read, write, turn, late } = await editor(files, { servers: { pyright } });
  await read("secret.py");
  await read("lib.py");
  await engine.send({ type: "update", changes: { deny: ["path:secret.py"] } });
  const early = await write("lib.py", Array.from({ length: 50 }, (_, n) => `${"x".repeat(400)}${n}\n`).join(""));
  await expect.poll(() => turn().then(() => [...early, ...late])).toHaveLength(21);
  const errors = [...early, ...late];
  expect(errors.at(-1)).toBe("[30 more are left out.]");
  expect(errors.filter((error) => error.includes("secret") || error.length > 400)).toEqual([]);
});
