import type { Extension, HookContext, StepContext, ToolRegistry } from "@zq/core";
import { noteWork, turnWork } from "../finishing/turn-work.js";
import { asksForWork } from "./asks-for-work.js";
import { likelyFiles } from "./likely-files.js";
import { SMALL_TOOLS } from "./small-tools.js";

/** After this many requests, a model that still has not acted may say why. */
const MAX_FORCED_REQUESTS = 6;

export interface SmallProfileOptions {
  workspace: string;
  tools: ToolRegistry;
  isSmall(model?: string): Promise<boolean>;
  hiddenFor(session: HookContext): Promise<(path: string) => boolean>;
}

/** Helps a model that is too small to find its own way: fewer tools, the likely files up front, and a push to act. */
export function createSmallProfile(options: SmallProfileOptions): {
  extension: Extension;
  applies(session: HookContext): boolean;
} {
  const small = new Map<string, boolean>();
  const modelOf = ({ subagent, state }: HookContext): string => (subagent ?? state.settings).model ?? "";
  const applies = (session: HookContext): boolean => small.get(modelOf(session)) ?? false;
  const lookUp = async (session: HookContext): Promise<void> => {
    const model = modelOf(session);
    small.set(model, await options.isSmall(model));
  };

  async function showLikelyFiles(session: StepContext): Promise<string | undefined> {
    const request = requestOf(session);
    const sections: string[] = [];
    for (const path of await likelyFiles(request, options.workspace, await options.hiddenFor(session), session)) {
      const { success, content } = await session.read("read_file", { path }, { shown: true });
      if (success) sections.push(`<file path=${JSON.stringify(path)}>\n${content.replace(/^\d+\t/gm, "")}\n</file>`);
    }
    if (sections.length === 0) return undefined;
    return `These files may matter. This is their whole content now:\n${sections.join("\n")}\nThe user's request: ${request}`;
  }

  const extension: Extension = {
    beforeMessage: (_, session) => lookUp(session),
    beforeCalls: (_, session) => lookUp(session),
    presents(tool, session) {
      if (!applies(session)) return undefined;
      const builtIn = options.tools.get(tool.name)?.source === "internal";
      return (builtIn && SMALL_TOOLS.get(tool.name)) || "held-back";
    },
    async beforeModel(session) {
      await lookUp(session);
      if (!applies(session)) return undefined;
      if (session.subagent) return { oneCall: true };
      const iterations = session.state.turn?.iterations ?? 0;
      const { edited, ran } = turnWork(session);
      const requireCall = mayAct(session) && !edited && !ran && iterations < MAX_FORCED_REQUESTS;
      return { oneCall: true, requireCall, append: iterations === 0 ? await showLikelyFiles(session) : undefined };
    },
    async afterAnswer(_, session) {
      if (!applies(session) || !mayAct(session) || turnWork(session).reviewed) return undefined;
      await noteWork(session, { reviewed: true });
      return {
        append: `The user's request was: ${requestOf(session)}\nIf a part of it is not done yet, do it now with a tool call. If all is done, say so.`,
      };
    },
  };
  return { extension, applies };
}

function requestOf({ state }: HookContext): string {
  const message = state.conversation.request.at(-1);
  return message?._display ?? message?.content ?? "";
}

function mayAct(session: HookContext): boolean {
  const { mode } = session.state.settings;
  return mode !== "plan" && mode !== "discuss" && asksForWork(requestOf(session));
}
