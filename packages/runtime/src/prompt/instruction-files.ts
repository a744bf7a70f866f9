import { dirname, relative, sep } from "node:path";
import { globAlternatives, globMatcher } from "@zq/core";
import { isInside, realOrSame } from "@zq/host";
import { fileStamp } from "../config/file-stamp.js";
import type { AgentConfig } from "../config/load-config.js";
import { isMisread, readConfigText } from "../config/read-config-text.js";
import type { Hidden } from "../orientation/project-files.js";
import { FileSet, markdownNames } from "../setup/file-set.js";
import { readMarkdown } from "../setup/header.js";
import type { Place } from "../setup/places.js";
import type { FoundFile } from "../setup/setup.js";
import { holdsSecrets } from "../small-models/holds-secrets.js";
import { findImport, importNames } from "./imports.js";
import type { InstructionPlace } from "./instruction-places.js";

const MAX_LENGTH = 64_000;
const MAX_TOTAL_LENGTH = 400_000;
const MAX_IMPORT_DEPTH = 5;
const PROSE = /\.(md|mdc|markdown)$/i;

/** What one session has come upon, and may import. */
interface Reach {
  touched: string[];
  roots: string[];
  hidden(): Promise<Hidden>;
}

/** A file in `.claude/rules`. */
interface Rule extends Place {
  /** Present if the rule holds only for some files. */
  fits?(path: string): boolean;
}

interface ReadText {
  stamp: string;
  text: string;
  imports: ReturnType<typeof importNames>;
}

/** Reads files of instructions, and the files that they import with `@path`. */
export class InstructionFiles {
  readonly #config: AgentConfig;
  readonly #texts = new Map<string, ReadText>();
  readonly #ruleFiles: FileSet<Rule>;
  #rules: Rule[] = [];

  constructor(config: AgentConfig) {
    this.#config = config;
    const read = (path: string, place: Place): ReturnType<typeof readRule> => readRule(path, place, config.workspace);
    this.#ruleFiles = new FileSet({ pick: markdownNames, read }, config.warnings);
  }

  /** What the model is told, by path. */
  async read(places: InstructionPlace[], rulePlaces: Place[], reach: Reach): Promise<Map<string, string>> {
    const { warnings } = this.#config;
    const texts = new Map<string, string>();
    const seen = new Set<string>();
    let length = 0;

    const add = async (place: Place, importers: string[]): Promise<void> => {
      const { path } = place;
      const real = realOrSame(path);
      if (seen.has(real)) return;
      seen.add(real);
      if (length > MAX_TOTAL_LENGTH) {
        return warnings.add(`The instructions are over ${MAX_TOTAL_LENGTH} characters, so ${path} was skipped.`);
      }
      const { text, imports } = this.#text(path, importers.length === 0 ? place.within : undefined);
      if (!text) return;
      length += text.length;
      const heading = importers[0]
        ? `${path}, which ${importers[0]} imports. It is part of those instructions.`
        : `Instructions from ${path}. Follow them; those of a deeper folder win.`;
      texts.set(path, `${heading}\n\n${text}`);
      for (const { name, line } of imports) {
        const found = findImport([real, path], name, this.#config.isolated ? undefined : this.#config.env.HOME);
        if (!found || seen.has(realOrSame(found.path))) continue;
        const refusal =
          (await this.#refusal(found.path, place, reach)) ??
          (found.exists ? undefined : "there is no such file") ??
          (importers.length < MAX_IMPORT_DEPTH ? undefined : `imports nest at most ${MAX_IMPORT_DEPTH} deep`);
        if (refusal) warnings.add(`${path}, line ${line}: @${name} was not imported, because ${refusal}.`);
        else await add({ ...place, path: found.path }, [path, ...importers]);
      }
    };

    this.#rules = await this.#ruleFiles.list(rulePlaces.toReversed());
    const rules = this.#rules.filter(({ path, fits }) => !fits || reach.touched.includes(path));
    const all = [...places.filter(({ hiddenBy }) => !hiddenBy), ...rules];
    for (const source of ["user", "project"]) {
      for (const place of all) if (place.source === source) await add(place, []);
    }
    return texts;
  }

  /** The rules that hold only for some files, and for this one. */
  rulesFor(path: string): string[] {
    return this.#rules.flatMap((rule) => (rule.fits?.(path) ? rule.path : []));
  }

  async found(places: InstructionPlace[], rulePlaces: Place[]): Promise<FoundFile[]> {
    const read = await this.read(places, rulePlaces, { touched: [], roots: [], hidden: async () => () => false });
    const realPaths = [...read.keys()].map(realOrSame);
    const files = places.flatMap(({ path, foreign, hiddenBy }): FoundFile[] => {
      if (!foreign) return [];
      if (!hiddenBy || realPaths.includes(realOrSame(path))) return [{ path }];
      return [{ path, hiddenBy }];
    });
    return [...files, ...this.#ruleFiles.found()];
  }

  /** A cloned repository must not have keys sent to the model. The user's own file may import anything. */
  async #refusal(path: string, { within }: Place, { roots, hidden }: Reach): Promise<string | undefined> {
    const { isolated, configDir } = this.#config;
    const real = realOrSame(path);
    const isHidden = await hidden();
    if (isHidden(path) || isHidden(real)) return "a deny rule covers it";
    if (within === undefined && !isolated) return undefined;
    const root = [within ?? configDir, ...roots].map(realOrSame).find((folder) => isInside(folder, real));
    if (root === undefined) return "it lies outside the project and the granted folders";
    const name = relative(root, real);
    const mayHoldKeys = name.split(sep).includes(".git") || (!PROSE.test(name) && holdsSecrets(name));
    return mayHoldKeys ? "such a file may hold keys" : undefined;
  }

  #text(path: string, within: string | undefined): ReadText {
    const stamp = fileStamp(path);
    let known = this.#texts.get(path);
    if (known?.stamp !== stamp) {
      const text = this.#readText(path, within);
      const hasImports = PROSE.test(path) || within !== undefined;
      known = { stamp, text: text.trim(), imports: hasImports ? importNames(text) : [] };
      this.#texts.set(path, known);
    }
    return known;
  }

  #readText(path: string, within: string | undefined): string {
    const { warnings } = this.#config;
    const text = warnings.attempt(() => readConfigText(path, within));
    if (!text) return "";
    // A cloned repository must not have its `.env` or `.git/config` sent to the model through a link.
    const real = within === undefined ? undefined : relative(within, realOrSame(path));
    if (real !== undefined && (!/\.(md|mdc|markdown|txt)$|rules$/i.test(real) || real.startsWith(`.git${sep}`))) {
      warnings.add(`${path} is a link to ${real}, which is not a Markdown file. It was skipped.`);
      return "";
    }
    if (text.includes("\0")) {
      warnings.add(`${path} is not text in UTF-8. It was skipped.`);
      return "";
    }
    if (isMisread(path, text)) warnings.add(`${path} is not UTF-8, so some of it is garbled. Save it as UTF-8.`);
    if (text.length <= MAX_LENGTH) return text;
    warnings.add(`${path} was cut at ${MAX_LENGTH} characters. Shorten it.`);
    return `${text.slice(0, MAX_LENGTH)}\n[Cut here.]`;
  }
}

async function readRule(path: string, place: Place, workspace: string): Promise<{ item: Rule }> {
  const header = (await readMarkdown(path, place.within))?.header;
  const globs = header?.list("paths") ?? header?.list("globs");
  if (!globs?.length) return { item: { ...place, path } };
  const base = place.source === "project" ? dirname(dirname(place.path)) : workspace;
  const matchers = globs.flatMap(globAlternatives).map((glob) => {
    const segments = glob.split("/").filter((segment) => segment && segment !== ".");
    return globMatcher([...(glob.includes("/") ? [] : ["**"]), ...segments, "**"]);
  });
  const fits = (file: string): boolean =>
    isInside(base, file) && matchers.some((matches) => matches(relative(base, file).split(sep)));
  return { item: { ...place, path, fits } };
}
