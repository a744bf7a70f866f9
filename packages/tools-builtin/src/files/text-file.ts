import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { AgentError, type ToolContext } from "@zq/core";

export async function readText(path: string, context?: ToolContext): Promise<string> {
  try {
    const bytes = await readFile(resolve(context?.workspace ?? ".", path));
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    throw new AgentError(
      "unreadable",
      `Cannot read ${path} (${(error as NodeJS.ErrnoException).code}). Check the path.`,
    );
  }
}

export async function writeText(path: string, text: string, context?: ToolContext): Promise<void> {
  const file = resolve(context?.workspace ?? ".", path);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}
