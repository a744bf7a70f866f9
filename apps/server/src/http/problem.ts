import { STATUS_CODES } from "node:http";
import { AgentError } from "@zq/core";

interface More {
  quota?: string;
  /** In seconds. */
  retryAfter?: number;
}

/** A refusal. The message names the cause and the next step. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly more: More = {},
  ) {
    super(detail);
  }
}

/** The status of each of the runtime's errors. Any other is the caller's to mend, and so a 400. */
const STATUS_OF_CODE: Record<string, number> = {
  already_answered: 409,
  busy: 409,
  file_exists: 409,
  nothing_to_undo: 409,
  stale_undo: 409,
  nothing_to_redo: 409,
  refused: 403,
  no_connection: 409,
  directory_not_empty: 409,
  outside_roots: 403,
  permission_denied: 403,
  disk_full: 507,
  secret_unreadable: 409,
  too_large: 413,
  unsupported_media: 415,
  missing_library: 500,
  write_failed: 500,
  journal_version: 500,
  closed: 503,
  lease_lost: 503,
  journal_conflict: 503,
};

export function noSuchSession(id: string): Problem {
  return new Problem(404, "not_found", `There is no session ${id}. List the sessions to find its id.`);
}

/** Undefined for a failure that was not foreseen, whose text is for the log alone. */
export function toProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (!AgentError.is(error)) return undefined;
  const { code, message, quota, retryAfter } = error as AgentError & More;
  if (quota) return new Problem(quota === "storageBytes" ? 413 : 429, code, message, { quota, retryAfter });
  if (code === "unknown_blob") return new Problem(404, code, message);
  if (/^unknown_|_not_found$/.test(code)) return new Problem(404, "not_found", message);
  return new Problem(STATUS_OF_CODE[code] ?? 400, code, message);
}

/** RFC 9457. */
export function problemResponse({ status, code, message, more }: Problem): Response {
  const body = { type: "about:blank", title: STATUS_CODES[status], status, detail: message, code, quota: more.quota };
  return new Response(JSON.stringify(body), {
    status,
    headers: {
      "content-type": "application/problem+json",
      ...(status === 401 && { "www-authenticate": "Bearer" }),
      ...(more.retryAfter && { "retry-after": `${more.retryAfter}` }),
    },
  });
}
