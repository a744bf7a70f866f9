import { AgentError, type Extension, type HookContext, type StepContext, type ToolResult } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { noteWork, turnWork, workOf } from "./turn-work.js";

const MAX_FAILURES_SENT_BACK = 3;
const MAX_OUTPUT_LENGTH = 12_000;

export interface FinishingOptions {
  maxIterations?: number;
  /** Runs the check in the workspace. */
  run(command: string, session: StepContext): Promise<ToolResult>;
  /** Whether the turn has changed files, by any means. True where that cannot be told. */
  changedFiles(session: HookContext): Promise<boolean>;
  /** How to tell the model to test, if the project says how and the model may do so unasked. */
  howToTest(session: HookContext): Promise<string | undefined>;
}

/** Holds a turn that changed files to the user's check. Without one, reminds a model that tested nothing. */
export function createFinishing({ settings }: AgentConfig, options: FinishingOptions): Extension {
  const configured = settings.section("check", (value) => value.string());
  const checkOf = ({ state }: HookContext): string | undefined =>
    (state.settings.check ?? configured.get()) || undefined;

  async function runCheck(command: string, session: StepContext): Promise<string | undefined> {
    const { edited, ran, unchecked, failedChecks = 0 } = turnWork(session);
    const isDue = edited || (ran && (unchecked || (await options.changedFiles(session))));
    if (!isDue) {
      // A question about the failure gets its answer, without a check that sends the model back to work.
      if (unchecked) await session.notify("warning", `Earlier changes have not passed the check: ${command}`);
      return undefined;
    }
    await noteWork(session, { unchecked: true });
    await session.notify("info", `Checking: ${command}`);
    const { success, content } = await options.run(command, session);
    if (session.signal.aborted) return undefined;
    if (success) {
      await noteWork(session, { unchecked: false });
      await session.notify("info", "The check passed.");
      return undefined;
    }
    if (failedChecks >= MAX_FAILURES_SENT_BACK) {
      const next = "The changes stay. Send a message to go on, or undo the turn.";
      throw new AgentError("check_failed", `The check still fails: ${command}\n${shortened(content, 2000)}\n${next}`);
    }
    await noteWork(session, { failedChecks: failedChecks + 1 });
    await session.notify(
      "warning",
      `The check failed, and goes back to the model (${failedChecks + 1} of ${MAX_FAILURES_SENT_BACK}).`,
    );
    return `The user's check failed. Fix the cause, and leave the check as it is.\n$ ${command}\n${shortened(content, MAX_OUTPUT_LENGTH)}`;
  }

  async function remindToTest(session: StepContext): Promise<string | undefined> {
    const { untested, reminded } = turnWork(session);
    // Without a request left, the reminder would turn a finished answer into a stop at the limit.
    const isLast = session.state.turn?.iterations === options.maxIterations;
    const how = untested && !reminded && !isLast ? await options.howToTest(session) : undefined;
    if (!how) return undefined;
    await noteWork(session, { reminded: true });
    return `You changed code and have run nothing since. ${how} Then give your whole answer again. If testing does not apply, say why.`;
  }

  return {
    reminders(session) {
      const command = checkOf(session);
      const gone = session.state.conversation.reminders.has("check") ? "There is no check any more." : "";
      return {
        check: command ? `When you have changed files and answer, this is run and must pass: ${command}` : gone,
      };
    },
    afterCall(call, session) {
      const work = workOf(call, session);
      return noteWork(session, work.edited && checkOf(session) ? { ...work, unchecked: true } : work);
    },
    async afterAnswer(_, session) {
      const command = checkOf(session);
      return { append: await (command ? runCheck(command, session) : remindToTest(session)) };
    },
  };
}

/** Compilers put the cause first, and test runners last. */
function shortened(output: string, maxLength: number): string {
  if (output.length <= maxLength) return output.trimEnd();
  return `${output.slice(0, maxLength / 3)}\n[…]\n${output.slice((-maxLength * 2) / 3).trimEnd()}`.toWellFormed();
}
