import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { formatPatch, structuredPatch } from "diff";

const DIFF_TIMEOUT_MS = 1000;
const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
/** The letter at the start of a binary line stands for its 1 to 52 bytes. */
const LINE_LENGTHS = BASE85.slice(10, 62);

export interface GitFile {
  mode: "100644" | "100755" | "120000";
  bytes: Buffer;
}

/** One file's change in git's format. Text is handled as Latin-1, which keeps every byte as it is. */
export function gitPatch(name: Buffer, before: GitFile | undefined, after: GitFile | undefined): Buffer {
  if (before && after && (before.mode === "120000") !== (after.mode === "120000")) {
    return Buffer.concat([gitPatch(name, before, undefined), gitPatch(name, undefined, after)]);
  }
  const sameBytes = before && after ? before.bytes.equals(after.bytes) : false;
  if (sameBytes && before?.mode === after?.mode) return Buffer.alloc(0);
  const [a, b] = [quoted("a/", name), quoted("b/", name)];
  const lines = [`diff --git ${a} ${b}`, ...modeLines(before, after)];
  if (!sameBytes) {
    lines.push(`index ${objectId(before)}..${objectId(after)}`);
    const hunks = textHunks(before?.bytes, after?.bytes);
    if (hunks === undefined) lines.push("GIT binary patch", literal(after?.bytes));
    else if (hunks) lines.push(`--- ${before ? a : "/dev/null"}`, `+++ ${after ? b : "/dev/null"}`, hunks);
  }
  return Buffer.from(`${lines.join("\n")}\n`, "latin1");
}

function quoted(prefix: string, name: Buffer): string {
  const text = name.toString("latin1");
  const escaped = text.replace(/[^ !#-[\]-~]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return escaped === text && !text.includes(" ") ? prefix + text : `"${prefix}${escaped}"`;
}

function modeLines(before: GitFile | undefined, after: GitFile | undefined): string[] {
  if (!before) return [`new file mode ${after?.mode}`];
  if (!after) return [`deleted file mode ${before.mode}`];
  return before.mode === after.mode ? [] : [`old mode ${before.mode}`, `new mode ${after.mode}`];
}

function objectId(file: GitFile | undefined): string {
  if (!file) return "0".repeat(40);
  return createHash("sha1").update(`blob ${file.bytes.length}\0`).update(file.bytes).digest("hex");
}

/** Undefined for a file that is binary, or too unlike its old self to compare in time. It then goes whole. */
function textHunks(before: Buffer = Buffer.alloc(0), after: Buffer = Buffer.alloc(0)): string | undefined {
  if (before.includes(0) || after.includes(0)) return undefined;
  const [old, next] = [before.toString("latin1"), after.toString("latin1")];
  const patch = structuredPatch("", "", old, next, "", "", { context: 3, timeout: DIFF_TIMEOUT_MS });
  if (!patch) return undefined;
  if (patch.hunks.length === 0) return "";
  const text = formatPatch(patch);
  return text.slice(text.indexOf("@@"), -1);
}

function literal(bytes: Buffer = Buffer.alloc(0)): string {
  const packed = deflateSync(bytes);
  let text = `literal ${bytes.length}\n`;
  for (let start = 0; start < packed.length; start += LINE_LENGTHS.length) {
    const line = packed.subarray(start, start + LINE_LENGTHS.length);
    text += `${LINE_LENGTHS[line.length - 1]}${base85(line)}\n`;
  }
  return text;
}

function base85(bytes: Buffer): string {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  let text = "";
  for (let start = 0; start < padded.length; start += 4) {
    const word = padded.readUInt32BE(start);
    for (let power = 4; power >= 0; power--) text += BASE85[Math.floor(word / 85 ** power) % 85];
  }
  return text;
}
