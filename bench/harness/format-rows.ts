import { type Goal, median, type Row } from "./row.js";

function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en-US");
}

function withRange(samples: number[]): string {
  const range = samples.length > 1 ? ` (${figure(Math.min(...samples))}–${figure(Math.max(...samples))})` : "";
  return figure(median(samples)) + range;
}

function verdict({ samples, unit }: Row, { max, of }: Goal): string {
  const ours = median(Object.values(samples)[0] ?? []);
  const value = of ? ours / median(samples[of] ?? []) : ours;
  const outcome = Number.isNaN(value) ? "not measured" : value <= max ? "met" : "**missed**";
  return of ? `≤ ${max}× ${of}: ${value.toFixed(2)}×, ${outcome}` : `≤ ${max} ${unit}: ${outcome}`;
}

/** A Markdown table. */
export function formatRows(rows: Row[]): string {
  const lines = rows.map((row) => {
    const [ours, ...others] = Object.entries(row.samples);
    const beside = others.map(([name, samples]) => `${name} ${withRange(samples)}`).join("; ");
    const goals = (row.goals ?? []).map((goal) => verdict(row, goal)).join("; ");
    return `| ${row.measure}, ${row.unit} | ${withRange(ours?.[1] ?? [])} | ${beside} | ${goals} |`;
  });
  return ["| Measure | zqagent | Beside it | Goal |", "|---|--:|---|---|", ...lines].join("\n");
}
