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
  /** Set if the tool has since succeeded on another target, which may or may not have been a way round. */
  succeededElsewhere?: boolean;
}

interface Trace {
  summary: ErrorTraceSummary;
  /** What the failed calls worked on. Empty if that is not known. */
  target: string;
  /** Lines of the report. */
  details: string[];
}

const MAX_TRACES = 200;
const MAX_DETAILS = 20;
const MAX_TEXT = 500;
const MAX_DEPTH = 20;
const SECRET_NAME = /key|token|secret|passw|credential|authorization|cookie/i;

/** Follows the chain of a tool's failures on each target until it recovers. Held in memory, for one session. */
export class ToolErrorTracker {
  readonly #traces = new Map<string, Trace>();
  #count = 0;

  /** Returns the id of the chain, which stays the same until the tool recovers on that target. */
  recordFailure(
    toolName: string,
    args: object,
    error: string,
    retriesRemaining: number,
    breakerState?: string,
    target = "",
  ): string {
    const trace =
      this.#unresolved(toolName).find((open) => open.target === target) ?? this.#open(toolName, target, error);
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
  }

  /** Resolves the tool's failures on this target, and those whose target is not known. */
  recordSuccess(toolName: string, target = ""): void {
    for (const { summary, target: failedOn } of this.#unresolved(toolName)) {
      if (failedOn && failedOn !== target) summary.succeededElsewhere = true;
      else this.recordRecovery(toolName, summary.traceId, "A later call succeeded.");
    }
  }

  recordAnalysis(traceId: string, analysis: string): void {
    this.#traces.get(traceId)?.details.push(`- Analysis: ${oneLine(analysis)}`);
  }

  /** The latest of the tool's unresolved chains. */
  getActiveTraceId(toolName: string): string | undefined {
    return this.#unresolved(toolName).at(-1)?.summary.traceId;
  }

  getActiveTraces(): Array<{ toolName: string; traceId: string }> {
    return this.getAllSummaries().flatMap(({ toolName, traceId, resolved }) => (resolved ? [] : { toolName, traceId }));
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
  }

  #unresolved(toolName: string): Trace[] {
    return [...this.#traces.values()].filter(({ summary }) => summary.toolName === toolName && !summary.resolved);
  }

  #open(toolName: string, target: string, error: string): Trace {
    const [oldest] = this.#traces.values();
    if (oldest && this.#traces.size >= MAX_TRACES) this.#traces.delete(oldest.summary.traceId);
    const traceId = `trace-${++this.#count}`;
    const createdAt = new Date().toISOString();
    const firstError = error.slice(0, MAX_TEXT);
    const trace: Trace = {
      summary: { traceId, toolName, createdAt, resolved: false, errorCount: 0, firstError },
      target,
      details: [],
    };
    this.#traces.set(traceId, trace);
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
