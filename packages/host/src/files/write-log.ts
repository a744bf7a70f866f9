import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { AgentError } from "@zq/core";
import { isAlive, processIdentity } from "../process/process-identity.js";
import { RootedFiles } from "./rooted-files.js";
import { systemPath } from "./system-path.js";
import { temporaryName } from "./write-whole.js";

/** A process on another machine cannot be asked whether it runs. No write takes this long. */
const ABANDONED_MS = 30_000;
const MAX_FILE_BYTES = 100_000_000;

/** What is about to happen to one file. A side that is missing means that there is no file. */
export interface PlannedChange {
  /** Absolute, and free of links. */
  path: string;
  before?: Buffer;
  after?: Buffer;
  /** Its mode before the change. */
  mode?: number;
  /** It is a link that will be removed, and `before` is its target. */
  link?: boolean;
}

interface Plan {
  /** They stand or fall together. */
  changes?: readonly PlannedChange[];
  /** The folders in which a temporary file may appear. */
  folders: readonly string[];
  /** Those that do not exist yet. */
  newFolders?: readonly string[];
}

/** Writes that are under way. */
export interface WriteLog {
  /** Give it to each write, as `WriteOptions.temporary`. */
  temporary: string;
  /** Takes back the changes that were made. Returns the paths that could not be put back. */
  rollBack(): string[];
  close(): void;
}

/** The first line of a log. The contents follow it, end to end. */
interface Header extends Omit<Plan, "changes"> {
  version: 1;
  temporary: string;
  changes: (Omit<PlannedChange, "before" | "after"> & { before?: number; after?: number })[];
}

/** Notes in `logFolder` what is about to be written, so that `recoverWrites` can tidy up after a kill. */
export function recordWrites(logFolder: string | undefined, plan: Plan): WriteLog {
  const temporary = temporaryName();
  const { changes = [] } = plan;
  const log = logFolder && join(logFolder, `${processIdentity()}@${machine()}@${temporary}`);
  if (log) {
    // A lone file is replaced by one rename, unless it has other names.
    const kept = changes.length > 1 || changes.some(({ path }) => hasOtherNames(path)) ? changes : [];
    const sizes = kept.map((change) => ({ ...change, before: change.before?.length, after: change.after?.length }));
    const header: Header = { ...plan, version: 1, temporary, changes: sizes };
    const contents = kept.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    mkdirSync(dirname(log), { recursive: true, mode: 0o700 });
    writeFileSync(log, Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...contents]), { mode: 0o600 });
  }
  return {
    temporary,
    rollBack: () => rollBack(plan, temporary),
    close() {
      if (log) rmSync(log, { force: true });
    },
  };
}

/**
 * Tidies up after processes that were killed in a write: their temporary files go, and changes that were made in part
 * are taken back. A file that someone has changed since is left alone. Returns a sentence for each change taken back.
 */
export function recoverWrites(logFolder: string): string[] {
  const report: string[] = [];
  for (const name of existsSync(logFolder) ? readdirSync(logFolder) : []) {
    const log = join(logFolder, name);
    if (!isAbandoned(log)) continue;
    const plan = readLog(log);
    if (plan === "newer") continue;
    if (plan) report.push(...recover(plan, plan.temporary));
    rmSync(log, { force: true });
  }
  return report;
}

function machine(): string {
  return encodeURIComponent(hostname());
}

function hasOtherNames(path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.nlink ?? 0) > 1;
}

function isAbandoned(log: string): boolean {
  const [owner = "", host] = basename(log).split("@");
  if (host === machine()) return !isAlive(owner);
  return Date.now() - (statSync(log, { throwIfNoEntry: false })?.mtimeMs ?? 0) > ABANDONED_MS;
}

/** Undefined if the log itself was cut short, which happens before any file is touched. */
function readLog(log: string): (Plan & { temporary: string }) | "newer" | undefined {
  const bytes = existsSync(log) ? readFileSync(log) : Buffer.alloc(0);
  let offset = bytes.indexOf(10) + 1;
  if (offset === 0) return undefined;
  const header: Header = JSON.parse(bytes.toString("utf8", 0, offset));
  if (header.version !== 1) return "newer";
  const take = (length?: number): Buffer | undefined => {
    if (length === undefined) return undefined;
    offset += length;
    return bytes.subarray(offset - length, offset);
  };
  const changes = header.changes.map((change) => ({
    ...change,
    before: take(change.before),
    after: take(change.after),
  }));
  return offset === bytes.length ? { ...header, changes } : undefined;
}

function recover(plan: Plan, temporary: string): string[] {
  const files = new RootedFiles(".", "anywhere");
  for (const folder of plan.folders) {
    succeeds(() => files.inFolder(folder, (pinned) => rmSync(systemPath(join(pinned, temporary)), { force: true })));
  }
  const { changes = [] } = plan;
  const made = changes.filter((change) => progressOf(files, change) === "made");
  if (changes.length > 0 && made.length === changes.length) return [];
  const stuck = rollBack(plan, temporary);
  if (stuck.length > 0) return [`An edit was cut short, and these could not be put back: ${stuck.join(", ")}.`];
  const paths = made.map(({ path }) => path).join(", ");
  return paths ? [`An edit of several files was cut short, so its changes to these were taken back: ${paths}.`] : [];
}

function rollBack({ changes = [], newFolders = [] }: Plan, temporary: string): string[] {
  const files = new RootedFiles(".", "anywhere");
  const stuck = changes
    .filter((change) => progressOf(files, change) !== "other")
    .filter((change) => !succeeds(() => putBack(files, change, temporary)));
  // One that someone else has put a file in stays.
  for (const folder of newFolders.toSorted().reverse()) {
    succeeds(() => files.stat(folder)?.isDirectory() && files.remove(folder));
  }
  return stuck.map(({ path }) => path);
}

/** `other`: the file is still as it was, or someone else has changed it. */
function progressOf(files: RootedFiles, { path, before, after, mode }: PlannedChange): "made" | "torn" | "other" {
  try {
    const stats = files.stat(path);
    if (!stats) return after ? "other" : "made";
    if (!after || files.resolve(path) !== path) return "other";
    const { bytes } = files.read(path, MAX_FILE_BYTES);
    if (before?.equals(bytes) && stats.mode === mode) return "other";
    if (after.equals(bytes)) return "made";
    // A file with other names is written in place, so it may hold some of each.
    const mixed = before && stats.nlink > 1 && bytes.length >= Math.min(before.length, after.length);
    return mixed && bytes.every((byte, at) => byte === before[at] || byte === after[at]) ? "torn" : "other";
  } catch {
    return "other";
  }
}

function putBack(files: RootedFiles, { path, before, mode, link }: PlannedChange, temporary: string): void {
  if (files.resolve(path) !== path) throw new AgentError("invalid_path", `${path} is now behind a link.`);
  if (!before) files.remove(path);
  else if (link) files.inFolder(dirname(path), (pinned) => symlinkSync(before, join(pinned, basename(path))));
  else files.write(path, before, { mode, temporary });
}

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
