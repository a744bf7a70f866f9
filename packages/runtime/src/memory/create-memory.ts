import { join } from "node:path";
import type { NoteStore, Tool } from "@zq/core";
import { createRecallTool, createRememberTool } from "@zq/tools-builtin";
import type { AgentConfig } from "../config/load-config.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { NoteFolder } from "./note-folder.js";
import { toldOnce } from "./told-once.js";

const MAX_SHOWN = 30;
const MAX_SHOWN_LENGTH = 160;

/** A project's notes, and the folder that holds their files. */
export interface ProjectNotes extends NoteStore {
  readonly path: string;
}

/** Lets the model keep notes on a project, and shows the newest of them to each new session. */
export function createMemory(
  config: AgentConfig,
  dataDir: string,
  secrets: () => readonly string[],
): { memory: ProjectNotes; tools: Tool[]; extension: RuntimeExtension } {
  const memory = new NoteFolder(join(dataDir, "memory"), config, secrets);
  const index = toldOnce("memory", () => {
    const notes = memory.listSync();
    if (notes.length === 0) return "";
    const lines = notes.slice(0, MAX_SHOWN).map(({ name, text }) => {
      const line = text.replace(/\s+/g, " ");
      return `- ${name}: ${line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH)}…` : line}`;
    });
    const heading = `Your notes on this project (${lines.length} of ${notes.length}). They may be out of date; recall gives them in full:`;
    return [heading, ...lines].join("\n");
  });
  return {
    memory,
    tools: [createRememberTool(memory), createRecallTool(memory)],
    extension: {
      adoptWorkspace: (oldPath) => memory.adoptWorkspace(oldPath),
      reminders(session) {
        const reminders = index(session);
        return reminders.memory && session.hasTool("recall") ? reminders : {};
      },
    },
  };
}
