// Makes docs/images/terminal.svg from a run of `zqagent demo` in tmux. Build first.
import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Tmux } from "../test/support/tmux.js";

const CLI = fileURLToPath(new URL("../apps/cli/bin/zqagent.js", import.meta.url));
const PICTURE = fileURLToPath(new URL("../docs/images/terminal.svg", import.meta.url));
const COLUMNS = 96;
const [CELL, LINE, MARGIN] = [8.4, 19, 20];
const COLOURS = ["#484f58", "#ff7b72", "#56d364", "#e3b341", "#79c0ff", "#d2a8ff", "#56d4dd", "#e6edf3"];

interface Pen {
  colour?: string;
  bold?: boolean;
  dim?: boolean;
}

async function capture(): Promise<string> {
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8" };
  const tmux = await Tmux.start([process.execPath, CLI, "demo"], { cwd: tmpdir(), env, columns: COLUMNS, rows: 50 });
  try {
    await tmux.see("[C] always this command");
    await tmux.press("y");
    await tmux.see("[E] all edits this session");
    return await tmux.text("-e");
  } finally {
    await tmux.close();
  }
}

function changed(pen: Pen, code: number): Pen {
  if (code === 0) return {};
  if (code === 1) return { ...pen, bold: true };
  if (code === 2) return { ...pen, dim: true };
  if (code === 22) return { colour: pen.colour };
  return code >= 30 && code <= 39 ? { ...pen, colour: COLOURS[code - 30] } : pen;
}

function toSvg(screen: string): string {
  const rows = screen.split("\n");
  let pen: Pen = {};
  const texts = rows.flatMap((row, line) => {
    let column = 0;
    return row.split("\x1b").flatMap((part) => {
      const [, codes, text = ""] = /^(?:\[([\d;]*)m)?(.*)$/.exec(part) ?? [];
      if (codes !== undefined) pen = codes.split(";").map(Number).reduce(changed, pen);
      const start = column;
      column += text.length;
      const { colour, bold, dim } = pen;
      const look = `${colour ? ` fill="${colour}"` : ""}${bold ? ' font-weight="bold"' : ""}${dim ? ' opacity=".6"' : ""}`;
      // Each run is placed and sized by its cells, so the grid holds in whatever font the viewer has.
      return [...text.matchAll(/\S+(?: \S+)*/g)].map(({ 0: run, index }) => {
        const place = `x="${(MARGIN + (start + index) * CELL).toFixed(1)}" y="${MARGIN + 14 + line * LINE}"`;
        const escaped = run.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
        return `<text ${place} textLength="${(run.length * CELL).toFixed(1)}"${look}>${escaped}</text>`;
      });
    });
  });
  const [width, height] = [Math.ceil(COLUMNS * CELL + 2 * MARGIN), rows.length * LINE + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>zqagent runs a failing check, then shows a diff and asks before it edits the file</title>
<rect width="100%" height="100%" rx="10" fill="#0d1117"/>
<g font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14" fill="#e6edf3">
${texts.join("\n")}
</g>
</svg>
`;
}

mkdirSync(dirname(PICTURE), { recursive: true });
writeFileSync(PICTURE, toSvg(await capture()));
