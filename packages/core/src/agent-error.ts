/** A failure that the user can act on. `code` is stable; the message names the cause and the next step. */
export class AgentError extends Error {
  override readonly name: string = "AgentError";

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** Goes by shape, because a program may hold both the ESM and the CJS copy of this class. */
  static is(error: unknown, code?: string): error is AgentError {
    if (!(error instanceof Error) || error.name !== "AgentError") return false;
    return code === undefined || (error as AgentError).code === code;
  }
}

/** The text of anything that was thrown, without a stack trace. */
export function errorMessage(error: unknown): string {
  if (typeof error === "object" && error !== null && "message" in error) return String(error.message);
  return String(error);
}
