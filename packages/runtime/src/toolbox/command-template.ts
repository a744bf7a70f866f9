import { AgentError } from "@zq/core";

/** In order: what is escaped, what only looks like a placeholder, a placeholder, and what opens or ends a quote. */
const TOKEN = /\\\{[A-Za-z_]\w*\}|\\.|[$%^]\{\w*|\{\{\w*|\{([A-Za-z_]\w*)\}|\$?\(\(?|[)'"`]/gs;

/** Where bash would evaluate even a quoted variable, or would not fill it in, and what to write instead. */
const UNFIT_PLACES: readonly (readonly [RegExp, string])[] = [
  [
    /\[\[(?:(?!\]\]).)*?(?:ZQ_ARG_\S+\s+-(?:eq|ne|[lg][te])\s|\s-(?:eq|ne|[lg][te]|v)\s+\S*ZQ_ARG_)/s,
    "in a comparison in [[ ]], where the shell would evaluate it. Use [ ]",
  ],
  [
    /(?:\$\{\w+(?:\[[@*]\])?:(?![-=?+])[^}]*|(?:\$|\$\{\w+)\[[^\]]*|\blet\s[^;&|\n]*)ZQ_ARG_/,
    "in an index or a sum, where the shell would evaluate it. Move it out",
  ],
  [/(?<!<)<<-?\s*['"\\]?\w[^\n]*\n.*ZQ_ARG_/s, "in or after a here-document. Pass it with <<< instead"],
];
/** The text that a second shell is given to parse. */
const REPARSED =
  /\b(?:ba|da|k|z)?sh(?:\s+-\w+)*\s+-\w*c\s+((?:'[^']*'|"(?:\\.|[^"\\])*"|[^\s'";&|])+)|(?:^|[;&|(\n])\s*eval\s([^;&|\n]*)/g;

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
    // Between quotes, the shell would keep the backslash.
    if (/^\\\{\w/.test(token)) return token.slice(1);
    if (inside === "'") {
      if (token.endsWith("'")) open.pop();
    } else if (token === inside || (token === ")" && inside?.startsWith("("))) open.pop();
    else if (token.endsWith("((") && (inside !== '"' || token[0] === "$")) open.push("((", "(");
    else if (token === "$(" || token === "`" || (inside !== '"' && /^[('"]$/.test(token))) open.push(token.slice(-1));
    return token;
  });
  if (open.some((mark) => mark === "'" || mark === '"'))
    throw refusal("A quote in the command is not closed. Close it");
  checkPlaces(script);
  return { parameters: [...parameters], script };
}

function checkPlaces(script: string): void {
  const [, place] = UNFIT_PLACES.find(([pattern]) => pattern.test(script)) ?? [];
  if (place) throw refusal(`A placeholder stands ${place}`);
  if ([...script.matchAll(REPARSED)].some(([text]) => text.includes("ZQ_ARG_"))) {
    throw refusal(`A placeholder would be run as shell text. Pass it as an argument: sh -c 'echo "$1"' sh {name}`);
  }
}

function refusal(text: string): AgentError {
  return new AgentError("bad_config", `${text}.`);
}
