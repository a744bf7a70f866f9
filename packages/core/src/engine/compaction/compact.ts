import { errorMessage } from "../../agent-error.js";
import { compactedMessages } from "../../journal/apply-compaction.js";
import type { Compaction, EntryBody } from "../../journal/entry.js";
import type { Message } from "../../model/messages.js";
import { abortable } from "../abortable.js";
import { compactionRefusal } from "../compaction-refusal.js";
import type { Scope } from "../scope.js";
import { carryOver } from "./carry-over.js";
import { estimateTokens } from "./estimate-tokens.js";
import { type ContextSize, measureContext, measureParts } from "./measure-context.js";
import { exceedsRequest, keepPartsFrom } from "./old-parts.js";
import { planCompaction } from "./plan-compaction.js";
import { summarise } from "./summarise.js";

/** Below this there is nothing to gain, and no reason to look the window up. */
const MIN_HISTORY_TOKENS = 1000;
const MIN_ROOM_TOKENS = 500;
const MIN_TRANSCRIPT_TOKENS = 1000;
const MAX_RESERVE_TOKENS = 100_000;
const ASSUMED_WINDOW = 128_000;

interface Job {
  size: ContextSize;
  window: number;
  /** What the history may take, in estimated tokens. */
  room: number;
  signal: AbortSignal;
  focus?: string;
}

/** Before a request: compacts if it would come near the window. A failure is a warning, since it may still fit. */
export async function compactIfNear(scope: Scope, signal: AbortSignal): Promise<void> {
  if (exceedsRequest(measureParts(scope))) {
    const partsFrom = keepPartsFrom(scope.log.state.conversation.messages, Number.POSITIVE_INFINITY);
    if (partsFrom) await store(scope, { size: measureContext(scope), signal }, { keepFrom: 0, partsFrom });
  }
  const size = measureContext(scope);
  const window = size.history < MIN_HISTORY_TOKENS ? undefined : await scope.contextWindow();
  if (!window || size.tokens <= limitOf(window)) return;
  const room = roomIn(window, size);
  // After a failure, the next try waits until the conversation has grown a little.
  if (room < MIN_ROOM_TOKENS || size.tokens < scope.compactAgainAt) return;
  scope.compactAgainAt = 0;
  const problem = await shrink(scope, { size, window, room, signal });
  if (!problem || signal.aborted) return;
  scope.compactAgainAt = size.tokens + window / 20;
  await scope.log.commit([{ type: "compaction_dropped", text: problem }]);
}

/** After the vendor refused a request as too long. True if it is now shorter. */
export async function compactAfterOverflow(scope: Scope, signal: AbortSignal): Promise<boolean> {
  const size = measureContext(scope);
  const stated = (await scope.contextWindow()) ?? Number.POSITIVE_INFINITY;
  const room = Math.max(0, Math.min(roomIn(stated, size), size.history * 0.8));
  const job = { size, window: Math.min(stated, size.tokens), room, signal };
  const { conversation } = scope.log.state;
  const before = conversation.messages;
  const problem = await shrink(scope, job);
  if (problem && !signal.aborted) {
    await scope.log.commit([{ type: "compaction_dropped", text: problem }]);
    // Without a summary, clearing may still be enough to go on.
    const plan = planCompaction(conversation, room);
    if (historyAfter(scope, plan) <= room) await store(scope, job, plan);
  }
  return conversation.messages !== before;
}

/** For the `compact` command: summarises the whole conversation. */
export async function compactOnRequest(scope: Scope, signal: AbortSignal): Promise<void> {
  const { log } = scope;
  const { conversation, compacting } = log.state;
  const size = measureContext(scope);
  const window =
    (await abortable(
      scope.contextWindow().catch(() => undefined),
      signal,
    )) ?? ASSUMED_WINDOW;
  const job = { size, window, room: Math.max(roomIn(window, size), MIN_ROOM_TOKENS), signal, focus: compacting?.focus };
  const problem = conversation.messages.some(({ role }) => role === "assistant")
    ? await replaceWithSummary(scope, job, { keepFrom: conversation.messages.length })
    : "There is nothing to compact yet.";
  if (problem && !signal.aborted) await log.commit([{ type: "compaction_dropped", text: problem }]);
}

/** The rest of the window is kept for the response, and for an estimate that is too low. */
function limitOf(window: number): number {
  return window - Math.min(window / 5, MAX_RESERVE_TOKENS);
}

function roomIn(window: number, { fixed, scale }: ContextSize): number {
  return limitOf(window) / scale - fixed;
}

/**
 * Drops old images, clears old tool output too, or summarises: the first of these that will last. Returns the problem, if
 * nothing was changed for one.
 */
async function shrink(scope: Scope, job: Job): Promise<string | undefined> {
  const { conversation } = scope.log.state;
  const partsFrom = keepPartsFrom(conversation.messages, job.room / 4);
  if (partsFrom && historyAfter(scope, { keepFrom: 0, partsFrom }) <= job.room * 0.6) {
    await store(scope, job, { keepFrom: 0, partsFrom });
    return undefined;
  }
  const plan = { ...planCompaction(conversation, job.room), ...(partsFrom && { partsFrom }) };
  const older = conversation.messages.slice(0, plan.keepFrom);
  const summarisable = older.some(({ source }) => !source?.reminder && !source?.summary);
  const after = historyAfter(scope, plan);
  if (summarisable && after > job.room * 0.6) return replaceWithSummary(scope, job, plan);
  if (after < job.size.history) await store(scope, job, plan);
  return undefined;
}

async function replaceWithSummary(scope: Scope, job: Job, plan: Compaction): Promise<string | undefined> {
  const { size, window, room, signal, focus } = job;
  const { conversation, compacting } = scope.log.state;
  const refusal = await compactionRefusal(scope, signal);
  if (refusal || signal.aborted) return refusal;
  if (!compacting) scope.announce({ type: "notice", kind: "compacting", text: "Compacting the conversation." });
  const messages = conversation.messages.slice(0, plan.keepFrom).filter(isHistory);
  const maxInputTokens = Math.max((window * 0.6) / size.scale, MIN_TRANSCRIPT_TOKENS);
  let summary: string | undefined;
  try {
    summary = await abortable(
      summarise(scope, { messages, maxInputTokens, maxOutputTokens: room / 5, focus, signal }),
      signal,
    );
  } catch (error) {
    return `The conversation was not compacted, and is unchanged. ${errorMessage(error)}`;
  }
  if (summary) await store(scope, job, { ...plan, summary: carryOver(conversation, plan.keepFrom, summary, room) });
  return undefined;
}

function isHistory({ source }: Message): boolean {
  return source?.key === undefined;
}

function historyAfter(scope: Scope, compaction: Compaction): number {
  return estimateTokens(compactedMessages(scope.log.state.conversation, compaction).filter(isHistory));
}

async function store(
  scope: Scope,
  { size, signal }: Pick<Job, "size" | "signal">,
  compaction: Compaction,
): Promise<void> {
  const after = Math.round(
    (size.tokens * (size.fixed + historyAfter(scope, compaction))) / (size.fixed + size.history),
  );
  const text = `${whatWasDone(compaction)}: about ${size.tokens} tokens are now ${after}.`;
  await scope.log.commit((): EntryBody[] => (signal.aborted ? [] : [{ type: "compacted", ...compaction, text }]));
}

function whatWasDone({ summary, keepFrom, clipTo, partsFrom }: Compaction): string {
  if (summary !== undefined) return "Summarised the conversation";
  return partsFrom && keepFrom === 0 && !clipTo ? "Dropped old images" : "Cleared old tool output";
}
