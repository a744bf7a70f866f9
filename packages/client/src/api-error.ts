/** A refusal from the server, or a failure to reach it. The message names the cause and the next step. */
export class ApiError extends Error {
  override readonly name: string = "ApiError";
  /** The quota that was passed, with the code `quota_exceeded`. */
  readonly quota: string | undefined;
  /** Seconds after which the same request may succeed. */
  readonly retryAfter: number | undefined;

  constructor(
    /** The HTTP status, or 0 if there was no response. */
    readonly status: number,
    /** Stable, such as `unauthorized`, `not_found`, `already_answered` or `network`. */
    readonly code: string,
    message: string,
    more: { quota?: string; retryAfter?: number; cause?: unknown } = {},
  ) {
    super(message, { cause: more.cause });
    this.quota = more.quota;
    this.retryAfter = more.retryAfter;
  }

  /** Whether the server was away or overloaded, as opposed to having judged the request. */
  get temporary(): boolean {
    return this.status === 0 || (this.status >= 502 && this.status <= 504 && this.code !== "upstream");
  }
}

/** Reads an RFC 9457 problem, or makes do with the status where a proxy has answered. */
export async function errorOfResponse(response: Response): Promise<ApiError> {
  const problem = (await response.json().catch(() => null)) as {
    code?: string;
    detail?: string;
    quota?: string;
  } | null;
  const fallback = `The server answered ${response.status}. Check that the URL leads to a zqagent server.`;
  return new ApiError(response.status, problem?.code ?? "http", problem?.detail ?? fallback, {
    quota: problem?.quota,
    retryAfter: Number(response.headers.get("retry-after")) || undefined,
  });
}
