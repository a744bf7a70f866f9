import { AgentError } from "@zq/core";

/** In order: an escaped character, what only looks like a placeholder, a placeholder, and what opens or ends a quote. */
const TOKEN = /\\.|[$%^]\{\w*|\{\{\w*|\{([A-Za-z_]\w*)\}|\$?\(\(?|[)'"`]/gs;

export interface CommandTemplate {
  parameters: string[];
  /** The command with each placeholder as a quoted shell variable, so that no value is ever parsed. */
  script: string;
}

export function variableOf(parameter: string): string {
  return `ZQ_ARG_${parameter}`;
}

export function parseCommandTemplate(command: string): CommandTemplate {
  const parameters = new Set<string>();
  const open: string[] = [];
  const script = command.replace(TOKEN, (token, name?: string) => {
    const inside = open.at(-1);
    if (name) {
      if (open.includes("(("))
        throw refusal(`{${name}} stands in $(( )), where the shell would evaluate it. Move it out`);
      parameters.add(name);
      const variable = `\${${variableOf(name)}}`;
      return inside === "'" ? `'"${variable}"'` : inside === '"' ? variable : `"${variable}"`;
    }
    if (inside === "'") {
      if (token.endsWith("'")) open.pop();
    } else if (token === inside || (token === ")" && inside?.startsWith("("))) open.pop();
    else if (token.endsWith("((") && (inside !== '"' || token[0] === "$")) open.push("((", "(");
    else if (token === "$(" || token === "`" || (inside !== '"' && /^[('"]$/.test(token))) open.push(token.slice(-1));
    return token;
  });
  if (open.some((mark) => mark === "'" || mark === '"'))
    throw refusal("A quote in the command is not closed. Close it");
  return { parameters: [...parameters], script };
}

function refusal(text: string): AgentError {
  return new AgentError("bad_config", `${text}.`);
}
