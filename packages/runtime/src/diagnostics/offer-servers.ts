import { mkdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { HookContext } from "@zq/core";
import type { LanguageServerInfo } from "./language-servers.js";

/** Tells the user of each installed server that could check these files. `folder` remembers that it was offered. */
export async function offerServers(
  servers: LanguageServerInfo[],
  paths: string[],
  folder: string,
  session: HookContext,
): Promise<void> {
  for (const { name, command, extensions, status } of servers) {
    const extension = paths.map((path) => extname(path).toLowerCase()).find((found) => extensions.includes(found));
    if (status !== "offered" || !extension || !markOffered(folder, name)) continue;
    await session.notify(
      "info",
      `${command} is installed, and can check each edit of a ${extension} file for new errors. ` +
        `To let it run in this workspace, type /lsp on ${name} in zqagent, or add it to the setting "lsp".`,
    );
  }
}

/** False if it was offered before, or if that could not be remembered and so would be repeated at each edit. */
function markOffered(folder: string, name: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, name), "", { flag: "wx" });
    return true;
  } catch {
    return false;
  }
}
