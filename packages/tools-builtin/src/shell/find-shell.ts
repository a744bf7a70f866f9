import { existsSync } from "node:fs";
import { win32 } from "node:path";

export interface ShellProgram {
  language: "bash" | "powershell";
  /** What the model is told. */
  name: string;
  program: string;
}

/** `ZQ_SHELL` if it is set. Otherwise bash; on Windows, Git Bash or else PowerShell. */
export function findShell(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
  exists: (path: string) => boolean = existsSync,
): ShellProgram {
  const chosen = env.ZQ_SHELL?.trim();
  if (chosen && /(pwsh|powershell)(\.exe)?$/i.test(chosen)) return powerShell(chosen);
  if (platform !== "win32") return { language: "bash", name: "bash", program: chosen || "bash" };

  const path = (env.PATH ?? "").split(";").filter(win32.isAbsolute);
  // The bash.exe on the PATH is often WSL's, which sees other files.
  const gitFolders = [
    ...path.filter((folder) => exists(win32.join(folder, "git.exe"))).map(win32.dirname),
    ...(env.ProgramFiles ? [win32.join(env.ProgramFiles, "Git")] : []),
    ...(env.LOCALAPPDATA ? [win32.join(env.LOCALAPPDATA, "Programs", "Git")] : []),
  ];
  const bash = chosen || gitFolders.map((folder) => win32.join(folder, "bin", "bash.exe")).find(exists);
  if (bash) return { language: "bash", name: "Git Bash", program: bash };
  const builtIn = win32.join(
    env.SystemRoot ?? "C:\\Windows",
    "System32",
    "WindowsPowerShell",
    "v1.0",
    "powershell.exe",
  );
  return powerShell(path.map((folder) => win32.join(folder, "pwsh.exe")).find(exists) ?? builtIn);
}

function powerShell(program: string): ShellProgram {
  return { language: "powershell", name: /pwsh/i.test(program) ? "PowerShell 7" : "Windows PowerShell 5.1", program };
}
