import type { Line } from "../text/text-file.js";

/** What a near match shows of how the model's indentation stands to the file's. */
export interface IndentEvidence {
  /** For each matched line with text: the indentation that the model sent, and the file's. */
  pairs: Pair[];
  /** A first line that was sent with no indentation. The block may have lost it as a whole, or that line alone. */
  bareFirst?: Pair;
  /** The model's old lines and its new ones. */
  blocks: string[][];
  file: readonly Line[];
}

export type Pair = [sent: string, actual: string];

/** One way in which the model may have changed the indentation. */
interface Conversion {
  convert(indent: string): string | undefined;
  /** Whether the model's steps are as wide as the file's under it. This settles a tie. */
  sameSteps: boolean;
}

export function indentOf(text: string): string {
  return /^[ \t]*/.exec(text)?.[0] ?? "";
}

/**
 * Gives the file's indentation for one of the model's, or undefined if the evidence allows several. In YAML or Python
 * a wrong guess is valid and means something else, so it never guesses.
 */
export function reindenter(evidence: IndentEvidence): (indent: string) => string | undefined {
  const { pairs, bareFirst } = evidence;
  if (!bareFirst && pairs.every(([sent, actual]) => sent === actual)) return (indent) => indent;
  const known = new Map(pairs);
  if (pairs.some(([sent, actual]) => known.get(sent) !== actual)) return () => undefined;

  let conversions: Conversion[] | undefined;
  return (indent) => {
    if (known.has(indent)) return known.get(indent);
    conversions ??= (bareFirst ? [pairs, [bareFirst, ...pairs]] : [pairs]).flatMap((shown) => fitting(shown, evidence));
    const likely = conversions.filter(({ sameSteps }) => sameSteps);
    return onlyResult(conversions, indent) ?? onlyResult(likely, indent);
  };
}

function onlyResult(conversions: Conversion[], indent: string): string | undefined {
  const results = new Set(conversions.flatMap(({ convert }) => convert(indent) ?? []));
  return results.size === 1 ? [...results][0] : undefined;
}

/** The conversions that explain all of these pairs. */
function fitting(pairs: Pair[], { blocks, file }: IndentEvidence): Conversion[] {
  const [first = ["", ""]] = pairs;
  const fileLines = file.map(({ text }) => text);
  const sentTabs = blocks.flat().some((line) => indentOf(line).includes("\t"));
  const matched = pairs.map(([, actual]) => actual).filter(Boolean);
  const fileTabs = (matched.length > 0 ? matched : fileLines).some((line) => line.startsWith("\t"));

  const candidates = (sentTabs === fileTabs ? [4] : [2, 4]).flatMap((tab): Conversion[] => {
    const sentStep = Math.min(...blocks.flatMap((block) => [...new Set(stepsIn(block, tab))]));
    const fileStep = fileTabs ? tab : (mostCommon(stepsIn(fileLines, tab)) ?? sentStep);
    const shift = columns(first[1], tab) - columns(first[0], tab);
    const sameSteps = sentStep === fileStep && shift % fileStep === 0;
    const scaled = (scale: number): Conversion["convert"] => scaledFrom(first, { scale, tab, fileTabs, fileStep });
    if (sentTabs !== fileTabs) return [{ convert: scaled(1), sameSteps }];
    const shifted = { convert: shiftedFrom(first), sameSteps };
    // Two spaces for four, or four for two.
    const scale = fileTabs ? undefined : { 2: 0.5, 4: 2 }[fileStep];
    return scale ? [shifted, { convert: scaled(scale), sameSteps: false }] : [shifted];
  });
  return candidates.filter(
    ({ convert }) => convert(first[0]) !== undefined && pairs.every(([sent, actual]) => convert(sent) === actual),
  );
}

/** Every line gained or lost the same start. */
function shiftedFrom([sent, actual]: Pair): Conversion["convert"] {
  if (actual.endsWith(sent)) return (indent) => actual.slice(0, actual.length - sent.length) + indent;
  const extra = sent.slice(0, sent.length - actual.length);
  return (indent) => (sent.endsWith(actual) && indent.startsWith(extra) ? indent.slice(extra.length) : undefined);
}

/** The model indents in another unit, and may have left out some whole levels. */
function scaledFrom(
  [sent, actual]: Pair,
  { scale, tab, fileTabs, fileStep }: { scale: number; tab: number; fileTabs: boolean; fileStep: number },
): Conversion["convert"] {
  const shift = columns(actual, tab) - columns(sent, tab) * scale;
  return (indent) => {
    const width = columns(indent, tab) * scale + shift;
    if (shift < 0 || shift % fileStep !== 0 || !Number.isInteger(width)) return undefined;
    return fileTabs ? "\t".repeat(Math.floor(width / tab)) + " ".repeat(width % tab) : " ".repeat(width);
  };
}

function columns(indent: string, tab: number): number {
  return indent.replaceAll("\t", " ".repeat(tab)).length;
}

/** By how many columns lines go deeper than the line before. One column is the star of a comment, and no level. */
function stepsIn(lines: string[], tab: number): number[] {
  const widths = lines.filter((line) => line.trim()).map((line) => columns(indentOf(line), tab));
  return widths.map((width, index) => width - (widths[index - 1] ?? width)).filter((step) => step > 1);
}

function mostCommon(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
