import { fstatSync } from "node:fs";
import { AgentError, MAX_MESSAGE_LENGTH } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";

/** How long a pipe may stay silent at first, when there is a task to get on with. */
const SILENCE_MS = 1000;

/** What is piped in. With `optional`, a pipe that stays open and silent is given up on. */
export async function readStdin(optional: boolean, t: Catalogue): Promise<string> {
  const stats = fstatSync(0);
  // A terminal, or /dev/null. Opening either as a stream would only slow the start.
  if (stats.isCharacterDevice()) return "";
  const { stdin, stderr } = process;
  if (stats.isDirectory()) stderr.write(`${t.print.folderStdin}\n`);
  let text = "";
  await new Promise<void>((resolve) => {
    const giveUp = (): void => {
      stderr.write(`${t.print.silentStdin}\n`);
      resolve();
    };
    const timer = optional ? setTimeout(giveUp, SILENCE_MS) : undefined;
    const done = (): void => {
      clearTimeout(timer);
      resolve();
    };
    stdin.setEncoding("utf8").on("end", done).on("error", done);
    stdin.on("data", (part: string) => {
      clearTimeout(timer);
      text += part;
      if (text.length > MAX_MESSAGE_LENGTH) done();
    });
  });
  stdin.destroy();
  if (text.length > MAX_MESSAGE_LENGTH) throw new AgentError("too_large", t.print.longStdin(MAX_MESSAGE_LENGTH));
  if (text.includes("\ufffd")) stderr.write(`${t.print.garbledStdin}\n`);
  return text;
}
