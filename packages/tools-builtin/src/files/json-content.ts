import { invalid } from "../arguments.js";

const JSON_FILE = /\.(json[c5]?|ipynb|webmanifest|geojson)$/i;

/** Models send the value of a JSON file in place of its text. This writes it out. */
export function withJsonContent(args: Record<string, unknown>): Record<string, unknown> {
  const { path, content, append } = args;
  if (typeof content !== "object" || typeof path !== "string") return args;
  if (!JSON_FILE.test(path) || append) {
    throw invalid(
      "content must be one string, with \\n between its lines. An object or an array is taken only as the whole of a .json file. Nothing was written.",
    );
  }
  return { ...args, content: `${JSON.stringify(content, refuseRounded, 2)}\n` };
}

function refuseRounded(_: string, value: unknown): unknown {
  if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw invalid("content has a number so large that it may have lost digits. Send the JSON as one string.");
}
