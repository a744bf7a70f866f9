import type { Agent } from "@zq/runtime";
import { findCommand } from "../commands/command-table.js";
import { PROMPT_PREFIX } from "../commands/prompt-commands.js";
import type { Catalogue } from "../i18n/catalogue.js";
import { describeSetup } from "../text/describe-setup.js";
import { dim, type Output, oneLine } from "../text/rich-text.js";

const MAX_LENGTH = 220;

/** For the start screen: what was found of other agents' files. Nothing if there are none. */
export async function setupLines(agent: Agent, t: Catalogue): Promise<Output[]> {
  const { read, unused } = await describeSetup(agent, t);
  const names = read.length > 0 ? (await agent.commands.list()).map(({ name }) => name) : [];
  const taken = names.filter(findCommand).map((name) => `/${PROMPT_PREFIX}${name}`);
  const lines = [
    read.length > 0 && t.setup.read(read.join(", ")),
    unused.length > 0 && t.setup.unusedInShort(oneLine(unused.join("; "), MAX_LENGTH)),
    taken.length > 0 && t.setup.taken(taken.join(", ")),
  ];
  return lines.flatMap((line) => (line ? [dim(line)] : []));
}
