import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../language/text.js";
import { IconButton } from "./button.js";
import { reportError } from "./toasts.js";

export function CopyButton({ text }: { text: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const confirm = (): void => {
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  return (
    <IconButton
      className="small"
      icon={copied ? Check : Copy}
      label={copied ? t("Copied") : t("Copy")}
      onClick={() => copy(text).then(confirm, reportError)}
    />
  );
}

async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page served without TLS has only the older way.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!done) throw new Error(t("This browser refused to copy. Select the text and copy it yourself."));
}
