export interface Cell {
  type: string;
  source: string;
  outputs: Record<string, unknown>[];
  attachments: string[];
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** The cells of a Jupyter notebook in format 4. Undefined for any other text. */
export function parseCells(text: string): Cell[] | undefined {
  let cells: unknown;
  try {
    cells = recordOf(JSON.parse(text)).cells;
  } catch {
    return undefined;
  }
  if (!Array.isArray(cells)) return undefined;
  return cells.map(recordOf).map(({ cell_type, source, outputs, attachments }) => ({
    type: textOf(cell_type),
    source: textOf(source),
    outputs: Array.isArray(outputs) ? outputs.map(recordOf) : [],
    attachments: Object.keys(recordOf(attachments)),
  }));
}

/** The format stores text as one string, or as a list of lines with their endings. */
export function textOf(value: unknown): string {
  return [value]
    .flat()
    .filter((part) => typeof part === "string")
    .join("");
}

export function recordOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}
