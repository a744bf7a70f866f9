import { type KeyboardEvent, type ReactNode, type TextareaHTMLAttributes, useEffect, useState } from "react";
import useSWR from "swr";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { isComposing } from "../ui/keys.js";

const MAX_SHOWN = 50;
const LIST_ID = "command-menu";

interface CommandMenu {
  list: ReactNode;
  /** For the text field. */
  attributes: TextareaHTMLAttributes<HTMLTextAreaElement>;
  /** Whether the menu took the key. */
  onKeyDown(event: KeyboardEvent): boolean;
}

/** Offers the prompt commands while the text is a slash and the start of a name. */
export function useCommandMenu(text: string, setText: (text: string) => void): CommandMenu {
  const { client } = useAccount();
  const typed = /^\/([^\s/]*)$/.exec(text)?.[1]?.toLowerCase();
  const commands = useSWR(typed === undefined ? null : "commands", () => client.commands.list()).data?.commands ?? [];
  const [picked, setPicked] = useState({ text, index: 0 });
  const [closedAt, setClosedAt] = useState<string>();
  if (closedAt !== undefined && closedAt !== text) setClosedAt(undefined);

  const place = (name: string): number => name.toLowerCase().indexOf(typed ?? "");
  const matches = commands
    .filter(({ name }) => closedAt === undefined && place(name) >= 0)
    .sort((a, b) => place(a.name) - place(b.name))
    .slice(0, MAX_SHOWN);
  const index = picked.text === text ? picked.index : 0;
  const active = matches[index];
  const activeId = active && `${LIST_ID}-${index}`;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  const onKeyDown = (event: KeyboardEvent): boolean => {
    if (!active || isComposing(event) || event.shiftKey) return false;
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    // With nothing left to complete, Enter sends the message.
    const completes = event.key === "Tab" || (event.key === "Enter" && active.name.toLowerCase() !== typed);
    if (step !== undefined) setPicked({ text, index: (index + step) % matches.length });
    else if (completes) setText(`/${active.name} `);
    else if (event.key === "Escape") setClosedAt(text);
    else return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };

  const list = active && (
    <div id={LIST_ID} className="menu command-menu" role="listbox" aria-label={t("Commands")}>
      {matches.map(({ name, argumentHint, description }, at) => (
        <button
          key={name}
          id={`${LIST_ID}-${at}`}
          type="button"
          role="option"
          tabIndex={-1}
          className="menu-item"
          aria-selected={at === index}
          data-highlighted={at === index || undefined}
          // The text field keeps the focus.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setText(`/${name} `)}
        >
          <strong>/{name}</strong>
          <span>{[argumentHint, description].filter(Boolean).join(" · ")}</span>
        </button>
      ))}
    </div>
  );
  return { list, attributes: active ? { "aria-controls": LIST_ID, "aria-activedescendant": activeId } : {}, onKeyDown };
}
