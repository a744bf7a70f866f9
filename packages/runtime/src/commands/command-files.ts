import { relative, sep } from "node:path";
import { type Extension, errorMessage, type MessageDecision, type StepContext } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { attachMentions } from "../session/attach-mentions.js";
import { FileSet, markdownNames } from "../setup/file-set.js";
import { firstLine, readMarkdown } from "../setup/header.js";
import { type Place, placesOf } from "../setup/places.js";
import type { ExpandableCommand, ExpandedPrompt, FoundFile } from "../setup/setup.js";
import type { ReadSkill } from "../skills/skill.js";
import type { SkillReader } from "../skills/skills.js";
import { argumentWords, fillArguments, fillFolders } from "./expand-template.js";

const MAX_DESCRIPTION_LENGTH = 200;
/** How other agents set a prompt apart from a built-in command of the same name. */
const PREFIX = /^(prompts|project|user|skill):/;

interface Command extends ExpandableCommand {
  /** It also answers to these, unless another command has such a name. */
  aliases?: string[];
  /** Missing for what a server adds. */
  kind?: "file" | "skill";
  /** The fields of its header that have no effect. */
  unused?: string[];
}

/** The prompt commands: Markdown files, then skills, then what servers add. The first of a name wins. */
export class CommandFiles {
  readonly #config: AgentConfig;
  readonly #skills: SkillReader;
  readonly #files: FileSet<Command>;
  readonly #mentions: Extension;

  constructor(config: AgentConfig, skills: SkillReader) {
    this.#config = config;
    this.#skills = skills;
    this.#files = new FileSet({ pick: markdownNames, read: (path, place) => this.#read(path, place) }, config.warnings);
    this.#mentions = attachMentions(config);
  }

  async list(): Promise<Command[]> {
    const byName = new Map((await this.#all()).reverse().map((command) => [command.name.toLowerCase(), command]));
    return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async find(given: string): Promise<Command | undefined> {
    const all = await this.#all();
    const named = (name: string, commands: Command[]): Command | undefined =>
      commands.find((command) => command.name.toLowerCase() === name) ??
      commands.find(({ aliases }) => aliases?.some((alias) => alias.toLowerCase() === name));
    const name = given.toLowerCase();
    const candidates = name.startsWith("skill:") ? all.filter(({ kind }) => kind === "skill") : all;
    return named(name, all) ?? named(name.replace(PREFIX, ""), candidates);
  }

  /** The message stays as it was typed, and the model gets the prompt with it. */
  async expand(name: string, text: string, session: StepContext): Promise<MessageDecision | undefined> {
    const command = await this.find(name);
    if (!command) return undefined;
    let expanded: string | ExpandedPrompt;
    try {
      expanded = await command.expand({ text, words: argumentWords(text) }, session.signal);
    } catch (error) {
      return { refuse: `/${command.name} did not run. ${errorMessage(error)}` };
    }
    await tellUnused(command, session);
    const { text: prompt, parts }: ExpandedPrompt = typeof expanded === "string" ? { text: expanded } : expanded;
    const append = `The user ran the command /${command.name}, which stands for this request:\n\n${prompt}`;
    // The files that the arguments mention are attached already. What a server sends must not pick files to attach.
    const own = text.includes("@") ? prompt.replaceAll(text, "") : prompt;
    const files = command.kind ? await this.#mentions.beforeMessage?.({ text: own }, session) : undefined;
    return files ? { ...files, append: `${append}\n\n${files.append ?? ""}`.trim() } : { append, parts };
  }

  async found(): Promise<FoundFile[]> {
    await this.#files.list(await placesOf(this.#config, "commands"));
    return this.#files.found();
  }

  async #all(): Promise<Command[]> {
    const files = await this.#files.list(await placesOf(this.#config, "commands"));
    const skills = (await this.#skills.read()).flatMap((skill) => this.#fromSkill(skill) ?? []);
    return [...files, ...skills, ...(await this.#config.setup.commands.list())];
  }

  async #read(path: string, place: Place): Promise<{ item: Command; unused: string[] } | undefined> {
    const file = await readMarkdown(path, place.within);
    if (!file) return undefined;
    const { header, body } = file;
    if (!body) throw header.problem("it has no prompt. Write one below the header.");
    const steps = relative(place.path, path)
      .replace(/\.\w+$/, "")
      .replace(/\s+/g, "-")
      .split(sep);
    const names = header.list("arguments");
    const template = fillFolders(body, this.#config);
    const item: Command = {
      name: steps.join(":"),
      kind: "file",
      aliases: steps.slice(-1),
      description: (header.text("description") || firstLine(body)).slice(0, MAX_DESCRIPTION_LENGTH),
      argumentHint: header.text("argument-hint") || undefined,
      expand: async ({ text }) => fillArguments(template, text, names),
    };
    // Only the user runs a command, and by its file's name.
    const unused = header.unused().filter((field) => field !== "name" && field !== "disable-model-invocation");
    return { item: { ...item, unused }, unused };
  }

  #fromSkill({ skill, body, commandNames, argumentHint, argumentNames, unused }: ReadSkill): Command | undefined {
    const [name, ...aliases] = commandNames;
    if (name === undefined) return undefined;
    const { folder, description } = skill;
    const expand: Command["expand"] = async ({ text }) => {
      const template = fillFolders(body, { workspace: this.#config.workspace, folder });
      return `Paths in this skill start from ${folder}\n\n${fillArguments(template, text, argumentNames)}`;
    };
    return {
      name,
      aliases,
      kind: "skill",
      description: description.slice(0, MAX_DESCRIPTION_LENGTH),
      argumentHint,
      unused,
      expand,
    };
  }
}

/** Once in a session. `-p` and the web app have no start screen that would say so. */
async function tellUnused({ name, unused = [] }: Command, session: StepContext): Promise<void> {
  const key = `command-unused:${name}`;
  if (unused.length === 0 || session.state.conversation.data.has(key)) return;
  await session.keep(key, true);
  await session.notify("info", `No effect in the header of /${name}: ${unused.join(", ")}`);
}
