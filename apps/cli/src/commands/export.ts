import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { AgentError, type AgentEvent, errorMessage } from "@zq/core";
import { standingEvents } from "../chat/standing-events.js";
import type { Catalogue } from "../i18n/catalogue.js";
import { relativePath } from "../text/describe-call.js";
import type { SlashCommand } from "./slash-command.js";

export const exportCommand: SlashCommand = {
  name: "export",
  forms: ["[file]"],
  async run({ agent, session, ui, t }, given) {
    const parts = standingEvents(await session.history()).flatMap((event) => markdownOf(event, t));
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

function markdownOf(event: AgentEvent, t: Catalogue): string[] {
  switch (event.type) {
    case "turn_start":
    case "message_admitted":
      return [`## ${t.export.user}`, event.text];
    case "assistant_message": {
      const calls = event.toolCalls.map((call) => fenced(`${call.name} ${JSON.stringify(call.arguments, null, 2)}`));
      return ["## zqagent", event.text, ...calls].filter(Boolean);
    }
    case "tool_finished":
      return [`### ${event.result.success ? "✓" : "✗"} ${event.name}`, fenced(event.result.content)];
    case "notice":
      return [event.text.replace(/^/gm, "> ")];
    default:
      return [];
  }
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}
