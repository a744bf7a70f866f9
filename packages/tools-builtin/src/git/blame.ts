import { AgentError, type ToolContext } from "@zq/core";
import { callFiles } from "../files/call-files.js";
import { notFound } from "../files/similar-path.js";
import { cutLine } from "../files/text/cut-line.js";
import { MAX_OUTPUT } from "./reading.js";
import type { Repository } from "./repository.js";

const MAX_COLUMNS = 300;
const MAX_PORCELAIN_CHARACTERS = 5_000_000;
/** The config could name a program to convert the file, or any file on the machine as a list of commits. */
const FLAGS = ["--line-porcelain", "--no-textconv", "--no-ignore-revs-file"];

export interface BlameRange {
  path: string;
  start: number;
  count: number;
}

/** The lines of a file, under the commit that last changed each run of them. A file's earlier names are not shown. */
export async function blame(repository: Repository, range: BlameRange, context?: ToolContext): Promise<string> {
  const { path, start, count } = range;
  const files = callFiles(context);
  const real = files.resolve(path);
  const stats = files.stat(real);
  if (!stats) throw await notFound(files, path, context);
  if (!stats.isFile()) throw new AgentError("not_a_file", `${path} is not a file. Blame one file at a time.`);
  const command = ["blame", ...FLAGS, "-L", `${start},+${count + 1}`, "--", real];
  const { records, more } = await repository.read(command, "\n", MAX_PORCELAIN_CHARACTERS);

  const fields = new Map<string, string>();
  let text = "";
  let shown = 0;
  let lastHash = "";
  const wayOn = (): string => `${text}[The file goes on. Go on with start_line=${start + shown}.]`;
  for (const record of records) {
    if (!record.startsWith("\t")) {
      const [name = "", ...words] = record.split(" ");
      if (fields.size === 0) fields.set("hash", name);
      else fields.set(name, words.join(" "));
      continue;
    }
    if (shown === count || text.length > MAX_OUTPUT) return wayOn();
    const hash = fields.get("hash") ?? "";
    if (hash !== lastHash) text += `${heading(hash, fields)}\n`;
    text += `${start + shown}\t${cutLine(record.slice(1).trimEnd(), MAX_COLUMNS)}\n`;
    lastHash = hash;
    shown++;
    fields.clear();
  }
  return more ? wayOn() : text.trimEnd() || `${path} is empty.`;
}

function heading(hash: string, fields: Map<string, string>): string {
  if (/^0+$/.test(hash)) return "Not committed yet";
  const date = new Date(Number(fields.get("author-time")) * 1000).toJSON()?.slice(0, 10);
  return cutLine(`${hash.slice(0, 10)} ${date} ${fields.get("author")}: ${fields.get("summary")}`, MAX_COLUMNS);
}
