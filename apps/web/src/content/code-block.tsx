import { type ReactNode, useMemo } from "react";
import { SugarHigh, tokenize } from "sugar-high/core";
import { lang, languages } from "sugar-high/lang";
import { CopyButton } from "../ui/copy-button.js";
import { Scroller } from "../ui/scroller.js";
import { DiffView } from "./diff-view.js";
import { positioned } from "./positioned.js";

const MAX_COLOURED_LENGTH = 30_000;
const COLOURED = new Set(["keyword", "string", "class", "comment", "entity"]);

export function CodeBlock({ code, language = "" }: { code: string; language?: string }): ReactNode {
  const id = lang(language);
  const coloured = useMemo(() => colour(code, id), [code, id]);
  return (
    <div className="code-block">
      <div className="code-head">
        <span className="clip grow">{language}</span>
        <CopyButton text={code} />
      </div>
      {id === "diff" ? (
        <DiffView diff={code} />
      ) : (
        <Scroller>
          <pre>{coloured}</pre>
        </Scroller>
      )}
    </div>
  );
}

function colour(code: string, id: string | undefined): ReactNode {
  const language = languages.find((one) => one.id === id);
  if (!language || id === "plaintext" || code.length > MAX_COLOURED_LENGTH) return code;
  return positioned(tokenize(code, language.config), ([type, text]) => {
    const name = SugarHigh.TokenTypes[type] ?? "";
    return COLOURED.has(name) ? <span className={`token-${name}`}>{text}</span> : text;
  });
}
