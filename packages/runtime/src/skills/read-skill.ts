import { basename, dirname } from "node:path";
import { AgentError } from "@zq/core";
import { checkEncoding, readConfigText } from "../config/read-config-text.js";

const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1024;
const MAX_HEADER_LENGTH = 20_000;

export interface SkillFile {
  name: string;
  description: string;
  body: string;
}

/** Reads a `SKILL.md` in the Agent Skills format. Undefined if there is no such file. */
export async function readSkill(path: string, within?: string): Promise<SkillFile | undefined> {
  const text = readConfigText(path, within);
  if (text === undefined) return undefined;
  checkEncoding(path, text);
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.trim());
  const problem = (index: number, cause: string): AgentError =>
    new AgentError("bad_config", `${path}, line ${Math.max(index, 0) + 1}: ${cause}`);
  if (lines[start]?.trim() !== "---") throw problem(start, 'it must start with "---", then a name and a description.');
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === "---");
  if (end < 0) throw problem(start, 'the header has no end. Close it with a line "---".');
  // Text that was copied from a web page has no-break spaces, which YAML does not take for spaces.
  const header = lines
    .slice(start + 1, end)
    .join("\n")
    .replaceAll("\u00a0", " ");
  if (header.length > MAX_HEADER_LENGTH) {
    throw problem(start, `the header is over ${MAX_HEADER_LENGTH} characters. Move text below it.`);
  }

  // It is CommonJS, so once bundled it has no named exports.
  const { parseDocument, isMap, isScalar } = (await import("yaml")).default;
  const strict = parseDocument(header, { schema: "failsafe" });
  const document = strict.errors[0] ? parseDocument(quoteColons(header), { schema: "failsafe" }) : strict;
  const [error] = document.errors;
  if (error) {
    const cause = error.message.replace(/ at line \d+[\s\S]*/, "");
    throw problem(start + (error.linePos?.[0].line ?? 1), `this is not valid YAML (${cause}). Correct that line.`);
  }
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const field = (name: string): string => {
    const value = pairs.find(({ key }) => String(key).trim().toLowerCase() === name)?.value;
    return isScalar(value) ? `${value.value ?? ""}`.replace(/\s+/g, " ").trim() : "";
  };
  const name = field("name") || basename(dirname(path));
  const description = field("description").slice(0, MAX_DESCRIPTION_LENGTH);
  if (!description) throw problem(start, 'the header has no "description". Say there when to use the skill.');
  if (name.length > MAX_NAME_LENGTH)
    throw problem(start, `the name is over ${MAX_NAME_LENGTH} characters. Shorten it.`);
  const body = lines.slice(end + 1).join("\n");
  return { name, description, body: body.trim() };
}

/** Many skills say `description: Use when: ...`, which is no valid YAML and which other agents accept. */
function quoteColons(header: string): string {
  return header.replace(/^([\w-]+):[ \t]+([^\s"'|>[{].*)$/gm, (line, key: string, value: string) =>
    /:(\s|$)/.test(value) ? `${key}: ${JSON.stringify(value.trim())}` : line,
  );
}
