/** One line of the results. */
export interface Row {
  measure: string;
  unit: string;
  /** Samples by subject, ours first. The table shows each median with its range. */
  samples: Record<string, number[]>;
  goals?: Goal[];
}

/** Our median must be at most `max`, or with `of`, at most `max` times that subject's median. */
export interface Goal {
  max: number;
  of?: string;
}

/** The default export of each file in `bench/`. */
export type Benchmark = () => Promise<Row[]>;

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/** Runs the subjects in turns after one unmeasured round, so that a noisy machine treats them alike. */
export async function inTurns<Sample>(
  rounds: number,
  subjects: Record<string, () => Promise<Sample>>,
): Promise<Record<string, Sample[]>> {
  const samples: Record<string, Sample[]> = {};
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of Object.entries(subjects)) {
      const sample = await run();
      samples[name] = round === 0 ? [] : [...(samples[name] ?? []), sample];
    }
  }
  return samples;
}

/** Milliseconds that `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
