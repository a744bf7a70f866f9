import { parse, TomlError } from "smol-toml";
import type { FileError } from "../errors/file-error.js";

export function tomlError(text: string): FileError | undefined {
  try {
    parse(text, { integersAsBigInt: true });
    return undefined;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (error.message.includes("excessively nested")) throw new RangeError(error.message);
    const [cause = ""] = error.message.split("\n", 1);
    return { line: error.line, column: error.column, message: cause.replace("Invalid TOML document: ", "") };
  }
}
