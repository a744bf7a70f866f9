import type { Extension, HookContext, ModelChoice, ToolRegistry } from "@zq/core";
import type { Place } from "./coach.js";
import { SMALL_TOOLS } from "./small-tools.js";

export interface SmallProfileOptions extends Place {
  tools: ToolRegistry;
  isSmall(choice: ModelChoice): Promise<boolean>;
}

export interface SmallProfile {
  extension: Extension;
  /** Goes before a slow `beforeMessage` hook, so that the endpoint is asked about its model meanwhile. */
  askAhead: Extension;
  /** Whether the conversation at hand has a small model. */
  applies(session: HookContext): boolean;
}

/** Helps a model that is too small to find its own way: fewer tools, the likely files up front, and a push to act. */
export function createSmallProfile(options: SmallProfileOptions): SmallProfile {
  /** The choices of model that are small, as JSON. */
  const small = new Set<string>();
  const applies = (session: HookContext): boolean => small.size > 0 && small.has(JSON.stringify(choiceOf(session)));
  const lookUp = async (session: HookContext): Promise<void> => {
    const choice = choiceOf(session);
    if (await options.isSmall(choice)) small.add(JSON.stringify(choice));
    else small.delete(JSON.stringify(choice));
  };
  // The coach goes by the user's request, and a subagent has a task of its own.
  const coachFor = (session: HookContext): Promise<typeof import("./coach.js")> | undefined =>
    applies(session) && !session.subagent ? import("./coach.js") : undefined;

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
      const coach = await coachFor(session);
      const append = await coach?.opening(options, session);
      return { oneCall: true, plainReminders: true, requireCall: coach?.mustCall(session), append };
    },
    afterCall: async (call, session) => ({ append: await (await coachFor(session))?.nextStep(options, call, session) }),
    afterAnswer: async (answer, session) => ({ append: await (await coachFor(session))?.prod(answer, session) }),
  };
  const askAhead: Extension = {
    beforeMessage(_, session) {
      // `extension` asks again, and reports a failure.
      lookUp(session).catch(() => undefined);
    },
  };
  return { extension, askAhead, applies };
}

function choiceOf({ subagent, state }: HookContext): ModelChoice {
  const { connection, model, cheap }: Omit<ModelChoice, "effort"> = subagent ?? state.settings;
  return { connection, model, cheap };
}
