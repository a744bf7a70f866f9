import { type CallToJudge, describeTool, type HookContext, riskOf, type ToolResult } from "@zq/core";
import { isInside } from "@zq/host";

const KEY = "turn-work";
const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|swift|[ch](pp|xx)?|cc|cs|rb|php|exs?|dart|lua|zig|sh|sql)$/i;

/** What the running turn and its subagents have done. It is journalled, so it holds after a wait or a kill. */
export interface TurnWork {
  /** The `startSeq` of the turn. */
  turn: number;
  /** An edit tool has changed a file of the user's. */
  edited?: boolean;
  /** A tool has run that may have changed anything. */
  ran?: boolean;
  /** Code has been edited since the latest command. */
  untested?: boolean;
  /** The model has been reminded to test. */
  reminded?: boolean;
  /** A small model that only talked has been told to act. */
  prodded?: boolean;
  failedChecks?: number;
  /** There are changes that the check has not passed. This alone is carried into later turns. */
  unchecked?: boolean;
}

export function turnWork({ state }: HookContext): TurnWork {
  const turn = state.turn?.startSeq ?? 0;
  const stored = state.conversation.data.get(KEY) as TurnWork | undefined;
  return stored?.turn === turn ? stored : { turn, unchecked: stored?.unchecked };
}

/** Costs an entry only when something is new. */
export async function noteWork(session: HookContext, changes: Partial<TurnWork>): Promise<void> {
  const work = turnWork(session);
  const isNew = Object.entries(changes).some(([name, value]) => (work[name as keyof TurnWork] ?? false) !== value);
  if (isNew) await session.keep(KEY, { ...work, ...changes });
}

/** What a call that has ended adds to the turn's work. */
export function workOf(call: CallToJudge & { result: ToolResult }, { state }: HookContext): Partial<TurnWork> {
  const { tool, targets, result } = call;
  if (riskOf(tool) === "read" || describeTool(tool).kind === "fetch") return {};
  if (riskOf(tool) === "exec") return { ran: true, untested: false };
  const { workspace, roots } = state.settings;
  const folders = [workspace ?? [], roots.map(({ path }) => path)].flat();
  const written = targets.flatMap((target) => (target.kind === "path" && target.write ? target.path : []));
  if (written.length === 0) return { ran: true };
  const users = written.filter((path) => folders.some((folder) => isInside(folder, path)));
  if (!result.success || users.length === 0) return {};
  // It changed nothing, or it is a tool that does not say.
  if (!result.diff) return { ran: true };
  return { edited: true, ...(users.some((path) => CODE.test(path)) && { untested: true }) };
}
