import { AgentError } from "@zq/core";

const KNOWN: Record<string, [code: string, problem: string]> = {
  ENOENT: ["file_not_found", "was not found. Check the path, or list its folder."],
  ENOTDIR: ["not_a_directory", "leads through a file where a folder is needed. Check the path."],
  EISDIR: ["is_directory", "is a directory. Name a file in it."],
  EEXIST: ["file_exists", "already exists. Change that file, or choose another name."],
  ENOTEMPTY: ["directory_not_empty", "is a directory that is not empty. Remove what it holds first."],
  EACCES: ["permission_denied", "cannot be used: permission denied. Check its mode and owner."],
  EPERM: ["permission_denied", "cannot be used: permission denied. Check its mode and owner."],
  EROFS: ["permission_denied", "is on a read-only file system. Write somewhere else."],
  ELOOP: ["invalid_path", "is a link that loops, or that changed while in use. Check where it leads."],
  ENAMETOOLONG: ["invalid_path", "is too long a name. Use a shorter one."],
  ENOSPC: ["disk_full", "cannot be written: the disk is full. Free some space."],
  EDQUOT: ["disk_full", "cannot be written: the disk quota is used up. Free some space."],
};

/** The error for a system error code. It names the path as the caller gave it, and so reveals no other. */
export function fileError(errno: string, path: string): AgentError {
  const [code, problem] = KNOWN[errno] ?? ["file_error", `cannot be used (${errno}). Check the file and its disk.`];
  return new AgentError(code, `${path.slice(0, 500)} ${problem}`);
}

/** Runs `work`, and turns a system error into an `AgentError` about `path`. */
export function explained<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    // The message of `realPath` has the absolute path.
    if (AgentError.is(error, "bad_path")) throw fileError("ELOOP", path);
    const { code } = error as NodeJS.ErrnoException;
    throw AgentError.is(error) || !/^E[A-Z0-9]+$/.test(code ?? "") ? error : fileError(code ?? "", path);
  }
}
