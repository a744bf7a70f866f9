import type { NewPart } from "@zq/core";
import type { Settings, SettingsScope, SettingsSection } from "../config/settings.js";

/** A file or folder of another agent's that was found. */
export interface FoundFile {
  /** Absolute. */
  path: string;
  /** How many commands, rules, servers or the like were taken from it. */
  count?: number;
  /** The keys, fields or files in it that have no effect here. They quote the file, so an app must show them as text. */
  unused?: string[];
  /** The file that is read in its place. */
  hiddenBy?: string;
  /** None of it has any effect here. */
  ignored?: boolean;
}

/** A prompt that a message runs by starting with `/name`. */
export interface PromptCommand {
  /** Without the slash. */
  name: string;
  description: string;
  /** What may follow the name, such as `<issue> [priority]`. */
  argumentHint?: string;
}

/** A prompt command with the way to its text. What `expand` throws refuses the message. */
export interface ExpandableCommand extends PromptCommand {
  expand(args: { text: string; words: string[] }, signal: AbortSignal): Promise<string | ExpandedPrompt>;
}

/** A prompt that has images or documents beside its text. */
export interface ExpandedPrompt {
  text: string;
  parts?: NewPart[];
}

/** What a tool pack brings beside its tools. The folders are absolute, and hold files as `.agent/`'s do. */
export interface PackSetup {
  name: string;
  source: SettingsScope;
  skills?: string;
  commands?: string;
  agents?: string;
}

/** A rule of another agent's, in the form that `@zq/permissions` reads. */
export interface ForeignRule {
  kind: "allow" | "deny";
  value: string;
  source: SettingsScope;
  /** Where it stands. Such a file is never written. */
  file: string;
  /** Set for a project's allow rule that has no effect until it is trusted. */
  untrusted?: boolean;
}

/** Lists that several features add to. A source is asked at each look, so it should keep what it has read. */
export class Sources<Item> {
  readonly #sources: (() => Item[] | Promise<Item[]>)[] = [];

  add(source: () => Item[] | Promise<Item[]>): void {
    this.#sources.push(source);
  }

  async list(): Promise<Item[]> {
    return (await Promise.all(this.#sources.map((source) => source()))).flat();
  }
}

/** What users bring with them: the files of other agents, and what packs and servers add. */
export class Setup {
  /** The files of other agents that were found, for a start screen. */
  readonly found: Sources<FoundFile> = new Sources();
  /** For features: what the loaded packs bring. */
  readonly packs: Sources<PackSetup> = new Sources();
  /** For features: prompt commands that are no files. A file of the same name wins. */
  readonly commands: Sources<ExpandableCommand> = new Sources();
  /** For features: the rules in other agents' files as they are now, and why some denials cannot be read, if so. */
  rules: () => { list: ForeignRule[]; unreadable?: string } = () => ({ list: [] });
  readonly #otherAgents: SettingsSection<boolean | undefined>;

  constructor(settings: Settings) {
    // A project needs trust to turn it off, since that also drops the user's denials in those files.
    this.#otherAgents = settings.section("otherAgents", (value) => value.boolean());
  }

  /** Whether the files of Claude Code, Codex and pi are read: the setting `otherAgents`. */
  get readsOtherAgents(): boolean {
    return this.#otherAgents.get() ?? true;
  }
}
