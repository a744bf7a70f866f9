import { realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Extension } from "@zq/core";
import { fileStamp } from "../config/file-stamp.js";
import type { AgentConfig } from "../config/load-config.js";
import { isMisread, readConfigText } from "../config/read-config-text.js";
import { projectFolders } from "./project-folders.js";

const MAX_LENGTH = 64_000;

/**
 * Tells the model what the user's and the project's `AGENTS.md` files say, the nearest last. They go in messages, so
 * that an edit reaches a running session and leaves the earlier requests as they were.
 */
export function projectInstructions(config: AgentConfig): Extension {
  const { configDir, warnings } = config;
  const folders = projectFolders(config);
  const files = [
    { path: join(configDir, "AGENTS.md"), within: undefined, stamp: "", text: "" },
    ...folders.map((folder) => ({ path: join(folder, "AGENTS.md"), within: folders[0], stamp: "", text: "" })),
  ];

  function read(path: string, within: string | undefined): string {
    const text = warnings.attempt(() => readConfigText(path, within))?.trim();
    if (!text) return "";
    // A cloned repository must not have its `.env` or `.git/config` sent to the model through a link.
    const real = within === undefined ? path : relative(within, realpathSync(path));
    if (!/\.(md|mdc|markdown|txt)$|rules$/i.test(real) || real.startsWith(`.git${sep}`)) {
      warnings.add(`${path} is a link to ${real}, which is not a Markdown file. It was skipped.`);
      return "";
    }
    if (isMisread(path, text)) warnings.add(`${path} is not UTF-8, so some of it is garbled. Save it as UTF-8.`);
    if (text.length > MAX_LENGTH) warnings.add(`${path} was cut at ${MAX_LENGTH} characters. Shorten it.`);
    const kept = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}\n[Cut here.]` : text;
    return `Instructions from ${path}. Follow them; those of a deeper folder win.\n\n${kept}`;
  }

  return {
    reminders({ state }) {
      const reminders: Record<string, string> = {};
      for (const file of files) {
        const stamp = fileStamp(file.path);
        if (stamp !== file.stamp) Object.assign(file, { stamp, text: read(file.path, file.within) });
        const key = `instructions:${file.path}`;
        const gone = state.conversation.reminders.has(key) ? `The instructions from ${file.path} no longer hold.` : "";
        reminders[key] = file.text || gone;
      }
      return reminders;
    },
  };
}
