import type { AgentEvent } from "@zq/core";
import type { Attachments } from "../attachments/attachments.js";
import type { Output, Text } from "../text/rich-text.js";

/** What the user did at the prompt. */
export type Input =
  | { type: "line"; text: string }
  /** `unqueue` asks for the latest queued message back. `end` leaves the program. */
  | { type: "interrupt" | "next_mode" | "unqueue" | "rewind" | "end" };

export interface Choice<Value> {
  /** One lower-case letter. */
  key: string;
  label: string;
  value: Value;
  /** Asks for an optional line of text with this choice. */
  note?: string;
}

export interface Item<Value> {
  label: string;
  detail?: string;
  value: Value;
}

export interface Question {
  title: string;
  /** For a question that the user did not bring up: what they are typing must not answer it. */
  unprompted?: boolean;
  signal?: AbortSignal;
}

export interface ListQuestion<Value> extends Question {
  items: Item<Value>[];
  multi?: boolean;
  /** Makes a value of text that is in no item. */
  free?(text: string): Value;
}

export interface TextQuestion extends Question {
  secret?: boolean;
}

/** Ends a question without an answer. After `input`, the next `read` has what the user did instead. */
export class Cancelled extends Error {
  constructor(readonly by: "escape" | "input" | "signal") {
    super("Cancelled");
  }
}

/** Slow work that a command waits for. */
export interface Activity {
  /** Fires when the user gives up on it. */
  signal: AbortSignal;
  /** Shows the latest of its output while it runs. */
  progress(text: string): void;
}

/** All that commands and cards know of the terminal screen and the line mode. A question rejects with `Cancelled`. */
export interface Ui {
  /** Whether a person types the input. A script is not asked what it did not bring up. */
  readonly attended: boolean;
  /** Whether the prompt takes input during a turn. */
  readonly steers: boolean;
  readonly attachments: Attachments;
  print(...outputs: Output[]): void;
  /** Loads what showing a conversation needs. */
  prepare(): Promise<void>;
  /** Shows a live event, or with `replayed`, a stored one. */
  show(event: AgentEvent, replayed?: boolean): void;
  setStatus(status: Status): void;
  /** Calls a user who may be looking elsewhere. */
  notify(text: string): void;
  /** Undefined once `signal` fires. */
  read(signal: AbortSignal): Promise<Input | undefined>;
  /** Shows a command as it was entered. */
  echo(line: string): void;
  /** Puts text back where the user can edit it. */
  giveBack(text: string): void;
  choose<Value>(question: Question & { choices: Choice<Value>[] }): Promise<{ value: Value; note?: string }>;
  /** At least one value. */
  pick<Value>(question: ListQuestion<Value>): Promise<[Value, ...Value[]]>;
  ask(question: TextQuestion): Promise<string>;
  busy<Result>(label: string, work: (activity: Activity) => Promise<Result>): Promise<Result>;
  /** Ends what is asked and awaited, and makes `read` report `end`. */
  end(): void;
  close(): void;
}

export interface Status {
  prompt: Text;
  line: Text;
  /** For the window. */
  title: string;
  running: boolean;
  queued: string[];
}
