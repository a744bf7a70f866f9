import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import type { TranscriptItem } from "@zq/core/protocol";
import type { Catalogue } from "../i18n/catalogue.js";
import { relativePath } from "../text/relative-path.js";
import type { SlashCommand } from "./slash-command.js";

export const exportCommand: SlashCommand = {
  name: "export",
  forms: ["[file]"],
  async run({ agent, session, view, ui, t }, given) {
    const parts = view.items.flatMap((item) => markdownOf(item, t));
    if (parts.length === 0) return ui.print(t.session.nothingSaid);
    const name = given.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/)/, homedir) || `zqagent-${session.id}.md`;
    const path = resolve(agent.workspace, name);
    try {
      await writeFile(path, `${[`# zqagent ${session.id}`, ...parts].join("\n\n")}\n`, { flag: "wx" });
    } catch (error) {
      const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
      throw new AgentError("write_failed", exists ? t.export.exists(name) : t.export.failed(errorMessage(error)));
    }
    ui.print(t.export.saved(relativePath(path, agent.workspace)));
  },
};

function markdownOf(item: TranscriptItem, t: Catalogue): string[] {
  switch (item.type) {
    case "user":
      return [`## ${t.export.user}`, item.text];
    case "assistant":
      return item.text ? ["## zqagent", item.text] : [];
    case "call": {
      const { name, result } = item;
      const call = fenced(`${name} ${JSON.stringify(item.arguments, null, 2)}`);
      return result
        ? [`### ${result.success ? "✓" : "✗"} ${name}`, call, fenced(result.content)]
        : [`### ${name}`, call];
    }
    case "notice":
      return [item.text.replace(/^/gm, "> ")];
    default:
      return [];
  }
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}
