import { relative } from "node:path";
import { AgentError, type MessageDecision, type NewPart, type StepContext, ToolErrorCode } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { findMentions } from "./find-mentions.js";

const MAX_ATTACHED = 8;
const MEDIA_NAME = /\.(png|jpe?g|webp|gif|pdf)$/i;

/** What a message's `@` mentions add to it. Throws for an image or a PDF that cannot be read. */
export async function readMentions(
  config: AgentConfig,
  text: string,
  session: StepContext,
): Promise<MessageDecision | undefined> {
  const mentions = findMentions(config, text);
  if (mentions.length === 0) return undefined;
  const sections: string[] = [];
  const parts: NewPart[] = [];
  const attached: string[] = [];
  const skipped: string[] = [];
  for (const { name, path, tool, range } of mentions) {
    const args = { path: relative(config.workspace, path) || ".", ...range };
    const result = tool && attached.length < MAX_ATTACHED ? await session.read(tool, args) : undefined;
    (result?.success ? attached : skipped).push(name);
    if (result?.success) {
      sections.push(`<attached path=${JSON.stringify(name)}>\n${result.content}\n</attached>`);
      parts.push(...(result.parts ?? []).filter((part) => "data" in part));
    } else if (result?.errorCode === ToolErrorCode.EXECUTION_FAILURE) {
      if (MEDIA_NAME.test(path)) throw new AgentError("bad_media", result.content);
      // The rest of the tool's text is advice for a model.
      if (range) await session.notify("warning", `@${name}: ${result.content.replace(/\. Use .*$/, ".")}`);
    }
  }
  return { append: sections.join("\n\n"), parts, mentions: { attached, skipped } };
}
