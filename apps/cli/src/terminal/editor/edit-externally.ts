import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { keylessEnvironment } from "../../programs/keyless-environment.js";

/** The text after the user's own editor has had it. Undefined if that failed. */
export async function editExternally(text: string): Promise<string | undefined> {
  const { VISUAL, EDITOR } = process.env;
  const windows = process.platform === "win32";
  const editor = VISUAL || EDITOR || (windows ? "notepad" : "vi");
  const env = keylessEnvironment();
  const folder = await mkdtemp(join(tmpdir(), "zqagent-"));
  const path = join(folder, "message.md");
  try {
    await writeFile(path, text);
    const child = windows
      ? spawn(`${editor} "${path}"`, { shell: true, stdio: "inherit", env })
      : spawn("/bin/sh", ["-c", `${editor} "$1"`, "sh", path], { stdio: "inherit", env });
    const [status] = await once(child, "exit");
    return status === 0 ? (await readFile(path, "utf8")).trim() : undefined;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
