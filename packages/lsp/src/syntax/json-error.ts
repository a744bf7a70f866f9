import { type ParseOptions, printParseErrorCode, visit } from "jsonc-parser";
import type { FileError } from "../errors/file-error.js";

const LENIENT: ParseOptions = { allowTrailingComma: true, allowEmptyContent: true };
const STRICT: ParseOptions = { disallowComments: true };

/** Files whose readers take comments and trailing commas. */
const LENIENT_FILES = [
  /\.jsonc$/i,
  /\/[tj]sconfig[^/]*\.json$/i,
  /\/\.(vscode|devcontainer|zed|agent)\//,
  /\/\.?(devcontainer|eslintrc|babelrc|deno|turbo|nx|tslint|typedoc|cspell|api-extractor|pyrightconfig)\.json$/,
  /\/(appsettings[^/]*|launchSettings|language-configuration)\.json$/,
];
const STRICT_FILES = /\/(package|package-lock|composer)\.json$/;

export function jsonError(text: string, path: string, before?: string): FileError | undefined {
  return scan(text, isLenient(text, path.replaceAll("\\", "/"), before) ? LENIENT : STRICT).error;
}

function isLenient(text: string, path: string, before: string | undefined): boolean {
  if (LENIENT_FILES.some((pattern) => pattern.test(path))) return true;
  if (before !== undefined) return scan(before, STRICT).error !== undefined;
  // In a new file, a comment is meant, and a trailing comma alone is a slip.
  return !STRICT_FILES.test(path) && scan(text, LENIENT).hasComments;
}

function scan(text: string, options: ParseOptions): { error?: FileError; hasComments: boolean } {
  let error: FileError | undefined;
  let hasComments = false;
  visit(
    text,
    {
      onComment() {
        hasComments = true;
      },
      onError(code, _offset, _length, line, column) {
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        error ??= { line: line + 1, column: column + 1, message: words.toLowerCase() };
      },
    },
    options,
  );
  return { error, hasComments };
}
