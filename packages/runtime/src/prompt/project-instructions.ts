import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { HookContext } from "@zq/core";
import { isInside } from "@zq/host";
import type { AgentConfig } from "../config/load-config.js";
import type { Hidden } from "../orientation/project-files.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { foreignPlaces } from "../setup/places.js";
import type { InstructionFiles } from "./instruction-files.js";
import { instructionPlaces, instructionsIn, TOUCHED, touchedPaths } from "./instruction-places.js";

const KEY = "instructions:";
const SKILL_FOLDERS = [".agents/skills", ".claude/skills"];

/**
 * Tells the model what the user's and the project's instructions say, the nearest last. They go in messages, so that
 * an edit reaches a running session and leaves the earlier requests as they were.
 */
export function projectInstructions(
  config: AgentConfig,
  hiddenFor: (session: HookContext) => Promise<Hidden>,
): RuntimeExtension {
  const { workspace, setup } = config;
  const textsBySession = new Map<string, Map<string, string>>();
  const rulePlaces = (): ReturnType<typeof foreignPlaces> => foreignPlaces(config, { claude: ["rules"] });
  let loading: Promise<InstructionFiles> | undefined;
  const files = (): Promise<InstructionFiles> => {
    loading ??= import("./instruction-files.js").then(({ InstructionFiles }) => new InstructionFiles(config));
    return loading;
  };

  async function refresh(session: HookContext): Promise<void> {
    const touched = touchedPaths(session);
    const [places, rules] = [instructionPlaces(config, touched), rulePlaces()];
    const { roots } = session.state.settings;
    const reach = { touched, roots: roots.map(({ path }) => path), hidden: () => hiddenFor(session) };
    const texts = places.length + rules.length > 0 ? await (await files()).read(places, rules, reach) : new Map();
    textsBySession.set(session.sessionId, texts);
  }

  /** The folders above a path that bring something of their own, the outermost first. */
  function subfoldersOf(path: string): string[] {
    const folders: string[] = [];
    for (let folder = path; folder !== workspace && isInside(workspace, folder); folder = dirname(folder)) {
      // What a dependency tells its own developers is not for this project.
      if (basename(folder) === "node_modules") folders.length = 0;
      if (basename(folder) === ".claude") continue;
      // The path is most often a file's. With a separator at its end, it exists only if it is a folder.
      if (!existsSync(folder + sep)) continue;
      const hasSkills = SKILL_FOLDERS.some((name) => existsSync(join(folder, name)));
      if (hasSkills || instructionsIn(config, folder).length > 0) folders.unshift(folder);
    }
    return folders;
  }

  setup.found.add(async () => {
    const [places, rules] = [instructionPlaces(config), rulePlaces()];
    return places.length + rules.length > 0 ? (await files()).found(places, rules) : [];
  });

  return {
    beforeMessage: (_, session) => refresh(session),
    beforeModel: refresh,
    async afterCall({ targets }, session) {
      for (const target of targets) {
        const path = target.kind === "path" ? target.path : target.kind === "command" ? target.cwd : undefined;
        if (path === undefined) continue;
        for (const found of [...subfoldersOf(path), ...((await loading)?.rulesFor(path) ?? [])]) {
          if (!session.state.conversation.data.has(TOUCHED + found)) await session.keep(TOUCHED + found, true);
        }
      }
    },
    reminders({ sessionId, state }) {
      const texts = textsBySession.get(sessionId);
      const reminders: Record<string, string> = {};
      if (!texts) return reminders;
      for (const key of state.conversation.reminders.keys()) {
        if (key.startsWith(KEY)) reminders[key] = `The instructions from ${key.slice(KEY.length)} no longer hold.`;
      }
      for (const [path, text] of texts) reminders[KEY + path] = text;
      return reminders;
    },
    closeSession: (sessionId) => void textsBySession.delete(sessionId),
  };
}
