import { ArrowUp, Paperclip, Square } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { useUpload } from "../files/use-upload.js";
import { formatNumber } from "../language/format.js";
import { t } from "../language/text.js";
import type { Stored } from "../storage/stored.js";
import { useValue } from "../storage/value.js";
import { IconButton } from "../ui/button.js";
import { isSendKey, isTextField } from "../ui/keys.js";
import { ErrorLine } from "../ui/states.js";
import { useAction } from "../ui/use-action.js";
import { Switches, type SwitchesProps } from "./switches.js";

/** The engine's own limit. */
const MAX_MESSAGE_LENGTH = 2_000_000;

interface ComposerProps extends SwitchesProps {
  draft: Stored<string>;
  placeholder: string;
  /** The text leaves the draft once this has returned or resolved. */
  onSend(text: string): void | Promise<void>;
  onStop?(): unknown;
}

export function Composer({ draft, placeholder, onSend, onStop, ...switches }: ComposerProps): ReactNode {
  const text = useValue(draft);
  const field = useRef<HTMLTextAreaElement>(null);
  const { run, busy, error } = useAction();
  const upload = useUpload("", (path) => draft.set(`${draft.get()} \`${path}\` `.trimStart()));

  // The height follows the text.
  useLayoutEffect(() => {
    const { current } = field;
    if (!current) return;
    current.style.height = "auto";
    current.style.height = `${current.scrollHeight}px`;
  }, [text]);
  useEffect(() => {
    const taken = isTextField(document.activeElement) || document.activeElement?.closest(".request");
    if (!taken && !matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }, []);

  const send = async (): Promise<void> => {
    if (!text.trim()) return;
    if (text.length > MAX_MESSAGE_LENGTH) {
      throw new Error(
        t("A message can have {limit} characters. Attach the text as a file.", {
          limit: formatNumber(MAX_MESSAGE_LENGTH),
        }),
      );
    }
    const sending = onSend(text.trim());
    if (sending) await sending;
    draft.set(draft.get().replace(text, ""));
  };

  return (
    <>
      <ErrorLine error={error} />
      <div className="composer" {...upload.dropZone}>
        <textarea
          ref={field}
          id="composer"
          rows={1}
          aria-label={t("Message")}
          placeholder={placeholder}
          value={text}
          onChange={(event) => draft.set(event.target.value)}
          onKeyDown={(event) => {
            if (!isSendKey(event)) return;
            event.preventDefault();
            void run(send);
          }}
        />
        <div className="composer-bar">
          {upload.input}
          <IconButton icon={Paperclip} label={t("Attach files")} busy={upload.busy} onClick={upload.choose} />
          <Switches {...switches} />
          {onStop && (
            <IconButton look="plain" className="round stop" icon={Square} label={t("Stop")} onClick={onStop} />
          )}
          {(!onStop || text.trim()) && (
            <IconButton
              look="primary"
              className="round"
              icon={ArrowUp}
              label={t("Send")}
              busy={busy}
              disabled={!text.trim()}
              onClick={() => run(send)}
            />
          )}
        </div>
      </div>
    </>
  );
}
