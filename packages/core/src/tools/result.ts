export enum ToolErrorCode {
  SUCCESS = "SUCCESS",
  UNKNOWN_TOOL = "UNKNOWN_TOOL",
  CIRCUIT_OPEN = "CIRCUIT_OPEN",
  EXECUTION_FAILURE = "EXECUTION_FAILURE",
  ARGUMENTS_PARSE_ERROR = "ARGUMENTS_PARSE_ERROR",
  TRUNCATED_OUTPUT = "TRUNCATED_OUTPUT",
  /** A fault of the tool itself, such as a lost connection. Like a throw, it counts towards the breaker. */
  INTERNAL_ERROR = "INTERNAL_ERROR",
  APPROVAL_DENIED = "APPROVAL_DENIED",
  VALIDATION_ERROR = "VALIDATION_ERROR",
}

export interface ToolResult {
  success: boolean;
  /** Plain text for the model. On failure it says what to try next. */
  content: string;
  severity?: "info" | "warning" | "error" | "critical";
  errorCode?: ToolErrorCode;
  /** Image files for a model that can see. `content` should name them, for one that cannot. */
  images?: { path: string; mimeType: string }[];
}

export function toolSuccess(content: string): ToolResult {
  return { success: true, content, severity: "info", errorCode: ToolErrorCode.SUCCESS };
}

export function toolError(code: ToolErrorCode, content: string): ToolResult {
  const critical = code === ToolErrorCode.CIRCUIT_OPEN || code === ToolErrorCode.INTERNAL_ERROR;
  return { success: false, content, severity: critical ? "critical" : "error", errorCode: code };
}

/** Takes whatever a tool returned as its result. */
export function toToolResult(value: unknown): ToolResult {
  if (typeof value === "string") return toolSuccess(value);
  const { success, content, severity, errorCode, images } = (value ?? {}) as Partial<ToolResult>;
  if (typeof success !== "boolean" || typeof content !== "string") return toolSuccess(JSON.stringify(value) ?? "");
  return {
    success,
    content,
    ...(severity && { severity }),
    ...(errorCode && { errorCode }),
    ...(images && { images }),
  };
}
