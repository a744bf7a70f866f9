/** Loaded only with `--worktree`. */
export const en = {
  noRepository: (folder: string): string => `--worktree needs git and a repository, and ${folder} is in none.`,
  noCommit: (folder: string): string => `--worktree starts from a commit, and ${folder} has none. Commit first.`,
  badName: (name: string): string =>
    `"${name}" cannot name a worktree. Use a branch name of up to 100 letters, digits and _ . / -, such as fix/login.`,
  failed: (name: string, cause: string): string =>
    `git could not make the worktree ${name} (${cause}). Use another name.`,
  elsewhere: (id: string): string => `Session ${id} did not run in that worktree. Leave --worktree out.`,
  notCommitted: (folder: string, branch: string): string =>
    `The branch ${branch} has no folder ${folder}. Commit it first.`,
  entered: (branch: string, path: string): string => `Working on the branch ${branch}, in ${path}`,
  leftBehind: "Your uncommitted changes stay in the main checkout, and are not in this worktree.",
  kept: (branch: string, reason: string): string =>
    `The worktree stays: ${reason}. Go on with: zqagent --worktree ${branch} -c`,
  reasons: {
    changes: "it has uncommitted changes",
    commits: "it has commits that are not merged",
    unchecked: "it has submodules or files that git does not compare",
    inUse: "it is in use",
  },
  ignored: (names: string): string => `it has ignored files (${names})`,
  howToRemove: (path: string): string => `When you are done with it: git worktree remove "${path}"`,
  removed: (branch: string): string => `The worktree ${branch} held nothing new, and was removed.`,
};

export type WorktreeTexts = typeof en;

export const zh: WorktreeTexts = {
  noRepository: (folder) => `--worktree 需要 git 和一个仓库，而 ${folder} 不在任何仓库中。`,
  noCommit: (folder) => `--worktree 要从一次提交开始，而 ${folder} 还没有提交。请先提交。`,
  badName: (name) =>
    `“${name}”不能用作 worktree 的名称。请使用不超过 100 个字母、数字或 _ . / - 的分支名，如 fix/login。`,
  failed: (name, cause) => `git 无法创建 worktree ${name}（${cause}）。请换一个名称。`,
  elsewhere: (id) => `会话 ${id} 不是在这个 worktree 中运行的。请去掉 --worktree。`,
  notCommitted: (folder, branch) => `分支 ${branch} 中没有文件夹 ${folder}。请先提交它。`,
  entered: (branch, path) => `正在分支 ${branch} 上工作，位置：${path}`,
  leftBehind: "未提交的改动留在主工作目录中，不在这个 worktree 里。",
  kept: (branch, reason) => `worktree 已保留：${reason}。继续工作：zqagent --worktree ${branch} -c`,
  reasons: {
    changes: "它有未提交的改动",
    commits: "它有尚未合并的提交",
    unchecked: "它有子模块或 git 不比较的文件",
    inUse: "它正在使用中",
  },
  ignored: (names) => `它有被忽略的文件（${names}）`,
  howToRemove: (path) => `用完之后：git worktree remove "${path}"`,
  removed: (branch) => `worktree ${branch} 中没有新内容，已移除。`,
};
