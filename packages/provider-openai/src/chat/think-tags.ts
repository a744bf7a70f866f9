const OPEN = "<think>";
const CLOSE = "</think>";

export interface TextParts {
  content: string;
  reasoning: string;
  /** What was passed on as content before this has turned out to be reasoning. */
  wasReasoning?: boolean;
}

/** Splits a leading `<think>` block from streamed text, wherever the chunks are cut. */
export class ThinkTags {
  /** `unopened` is text that a lone closing tag may yet turn into reasoning. */
  #phase: "start" | "thinking" | "unopened" | "gap" | "answer" = "start";
  #held = "";

  /** The reasoning comes in a field of its own, so the text is only text. */
  turnOff(): void {
    if (this.#phase === "start" || this.#phase === "unopened") this.#phase = "answer";
  }

  push(more: string): TextParts {
    let text = this.#held + more;
    const parts: TextParts = { content: "", reasoning: "" };
    this.#held = "";
    if (this.#phase === "start") {
      const trimmed = text.trimStart();
      const tag = [OPEN, CLOSE].find((candidate) => trimmed.startsWith(candidate));
      if (!tag && text.length < 64 && (OPEN.startsWith(trimmed) || CLOSE.startsWith(trimmed))) {
        this.#held = text;
        return parts;
      }
      this.#phase = tag === OPEN ? "thinking" : tag ? "gap" : "unopened";
      if (tag) text = trimmed.slice(tag.length);
    }
    if (this.#phase === "thinking" || this.#phase === "unopened") text = this.#untilClose(text, parts);
    if (this.#phase === "gap") {
      text = text.trimStart();
      if (text) this.#phase = "answer";
    }
    parts.content += text;
    return parts;
  }

  flush(): TextParts {
    const held = this.#held;
    return this.#phase === "thinking" ? { content: "", reasoning: held } : { content: held, reasoning: "" };
  }

  /** Takes the text up to the closing tag, and returns the rest. */
  #untilClose(text: string, parts: TextParts): string {
    const opened = this.#phase === "thinking";
    // A lone tag counts only at the start of a line, and not after an opening one: an answer may be about such tags.
    const tag = opened ? CLOSE : `\n${CLOSE}`;
    const at = text.indexOf(tag);
    if (!opened && text.slice(0, at === -1 ? undefined : at).includes(OPEN)) {
      this.#phase = "answer";
      return text;
    }
    if (at !== -1) {
      Object.assign(parts, { reasoning: text.slice(0, at), wasReasoning: !opened });
      this.#phase = "gap";
      return text.slice(at + tag.length);
    }
    const end = text.length - Math.max(overlap(text, tag), opened ? 0 : overlap(text, OPEN));
    this.#held = text.slice(end);
    parts[opened ? "reasoning" : "content"] = text.slice(0, end);
    return "";
  }
}

/** How much of the tag's start the text ends with. */
function overlap(text: string, tag: string): number {
  let length = tag.length - 1;
  while (length > 0 && !text.endsWith(tag.slice(0, length))) length--;
  return length;
}
