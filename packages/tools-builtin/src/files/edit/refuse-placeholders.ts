import { AgentError } from "@zq/core";
import type { Line } from "../text/text-file.js";

const MAX_COMMENT_LENGTH = 200;
const MAX_LEAD_WORDS = 3;
const COMMENT = /^\s*(\/\/|#|\/\*|\{\/\*|<!--|--|;|\*|\.\.\.|…|\[|\()/;
const SUBJECT =
  /\b(rest|remainder|remaining|existing|previous|original|other|unchanged|same as (before|above))\b|其余|其他|其它|原有|现有|省略/i;
const LEFT_OUT =
  /\b(rest|remainder) of (the |this )?(\w+ )?(code|file|class|function|implementation|methods?|content|config\w*) (is |are |remains? |stays? )?(unchanged|the same|as before|omitted|goes here)|(其余|其他|其它|原有|以下)(的)?(代码|内容|部分)(保持)?(不变|省略)/i;
/** What `read_file`, `grep`, the shell and compaction put where they leave something out. */
const OUR_MARK =
  /… \[cut\]$|^\[cut\] …|^\[Lines -?\d+--?\d+( of \d+)?\. Go on with|^\[Long lines were cut at|^\[\w+ output truncated: \d+ of|^\[\d+ of \d+ bytes cut|^\[Old output, cleared/;
const NUMBERED = /^ *(\d+)\t(.*)$/s;
const PROSE = /\.(md|mdx|markdown|rst|txt|adoc)$/i;
const TABLE = /\.(tsv|tab|txt|csv|dat|log|conllu?)$|(^|[\\/])[^.\\/]*$/i;

/** Refuses new text that stands for content instead of being it. What the file already had is never refused. */
export function refusePlaceholders(path: string, before: readonly Line[], after: readonly Line[]): void {
  const old = new Set(before.map(({ text }) => text.trim()));
  const added = after.map(({ text }) => text).filter((text) => !old.has(text.trim()));
  const refuse = (line: string, problem: string): AgentError =>
    new AgentError(
      "placeholder",
      `Nothing was written to ${path}: ${JSON.stringify(line.trim().slice(-120))} ${problem} ` +
        "If the file really must hold that text, write it with a command.",
    );

  const mark = added.find((text) => OUR_MARK.test(text));
  if (mark && !before.some(({ text }) => OUR_MARK.test(text))) {
    throw refuse(mark, "has the mark of a result that was cut. Read what it stands for, or edit around it.");
  }
  const numbered = findLineNumbers(path, before, added);
  if (numbered) throw refuse(numbered, "starts with a line number from read_file. Leave the numbers out.");

  const elision = added.find(isElision);
  if (!elision) return;
  const kept = new Set(after.map(({ text }) => text.trim()));
  const losesLines = [...old].some((text) => text && !kept.has(text));
  if (losesLines || (LEFT_OUT.test(elision) && !PROSE.test(path))) {
    throw refuse(
      elision,
      "stands in for code, which would be lost. Send that code, or change only a part with replace_in_file.",
    );
  }
}

function isElision(line: string): boolean {
  if (line.length > MAX_COMMENT_LENGTH || !COMMENT.test(line)) return false;
  // `...rest,` and `[...other]` are code, and so is a remark with dots after some words.
  const startsWithDots = /^\W*(\.\.\.|…)(\s|[^\0-\x7f])/.test(line) || /^\s*(\/\/|#|\/\*|<!--)\s*(\.\.\.|…)/.test(line);
  // A remark that says something else first is a real comment.
  const lead = line.slice(0, LEFT_OUT.exec(line)?.index).match(/\w+/g) ?? [];
  return (LEFT_OUT.test(line) && lead.length <= MAX_LEAD_WORDS) || (startsWithDots && SUBJECT.test(line));
}

function findLineNumbers(path: string, before: readonly Line[], added: string[]): string | undefined {
  const matches = added.map((text) => NUMBERED.exec(text));
  const copied = matches.find((match) => match?.[2]?.trim() && before[Number(match[1]) - 1]?.text === match[2]);
  // Numbering the rows of a table on purpose looks the same, so there it takes a line that was copied.
  if (copied && !/\.(tsv|tab)$/i.test(path)) return copied[0];
  if (TABLE.test(path) || added.length < 2 || before.some(({ text }) => NUMBERED.test(text))) return undefined;
  const first = Number(matches[0]?.[1]);
  return matches.every((match, index) => Number(match?.[1]) === first + index) ? added[0] : undefined;
}
