import { type CallToJudge, type HookContext, type StepContext, ToolErrorCode, type ToolResult } from "@zq/core";
import { noteWork, turnWork } from "../finishing/turn-work.js";
import { announcesMore, howToMove, howToSeeFailure } from "./advice.js";
import { intentOf } from "./intent-of.js";
import { likelyFiles } from "./likely-files.js";
import { looseEnds } from "./loose-ends.js";
import { requestOf } from "./request-words.js";

/** After this many requests, a model that still has not done the work may say why. */
const MAX_FORCED_REQUESTS = 8;
/** A small model does not copy a longer file faithfully. */
const MAX_LINES_TO_REWRITE = 30;

export interface Place {
  workspace: string;
  hiddenFor(session: HookContext): Promise<(path: string) => boolean>;
}

/** Whether the next response has to be a call: the user asked for work, and none is done or the latest try failed. */
export function mustCall(session: HookContext): boolean {
  const intent = intentIn(session);
  const { iterations = 0, recent = [] } = session.state.turn ?? {};
  if (intent === "run") return iterations === 0;
  if (intent !== "change" || iterations >= MAX_FORCED_REQUESTS) return false;
  const latest = recent.at(-1)?.at(-1);
  if (latest?.result?.errorCode === ToolErrorCode.APPROVAL_DENIED) return false;
  const { edited, ran } = turnWork(session);
  const failed = latest?.result?.success === false && !checksAnEdit(latest.call.name, session);
  return failed || !(edited || ran);
}

/** Such a command may fail though the work is done, as a `grep` that finds nothing does. */
function checksAnEdit(tool: string, session: HookContext): boolean {
  return tool === "run_shell" && turnWork(session).edited === true;
}

/** For a turn's first request: the files that it seems to be about. They count as read. */
export async function opening({ workspace, hiddenFor }: Place, session: StepContext): Promise<string | undefined> {
  const { turn } = session.state;
  if (turn?.iterations !== 0 || turn.hooked) return undefined;
  const request = requestOf(session);
  const paths = await likelyFiles(request, workspace, await hiddenFor(session), session);
  const sections = new Map<string, string>();
  for (const path of paths) {
    const { success, content } = await session.read("read_file", { path }, { shown: true });
    if (!success || content.includes("PRIVATE KEY-----")) continue;
    const isLong = content.split("\n").length > MAX_LINES_TO_REWRITE;
    const note = isLong ? `\n${path} is too long to write again. To change it, use replace_in_file.` : "";
    sections.set(path, `File ${path}:\n\`\`\`\n${content.replace(/^\d+\t/gm, "")}\n\`\`\`${note}`);
  }
  const advice = intentIn(session) === "change" && (howToSeeFailure(request) ?? howToMove(request, paths));
  if (sections.size === 0) return advice || undefined;
  await session.notify("info", `Sent with your message: ${[...sections.keys()].join(", ")}`);
  const files = [...sections.values()].join("\n");
  return `You have already read these files.\n${files}\nThe request: ${request}\n${advice || ""}`.trim();
}

/** What to add to a result, so that the model does not take it for the end of its work. */
export async function nextStep(
  { workspace, hiddenFor }: Place,
  { tool, targets, result }: CallToJudge & { result: ToolResult },
  session: StepContext,
): Promise<string | undefined> {
  if (intentIn(session) !== "change" || result.errorCode === ToolErrorCode.APPROVAL_DENIED) return undefined;
  const written = targets.flatMap((target) => (target.kind === "path" && target.write ? target.path : []));
  if (!result.success) {
    if (checksAnEdit(tool.name, session)) return "If this shows a fault, fix it with your next tool call.";
    const [path] = tool.name === "replace_in_file" ? written : [];
    const rewrite = path && (await howToRewrite(path, session));
    return rewrite || "That failed, so the request is not done. Fix the cause with your next tool call.";
  }
  if (!result.diff) {
    const { edited, ran } = turnWork(session);
    return edited || ran ? undefined : `Now make the change with a tool call. The request: ${requestOf(session)}`;
  }
  const open = await looseEnds(result.diff, written, workspace, await hiddenFor(session), session);
  return (
    open && `${open}\nThe request: ${requestOf(session)}\nIf that needs more changes, make the next tool call now.`
  );
}

/** A model that cannot quote a short file's text can still write all of it. */
async function howToRewrite(path: string, session: StepContext): Promise<string | undefined> {
  const { success, content } = await session.read("read_file", { path });
  if (!success || content.split("\n").length > MAX_LINES_TO_REWRITE) return undefined;
  return `The request: ${requestOf(session)}\nThis file is short. Call write_file now, with its complete new content.`;
}

/** For an answer that only talks about the work. It is said once. */
export async function prod(answer: string, session: HookContext): Promise<string | undefined> {
  const { edited, ran, prodded } = turnWork(session);
  const showsCode = intentIn(session) === undefined && !edited && !ran && answer.includes("```");
  const stopsHalfway = intentIn(session) === "change" && announcesMore(answer);
  if (prodded || !(showsCode || stopsHalfway || mustCall(session))) return undefined;
  await noteWork(session, { prodded: true });
  return "Words in a reply change nothing. If the user wants a change, make it now, and reply with the tool call alone.";
}

/** Where nothing may be changed, every message is a question. */
function intentIn(session: HookContext): ReturnType<typeof intentOf> {
  const { mode } = session.state.settings;
  return mode === "plan" || mode === "discuss" ? "question" : intentOf(requestOf(session));
}
