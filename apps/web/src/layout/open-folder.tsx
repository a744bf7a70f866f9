import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { desktop } from "../desktop.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { LOCAL_ID } from "../profiles/profiles.js";
import { Button } from "../ui/button.js";

/** The folder that the desktop app's engine works in. */
export function OpenFolder(): ReactNode {
  const shell = desktop();
  if (useAccount().profile.id !== LOCAL_ID || !shell) return null;
  return (
    <section className="open-folder" aria-label={t("Workspace")}>
      <div className="stack" title={shell.workspace}>
        <strong className="clip">{shell.workspace.split(/[\\/]/).findLast(Boolean)}</strong>
        <small className="clip">{shell.workspace}</small>
      </div>
      <Button icon={FolderOpen} onClick={() => shell.openFolder()}>
        {t("Open folder")}
      </Button>
    </section>
  );
}
