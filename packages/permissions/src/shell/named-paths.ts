import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { absolutePath, expandWord } from "./expand-word.js";
import { type Argument, type FolderStep, flatten, type ParsedCommand, type Part, programOf } from "./part.js";

const MAX_NAME_LENGTH = 1024;
const MAX_GLOBS = 50;
const MAX_FOLDERS = 16;
const WRITERS = new Set("chmod chown cp dd install ln mkdir mv rm rmdir rsync tee touch truncate unlink".split(" "));
/** They act on all that a folder holds, but their last operand is only where it goes. */
const SEND_FOLDERS = new Set(["mv", "cp", "rsync", "scp"]);
/** Given a folder as their destination, they put the other operands in it. */
const PLACERS = new Set([...SEND_FOLDERS, "install", "ln"]);

export interface NamedPath {
  path: string;
  write: boolean;
  /** The command acts on all that is in it. */
  whole?: boolean;
}

/**
 * The files that a command names in its own words, if it starts in `start`. This catches accidents. It cannot know
 * what a program opens by itself.
 */
export function namedPaths(command: ParsedCommand, start: string, workspace: string): NamedPath[] {
  const foldersAt = folderFinder(start, workspace);
  let globs = 0;
  const pathsOf = ({ value, exact }: Argument, step: FolderStep | undefined): string[] => {
    if (!value || value.length > MAX_NAME_LENGTH) return [];
    const expands = !exact && /[*?[{]/.test(value) && ++globs <= MAX_GLOBS;
    return foldersAt(step).flatMap((folder) => (expands ? expandWord(value, folder) : absolutePath(value, folder)));
  };

  const namedBy = (part: Part): NamedPath[] => {
    const program = programOf(part.words);
    // The folder of `git -C web restore a` is where it works, and is not restored whole.
    const subcommand = program === "git" ? gitSubcommand(part.words) : undefined;
    const start = part.words.findIndex(({ value }) => value === subcommand);
    const leading = operandsOf({ ...part, words: part.words.slice(0, Math.max(start, 0)) }).length;
    const operands = operandsOf(part);
    const [writesOperands, takesWhole] = [writes(part), takesFolders(part)];
    return operands.flatMap((word, index) => {
      const isLast = index === operands.length - 1;
      const write = index >= leading && writesOperands;
      const whole = (index >= leading && takesWhole) || (SEND_FOLDERS.has(program) && !isLast);
      const surelyPath = WRITERS.has(program) || /^\S*[./]\S*$/.test(word.value.slice(0, 200));
      // `git show HEAD:.env` names a file from the top of the repository.
      const inCommit = program === "git" ? /^[^\s:]*:(?:\d:)?(?!\/\/)(\S+)$/.exec(word.value)?.[1] : undefined;
      const paths = pathsOf(word, part.folder).filter((path) => surelyPath || existsSync(path));
      if (inCommit)
        paths.push(absolutePath(inCommit, workspace), ...pathsOf({ ...word, value: inCommit }, part.folder));
      const onlyRead = program === "cp" && !isLast && !part.words.some(({ value }) => /^(-[a-z]*[tls]|--)/.test(value));
      return paths.map((path) => ({ path, write: write && !onlyRead, whole }));
    });
  };

  /** `cp prod.json config` writes `config/prod.json`, which is none of its words. */
  const placedBy = (part: Part): NamedPath[] => {
    const { sources, destination } = transferOf(part);
    const folders = destination ? pathsOf(destination, part.folder).filter(isFolder) : [];
    if (folders.length === 0) return [];
    const names = sources.flatMap((word) => pathsOf(word, part.folder)).map((path) => basename(path));
    return folders.flatMap((folder) => names.map((name) => ({ path: join(folder, name), write: true, whole: true })));
  };

  return flatten(command).flatMap(({ files, parts }) => [
    ...files.flatMap(({ word, write, folder }) => pathsOf(word, folder).map((path) => ({ path, write }))),
    ...parts.flatMap(namedBy),
    ...parts.flatMap(placedBy),
  ]);
}

/** Gives every folder that the shell may be in after some steps. */
function folderFinder(start: string, workspace: string): (step: FolderStep | undefined) => string[] {
  const known = new Map<FolderStep | undefined, string[]>([[undefined, [start]]]);
  const visited = new Set([start, workspace]);
  const after = ({ to, optional }: FolderStep, from: string[]): string[] => {
    // `cd -` and `cd $DIR` mostly lead back to somewhere that it has been.
    if (to === undefined || /[$`]/.test(to.replace(/^\$\{?(HOME|PWD)/, ""))) return [...from, ...visited];
    const reached = from.flatMap((folder) => expandWord(to, folder));
    // A folder that is missing may be made first, or else the shell stays where it is.
    return optional || !reached.every((folder) => existsSync(folder)) ? [...reached, ...from] : reached;
  };
  return (last) => {
    const steps: FolderStep[] = [];
    for (let step = last; step && !known.has(step); step = step.previous) steps.push(step);
    for (const step of steps.reverse()) {
      const folders = [...new Set(after(step, known.get(step.previous) ?? []))].slice(0, MAX_FOLDERS);
      known.set(step, folders);
      for (const folder of folders) visited.add(folder);
    }
    return known.get(last) ?? [];
  };
}

function operandsOf({ words }: Part): Argument[] {
  // For curl, `@.env` and `file=@.env` send that file.
  const prefix = programOf(words) === "curl" ? /^(--?[\w-]+=|[\w-]*=?@)/ : /^(--?[\w-]+|if|of)=/;
  return words
    .slice(1)
    .map((word) => ({ ...word, value: word.value.replace(prefix, "") }))
    .filter(({ value }) => !value.startsWith("-"));
}

/** What a command copies, moves or links, and where to. */
function transferOf(part: Part): { sources: Argument[]; destination?: Argument } {
  const program = programOf(part.words);
  if (!PLACERS.has(program)) return { sources: [] };
  const operands = operandsOf(part);
  // For rsync, -t keeps the times.
  const isTargetOption = ({ value }: Argument): boolean => /^(-[a-zA-Z]*t$|--target-directory)/.test(value);
  const option = program === "rsync" ? -1 : part.words.findIndex(isTargetOption);
  const at = option === -1 ? operands.length - 1 : operandsOf({ ...part, words: part.words.slice(0, option) }).length;
  return { sources: operands.filter((_, index) => index !== at), destination: operands[at] };
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function takesFolders({ words }: Part): boolean {
  const program = programOf(words);
  const has = (pattern: RegExp): boolean => words.some(({ value }) => pattern.test(value));
  if (program === "git") {
    const subcommand = gitSubcommand(words);
    if (subcommand === "restore") return !has(/^(-S|--staged)$/) || has(/^(-W|--worktree)$/);
    if (subcommand === "checkout") return !has(/^(-[bB]|--orphan)$/);
    if (subcommand === "clean") return !has(/^(-[a-z]*n[a-z]*|--dry-run)$/);
    return subcommand === "rm" || subcommand === "mv";
  }
  // With a test such as -name, it deletes only a part.
  if (program === "find") return has(/^-delete$/) && !has(/^-(i?name|i?path|i?regex|empty|newer|m(time|min)|size)$/);
  if (program === "tar") return has(/^(-?[a-z]*c[a-z]*f|-c|--create)$/);
  if (program === "chmod" || program === "chown") return has(/^(-[a-z]*R|--recursive)/);
  return program === "rm" || program === "zip";
}

function gitSubcommand(words: Argument[]): string | undefined {
  const isValue = (at: number): boolean => /^(-[cC]|--git-dir|--work-tree)$/.test(words[at - 1]?.value ?? "");
  return words.find(({ value }, at) => at > 0 && !value.startsWith("-") && !isValue(at))?.value;
}

function writes(part: Part): boolean {
  const program = programOf(part.words);
  const inPlace =
    (program === "sed" || program === "perl") &&
    part.words.some(({ value }) => /^(-[a-zA-Z]*i|--in-place)/.test(value));
  return inPlace || WRITERS.has(program) || ((program === "git" || program === "find") && takesFolders(part));
}
