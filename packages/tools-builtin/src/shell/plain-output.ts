import { stripVTControlCharacters } from "node:util";

const ESCAPE = "\u001b";
/** Moves the cursor to the first column, which spinners use to redraw a line. It is never data, so it counts twice. */
const TO_FIRST_COLUMN = new RegExp(`${ESCAPE}\\[[01]?G`, "g");

/** Output without colour codes, and with only the last frame of each line that was redrawn. CRLF stays. */
export function plainOutput(text: string): string {
  const plain = text.includes(ESCAPE) ? stripVTControlCharacters(text.replace(TO_FIRST_COLUMN, "\r\r")) : text;
  return plain.includes("\r") ? plain.split("\n").map(lastFrame).join("\n") : plain;
}

function lastFrame(line: string): string {
  const ending = line.endsWith("\r") ? "\r" : "";
  const frames = line.slice(0, line.length - ending.length).split("\r");
  // A single one is more likely data, such as a value from a CRLF file, and the text before it must not vanish.
  if (frames.length <= 2) return line;
  return (frames.findLast((frame) => frame.trim()) ?? "") + ending;
}
