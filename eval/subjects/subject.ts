import type { ProcessSpec } from "@zq/core";

export interface Launch {
  prompt: string;
  /** An empty folder for the agent's own files. It is also `HOME`. */
  home: string;
  baseURL: string;
  apiKey: string;
  model: string;
}

/** What one line of an agent's JSON output adds to the count. */
export interface Tally {
  requests: number;
  calls: number;
  failedCalls: number;
  /** With the cached tokens. */
  input: number;
  cached: number;
  output: number;
}

/** An agent's command line, which prints one JSON event a line. */
export interface Subject {
  /** The folder that it is installed in, which a sandbox must show. */
  installedIn: string;
  /** Writes its configuration, and says how to start it. */
  launch(launch: Launch): Pick<ProcessSpec, "command" | "args" | "env">;
  tally(line: string): Partial<Tally>;
}
