import { dirname } from "node:path";
import { AgentError, type CallToJudge, errorMessage, type HookContext, redact, riskOf } from "@zq/core";
import type { RootedFiles } from "@zq/host";
import type { Session } from "../session/session.js";
import type { UndoOptions, UndoPlan } from "./checkpoints.js";
import type { Layout } from "./layout.js";
import { Store } from "./store.js";
import { Stretch } from "./stretch.js";
import { recordedKey } from "./turn-record.js";

/** How long a workspace that was too large is left alone, before it is measured again. */
const RETRY_MS = 600_000;

/** Does the checkpoint work of one workspace, one job at a time. A checkpoint that fails never stops a tool. */
export class Keeper {
  readonly #store: Store;
  readonly #stretches = new Map<string, Stretch>();
  readonly #running = new WeakMap<CallToJudge, () => Promise<void>>();
  readonly #told = new Set<string>();
  #off: { why: string; until: number } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    layout: Layout,
    private readonly enabled: () => boolean,
    private readonly secrets: () => readonly string[],
  ) {
    this.#store = new Store(layout);
  }

  beforeEffect(call: CallToJudge, session: HookContext): Promise<void> {
    return this.#record(session, async () => {
      const stretch = await this.#stretchOf(session);
      const { roots } = session.state.settings;
      const { paths, exact } = writtenPaths(call, this.#store.files(roots));
      if (!exact && !stretch.hasSnapshot) await this.#snapshot(stretch, session);
      this.#running.set(call, await stretch.begin(paths, roots));
    });
  }

  async afterEffect(call: CallToJudge, session: HookContext): Promise<void> {
    const end = this.#running.get(call);
    if (end) await this.#record(session, end);
  }

  endStretch(sessionId: string, session?: HookContext): Promise<void> {
    return this.#record(session, async () => {
      // Without `session` this process is only letting go, and a stretch on disk may be that of another node's turn.
      const stretch = this.#stretches.get(sessionId) ?? (session && Stretch.recover(this.#store, sessionId));
      this.#stretches.delete(sessionId);
      if (!stretch) return;
      const key = recordedKey(stretch.turnSeq);
      if ((await stretch.close()) && !session?.state.conversation.data.has(key)) await session?.keep(key, true);
      await this.#store.prune();
    });
  }

  async travel(session: Session, direction: "undo" | "redo", options?: UndoOptions): Promise<UndoPlan> {
    const travel = await import("./travel.js");
    return this.#inTurn(async () => {
      travel.requireIdle(session);
      await Stretch.recover(this.#store, session.id)?.close();
      return travel[direction](this.#store, session, options);
    });
  }

  async diff(session: Session): Promise<string> {
    const { sessionDiff } = await import("./session-diff.js");
    return this.#inTurn(() => sessionDiff(this.#store, session, (text) => redact(text, this.secrets())));
  }

  async #stretchOf({ sessionId, state }: HookContext): Promise<Stretch> {
    const turnSeq = state.turn?.startSeq ?? 0;
    const open = this.#stretches.get(sessionId);
    if (open?.turnSeq === turnSeq) return open;
    await (open ?? Stretch.recover(this.#store, sessionId))?.close();
    const stretch = Stretch.open(this.#store, sessionId, turnSeq);
    this.#stretches.set(sessionId, stretch);
    return stretch;
  }

  async #snapshot(stretch: Stretch, session: HookContext): Promise<void> {
    if (!this.enabled())
      return stretch.warn("What its commands changed was not recorded: checkpoints are off in the settings.");
    try {
      if (!this.#off || Date.now() > this.#off.until) return await stretch.takeSnapshot();
    } catch (error) {
      this.#off = { why: errorMessage(error), until: Date.now() + RETRY_MS };
    }
    const text = `Undo does not cover commands in this workspace (${this.#off?.why}).`;
    stretch.warn(text);
    const next = /ENOSPC|EDQUOT/.test(text)
      ? "Free some disk space."
      : "It still covers the edit tools. Work in a smaller folder, or add to .gitignore.";
    await this.#tell(session, `${text} ${next}`);
  }

  #record(session: HookContext | undefined, work: () => Promise<void>): Promise<void> {
    return this.#inTurn(work).catch(async (error: unknown) => {
      const text = `A checkpoint failed, so undo may miss some changes: ${errorMessage(error)}`;
      this.#stretches.get(session?.sessionId ?? "")?.warn(text);
      if (session) await this.#tell(session, text);
    });
  }

  async #tell(session: HookContext, text: string): Promise<void> {
    const key = `${session.sessionId} ${text.slice(0, 20)}`;
    if (this.#told.has(key)) return;
    this.#told.add(key);
    await session.notify("warning", text);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

/** The paths that a call says it writes, with the folders that it would make. `exact`: it writes nothing else. */
function writtenPaths(call: CallToJudge, files: RootedFiles): { paths: string[]; exact: boolean } {
  const paths = new Set<string>();
  let exact = riskOf(call.tool) === "write_local";
  // The judged targets have their links resolved, but deleting a link changes the link itself.
  for (const target of [...call.targets, ...(exact ? (call.tool.targets?.(call.arguments) ?? []) : [])]) {
    if (target.kind !== "path" || !target.write) continue;
    try {
      let path = files.resolve(target.path, { write: true, follow: false });
      exact &&= !files.stat(path)?.isDirectory();
      for (paths.add(path); !files.stat(dirname(path)); paths.add(path)) path = dirname(path);
    } catch (error) {
      // The tool will fail on this path too.
      if (!AgentError.is(error)) throw error;
    }
  }
  return { paths: [...paths], exact: exact && paths.size > 0 };
}
