type PriceRow = readonly [input: number, output: number, cacheRead?: number, cacheWrite?: number];

/** `takes` has words: `image`, `pdf` and the levels of effort. A limit of 0 is not known. */
export type CatalogueRow = readonly [
  window: number,
  outputLimit: number,
  takes: string,
  price?: PriceRow,
  long?: readonly [above: number, ...PriceRow],
];

export type CatalogueTable = Readonly<Record<string, Readonly<Record<string, CatalogueRow>>>>;
