import { resolve } from "node:path";
import { type CallToJudge, type Extension, errorMessage, type HookContext, type Target } from "@zq/core";
import { isInside, realOrSame, spawnProcess } from "@zq/host";
import { Edit } from "./edits/edit.js";
import { LateErrors } from "./edits/late-errors.js";
import { RecentFiles } from "./edits/recent-files.js";
import { SessionFiles } from "./edits/session-files.js";
import type { DiagnosticsOptions, LanguageServerConfigs } from "./options.js";
import { CheckerPool } from "./server/checker-pool.js";
import { handles } from "./server/handles.js";
import { hasSyntaxCheck } from "./syntax/check-syntax.js";

/** How many of the files that a session has read or edited are checked beside those of an edit. */
const MAX_OTHER_FILES = 20;

/** An extension that tells the model which errors its edits introduced. */
export interface Diagnostics extends Extension {
  /** Counts a file as one that the session has read, so that errors which edits cause in it are reported. */
  watch(sessionId: string, absolutePath: string): void;
  /** Ends the servers that no other session uses. */
  closeSession(sessionId: string): void;
  /** Ends every server. They also end with this process, and never keep it alive. */
  close(): void;
}

/** A server starts at the first edit of one of its files. JSON, YAML and TOML are checked without any. */
export function createDiagnostics(options: DiagnosticsOptions = {}): Diagnostics {
  const { servers = {}, spawnFor = () => spawnProcess, authorizer, waitMs = 2000, timeoutMs = 60_000 } = options;
  const configs = (): LanguageServerConfigs => (typeof servers === "function" ? servers() : servers);
  const pool = new CheckerPool<Edit>();
  const late = new LateErrors(authorizer, waitMs);
  const recent = new Map<string, RecentFiles>();
  /** By the call's targets, which are the same object in each of its hooks. */
  const edits = new WeakMap<Target[], Edit>();

  function watch(sessionId: string, path: string): void {
    const files = recent.get(sessionId) ?? new RecentFiles();
    recent.set(sessionId, files);
    files.add(realOrSame(path));
  }

  async function begin(call: CallToJudge, written: string[], session: HookContext): Promise<void> {
    const { sessionId, state } = session;
    const files = await SessionFiles.of(session, call, authorizer);
    const { workspace } = files;
    const inWorkspace = written.filter((path) => isInside(workspace, path));
    const wanted = Object.entries(configs()).filter(([, config]) => inWorkspace.some((path) => handles(config, path)));
    const spawn = wanted.length > 0 && spawnFor(session);
    const checkers = spawn
      ? wanted.map(([name, config]) => pool.use(sessionId, { name, config, workspace, spawn, timeoutMs }))
      : [];
    const paths = written.filter(
      (path) => hasSyntaxCheck(path) || checkers.some(({ setup }) => handles(setup.config, path)),
    );
    const bySubagent = !state.turn?.calls.some((own) => !own.result && own.call.name === call.tool.name);
    const edit = new Edit(call, { sessionId, bySubagent }, files, paths, waitMs);
    edits.set(call.targets, edit);
    await edit.begin(checkers, ({ setup }) => {
      const related = (path: string): boolean => isInside(workspace, path) && handles(setup.config, path);
      return recent.get(sessionId)?.latest(MAX_OTHER_FILES, related) ?? [];
    });
    for (const path of written) watch(sessionId, path);
  }

  async function giveNotices(session: HookContext): Promise<void> {
    for (const checker of pool.usedBy(session.sessionId)) {
      const notice = checker.takeNotice();
      if (notice) await session.notify("warning", notice);
    }
  }

  return {
    async beforeEffect(call, session) {
      const written = pathsOf(call, session, { write: true });
      if (written.length > 0) await orWarn(session, () => begin(call, written, session));
    },
    afterEffect: (call) => edits.get(call.targets)?.end(),
    async afterCall(call, session) {
      if (call.tool.kind === "read" && call.result.success) {
        for (const path of pathsOf(call, session, { write: false })) watch(session.sessionId, path);
      }
      const edit = edits.get(call.targets);
      if (!edit) return undefined;
      const append = await orWarn(session, () => edit.report(session.signal));
      edit.reported = true;
      await giveNotices(session);
      return { append };
    },
    async beforeModel(session) {
      const { sessionId } = session;
      if (pool.usedBy(sessionId).length === 0) return undefined;
      const append = await orWarn(session, () => {
        pool.leaveOutdated(sessionId, configs(), spawnFor(session));
        return late.take(pool.usedBy(sessionId), session);
      });
      await giveNotices(session);
      return { append };
    },
    watch,
    closeSession(sessionId) {
      recent.delete(sessionId);
      pool.leave(sessionId);
    },
    close: () => pool.close(),
  };
}

function pathsOf({ targets }: CallToJudge, { state }: HookContext, { write }: { write: boolean }): string[] {
  const paths = targets.flatMap((target) => (target.kind === "path" && target.write === write ? target.path : []));
  return [...new Set(paths.map((path) => realOrSame(resolve(state.settings.workspace ?? ".", path))))];
}

/** A hook that throws fails its call or turn, and a check must never cost that. */
async function orWarn<Result>(session: HookContext, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    await session.notify("warning", `An edit could not be checked for errors: ${errorMessage(error)}`);
    return undefined;
  }
}
