import { categorizeError } from "./categorize-error.js";

export interface ErrorTraceSummary {
  traceId: string;
  toolName: string;
  /** ISO 8601. */
  createdAt: string;
  resolved: boolean;
  errorCount: number;
  firstError: string;
  resolution?: string;
}

interface Trace {
  summary: ErrorTraceSummary;
  /** Lines of the report. */
  details: string[];
}

const MAX_TRACES = 200;
const MAX_DETAILS = 20;
const MAX_TEXT = 500;
const MAX_DEPTH = 20;
const SECRET_NAME = /key|token|secret|passw|credential|authorization|cookie/i;

/** Follows each tool's chain of failures until it recovers. Held in memory, for one session. */
export class ToolErrorTracker {
  readonly #traces = new Map<string, Trace>();
  readonly #active = new Map<string, string>();
  #count = 0;

  /** Returns the id of the chain, which stays the same until the tool recovers. */
  recordFailure(
    toolName: string,
    args: object,
    error: string,
    retriesRemaining: number,
    breakerState?: string,
  ): string {
    const trace = this.#traces.get(this.#active.get(toolName) ?? "") ?? this.#open(toolName, error);
    trace.summary.errorCount++;
    const facts = [categorizeError(error.slice(0, MAX_TEXT)), `${retriesRemaining} retries left`];
    if (breakerState) facts.push(`breaker ${breakerState}`);
    const shown = oneLine(JSON.stringify(withoutSecrets(args, 0)));
    trace.details.push(`- ${oneLine(error)} (${facts.join(", ")}). Arguments: ${shown}`);
    if (trace.details.length > MAX_DETAILS) trace.details.splice(1, 1);
    return trace.summary.traceId;
  }

  recordRecovery(toolName: string, traceId: string, resolution?: string): void {
    const summary = this.#traces.get(traceId)?.summary;
    if (summary?.toolName !== toolName) return;
    summary.resolved = true;
    if (resolution !== undefined) summary.resolution = resolution;
    if (this.#active.get(toolName) === traceId) this.#active.delete(toolName);
  }

  recordAnalysis(traceId: string, analysis: string): void {
    this.#traces.get(traceId)?.details.push(`- Analysis: ${oneLine(analysis)}`);
  }

  getActiveTraceId(toolName: string): string | undefined {
    return this.#active.get(toolName);
  }

  getActiveTraces(): Array<{ toolName: string; traceId: string }> {
    return [...this.#active].map(([toolName, traceId]) => ({ toolName, traceId }));
  }

  getAllSummaries(): ErrorTraceSummary[] {
    return [...this.#traces.values()].map(({ summary }) => ({ ...summary }));
  }

  generateMarkdownReport(): string {
    const sections = [...this.#traces.values()].map(({ summary, details }) => {
      const heading = `## ${summary.toolName} (${summary.traceId}): ${summary.resolved ? "resolved" : "unresolved"}`;
      const resolution = summary.resolution ? [`- Resolution: ${oneLine(summary.resolution)}`] : [];
      return [heading, ...details, ...resolution].join("\n");
    });
    return `# Tool errors\n\n${sections.join("\n\n") || "No tool has failed."}`;
  }

  clear(): void {
    this.#traces.clear();
    this.#active.clear();
  }

  #open(toolName: string, error: string): Trace {
    const [oldest] = this.#traces.values();
    if (oldest && this.#traces.size >= MAX_TRACES) {
      this.#traces.delete(oldest.summary.traceId);
      if (!oldest.summary.resolved) this.#active.delete(oldest.summary.toolName);
    }
    const traceId = `trace-${++this.#count}`;
    const createdAt = new Date().toISOString();
    const firstError = error.slice(0, MAX_TEXT);
    const trace: Trace = {
      summary: { traceId, toolName, createdAt, resolved: false, errorCount: 0, firstError },
      details: [],
    };
    this.#traces.set(traceId, trace);
    this.#active.set(toolName, traceId);
    return trace;
  }
}

function oneLine(text: string): string {
  return text.slice(0, MAX_TEXT).replace(/\s+/g, " ").trim();
}

function withoutSecrets(value: unknown, depth: number, seen: Set<object> = new Set()): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH || seen.has(value)) return "…";
  seen.add(value);
  if (Array.isArray(value)) return value.map((item) => withoutSecrets(item, depth + 1, seen));
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      name,
      SECRET_NAME.test(name) ? "[redacted]" : withoutSecrets(item, depth + 1, seen),
    ]),
  );
}
