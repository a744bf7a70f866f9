import { join } from "node:path";
import { ErrorNotebook, errorMessage, modelChoiceOf, type Provider } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import type { ProjectNotes } from "./create-memory.js";
import { NoteFolder } from "./note-folder.js";
import { toldOnce } from "./told-once.js";

/** The end of a turn waits for the reflection, so it gets little time. */
const TIMEOUT_MS = 30_000;

interface LessonOptions {
  dataDir: string;
  provider: Provider;
  secrets(): readonly string[];
  /** Overrides the setting `errorNotebook`. */
  enabled?: boolean;
}

/** Runs the `ErrorNotebook` after each turn, and shows its lessons to each new session. */
export function createLessons(
  config: AgentConfig,
  { dataDir, provider, secrets, enabled }: LessonOptions,
): { lessons: ProjectNotes; extension: RuntimeExtension } {
  const setting = config.settings.section("errorNotebook", (value) => value.boolean());
  const isOn = (): boolean => enabled ?? setting.get() ?? false;
  const lessons = new NoteFolder(join(dataDir, "lessons"), config, secrets);
  const notebook = new ErrorNotebook({ provider, store: lessons, secrets });
  const extension: RuntimeExtension = {
    adoptWorkspace: (oldPath) => lessons.adoptWorkspace(oldPath),
    reminders: toldOnce("lessons", () => {
      const lines = isOn() ? lessons.listSync().map(({ text }) => `- ${text}`) : [];
      return lines.length > 0 ? ["Hints from earlier tool failures in this project:", ...lines].join("\n") : "";
    }),
    async beforeTurnEnd(status, { state, errors, notify, addUsage }) {
      if (status !== "completed" || !isOn()) return;
      try {
        const { lesson, usage } = await notebook.reflect(errors, {
          messages: state.conversation.messages,
          ...modelChoiceOf(state.settings),
          cheap: true,
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        if (usage) await addUsage(usage);
        if (lesson) await notify("lesson", `Noted for later sessions: ${lesson}`);
      } catch (error) {
        await notify("warning", `No lesson was drawn from this turn's errors: ${errorMessage(error)}`);
      }
    },
  };
  return { lessons, extension };
}
