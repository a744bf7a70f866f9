import { AgentError, type ToolContext } from "@zq/core";
import { isNotebook } from "../notebook/notebook.js";
import { firstUnseenLine, markRuns, markSeen } from "../read-stamps.js";
import { formatPage, pageOfText } from "../text/page.js";
import { decodeFile, plainText } from "../text/text-file.js";
import { type Staged, stampBefore } from "./staged.js";

const MAX_SHOWN_BYTES = 12_000;
const MESSAGE_BYTES = 600;

/** Refuses to replace content that the model has not seen. If that is short, the refusal shows it, which saves a step. */
export async function refuseUnseen(staged: Staged, context?: ToolContext): Promise<void> {
  if (context?.step === undefined || !staged.before?.length) return;
  const line = firstUnseenLine(staged.real, stampBefore(staged), context);
  if (line === undefined) return;
  const what = line === 1 ? "its content" : `its content from line ${line} on`;
  const problem = `${staged.path} exists, and you had not seen ${what} when you made this call. Nothing was written.`;
  const way = isNotebook(staged.real)
    ? "A notebook's cells are not all of it. Change a cell with replace_in_file, or discard all with write_file and overwrite: true."
    : `${staged.replacesAll}\n${await showFrom(line, staged, staged.before, context)}`;
  throw new AgentError("unseen_content", `${problem} ${way}`);
}

async function showFrom(start: number, staged: Staged, bytes: Buffer, context: ToolContext): Promise<string> {
  const { path, real } = staged;
  const stamp = stampBefore(staged);
  const again = "Write it again with all that should stay.";
  const atNextStep = { ...context, step: undefined };
  if (firstUnseenLine(real, stamp, atNextStep) === undefined)
    return `An earlier result of this step shows it. ${again}`;

  const readOn = `To read it, call read_file with start_line=${start}.`;
  if (bytes.length > MAX_SHOWN_BYTES) return readOn;
  const range = { start, count: Number.POSITIVE_INFINITY };
  const page = pageOfText(plainText(await decodeFile(path, bytes)), range);
  if (page.lines.length === 0) return readOn;
  const limit = (await context.outputLimit?.()) ?? Number.POSITIVE_INFINITY;
  const { text, runs } = formatPage(page, range, path, limit - MESSAGE_BYTES - Buffer.byteLength(path));
  if (runs[0]?.from !== start || runs[0].to !== "end") return readOn;
  markSeen(real, stamp, context);
  markRuns(real, stamp, runs, context);
  return `Here it is, so it now counts as read:\n${text}\n[${again}]`;
}
