import { AgentError } from "@zq/core";
import type { McpPrompt } from "@zq/mcp";
import type { ExpandableCommand } from "../setup/setup.js";
import type { RunningServers } from "./running-servers.js";

/** The servers' prompts, as the commands `/mcp__<server>__<prompt>`. */
export function promptCommands(running: RunningServers): ExpandableCommand[] {
  return running.listed().flatMap(({ name: server, catalog }) =>
    catalog.prompts.map((prompt): ExpandableCommand => {
      const name = `mcp__${server}__${prompt.name.replace(/[^\p{L}\p{N}_.-]/gu, "_")}`;
      const hint = prompt.arguments.map((one) => (one.required ? `<${one.name}>` : `[${one.name}]`)).join(" ");
      return {
        name,
        description: prompt.description,
        argumentHint: hint || undefined,
        async expand({ text, words }, signal) {
          const args = argumentsOf(prompt, words);
          const missing = prompt.arguments.find((one) => one.required && !Object.hasOwn(args, one.name));
          if (missing) throw new AgentError("refused", `${missing.name} is missing. Write: /${name} ${hint}`);
          const result = await running.manager.client(server).getPrompt(prompt.name, args, { signal });
          if (!result.success) throw new AgentError("refused", result.content);
          const parts = result.parts?.flatMap((part) => ("data" in part ? part : []));
          const extra = prompt.arguments.length === 0 && text ? `\n\n${text}` : "";
          return { text: result.content + extra, parts };
        },
      };
    }),
  );
}

/** A word is `name=value`, or else it fills the next free argument. The last one takes all that is left. */
function argumentsOf(prompt: McpPrompt, words: string[]): Record<string, string> {
  const names = prompt.arguments.map(({ name }) => name);
  const values = new Map<string, string>();
  const plain: string[] = [];
  for (const word of words) {
    const name = names.find((candidate) => word.startsWith(`${candidate}=`));
    if (name) values.set(name, word.slice(name.length + 1));
    else plain.push(word);
  }
  const free = names.filter((name) => !values.has(name));
  if (names.length > 0 && free.length === 0 && plain.length > 0) {
    throw new AgentError("refused", `"${plain[0]}" belongs to no argument. Put a value with spaces in quotes.`);
  }
  for (const [index, name] of free.slice(0, plain.length).entries()) {
    values.set(name, plain.slice(index, index === free.length - 1 ? undefined : index + 1).join(" "));
  }
  return Object.fromEntries(values);
}
