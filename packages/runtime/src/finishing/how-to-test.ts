import type { Authorizer, HookContext, Tool } from "@zq/core";
import { commandsIn } from "../orientation/project-files.js";
import { askPolicy, hiddenPaths } from "../rules/ask-policy.js";

/** A sentence on how to test, if the project says how and the model may run that unasked. */
export async function howToTest(
  workspace: string,
  authorizer: Authorizer,
  shell: Tool,
  session: HookContext,
): Promise<string | undefined> {
  if (!session.hasTool(shell.name)) return undefined;
  const command = commandsIn(workspace, await hiddenPaths(authorizer, session)).find(({ test }) => test)?.test;
  const instructed = [...session.state.conversation.reminders].some(
    // The first line is ours, and names the file.
    ([key, text]) => key.startsWith("instructions:") && /\n.*(test|测试)/i.test(text),
  );
  if (!command && !instructed) return undefined;
  const { effect } = await askPolicy(authorizer, session, shell, [{ kind: "command", command: command ?? "test" }]);
  if (effect !== "allow") return undefined;
  return instructed
    ? "Run the tests that cover it, as AGENTS.md says."
    : `Run the tests that cover it, with \`${command}\`.`;
}
