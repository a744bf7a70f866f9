export type ErrorCategory =
  | "file_not_found"
  | "permission_denied"
  | "is_directory"
  | "file_exists"
  | "parse_error"
  | "network_error"
  | "invalid_arguments"
  | "directory_not_empty"
  | "unknown";

/** System error codes come first, because the path in such a message can contain any word. */
const SIGNS: [ErrorCategory, RegExp][] = [
  ["file_not_found", /\bENOENT\b/],
  ["permission_denied", /\b(EACCES|EPERM|EROFS)\b/],
  ["is_directory", /\bEISDIR\b/],
  ["directory_not_empty", /\bENOTEMPTY\b/],
  ["file_exists", /\bEEXIST\b/],
  ["network_error", /\b(ECONN[A-Z]+|ENOTFOUND|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)UNREACH)\b/],
  ["permission_denied", /permission denied|access (is )?denied|not permitted/i],
  ["is_directory", /is a (directory|folder)/i],
  ["directory_not_empty", /(directory|folder) (is )?not empty/i],
  ["file_exists", /already exists|file exists/i],
  ["file_not_found", /no such file|not found|does not exist/i],
  ["invalid_arguments", /invalid (argument|parameter)|required (argument|parameter|property)|validation/i],
  ["parse_error", /\bpars(e|ing)\b|syntax ?error|unexpected (token|end)|(not valid|invalid) JSON/i],
  ["network_error", /network|fetch failed|timed out|timeout|socket hang up|connection (refused|reset|closed)/i],
];

export function categorizeError(error: string | Error): ErrorCategory {
  const text = typeof error === "string" ? error : `${"code" in error ? error.code : ""} ${error}`;
  return SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? "unknown";
}
