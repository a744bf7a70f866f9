import { ApiError, type Client } from "@zq/client";
import type { TranscriptItem } from "@zq/core/protocol";
import { t } from "../language/text.js";
import type { MessageDraft } from "../storage/drafts.js";
import { FormDialog, showDialog } from "../ui/dialog.js";
import type { Fields } from "../ui/form.js";
import { Notice } from "../ui/notice.js";
import { Badge } from "../ui/section.js";
import { reportError } from "../ui/toasts.js";

/** Shows what undoing the last turn would do. Its message goes back into the draft. */
export async function offerUndo(
  client: Client,
  draft: MessageDraft,
  items: readonly TranscriptItem[],
  again = false,
): Promise<void> {
  const { sessionId } = draft;
  const { id, text, toSeq, files, saved, warnings } = await client.sessions.previewUndo(sessionId);
  const undo = async (fields: Fields): Promise<void> => {
    try {
      const done = await client.sessions.undo(sessionId, { id, toSeq, force: Boolean(fields("force")) });
      const parts = items.flatMap((item) => (item.type === "user" && item.seq > toSeq && item.parts) || []);
      draft.restore({ text, parts });
      for (const warning of done.warnings) if (!warnings.includes(warning)) reportError(new Error(warning));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale_undo")) throw error;
      await offerUndo(client, draft, items, true);
    }
  };
  const conflictsFirst = files.toSorted((a, b) => Number(b.conflict) - Number(a.conflict));
  const description =
    files.length > 0
      ? t("The conversation and these files go back to how they were.")
      : t("The conversation goes back one turn. No file changes.");
  showDialog(
    <FormDialog title={t("Undo the last turn?")} description={description} action={t("Undo")} onSubmit={undo}>
      {again && <Notice level="warning" text={t("Something changed after the last preview, so nothing was undone.")} />}
      <p className="quoted">{text}</p>
      {files.length > 0 && (
        <ul className="rows compact scrolling">
          {conflictsFirst.map(({ path, action, conflict }) => (
            <li key={path} className="row">
              <code className="grow">{path}</code>
              {conflict && <Badge tone="warn">{t("Conflict")}</Badge>}
              <Badge tone={action === "delete" ? "bad" : "neutral"}>
                {action === "delete" ? t("Delete") : t("Restore")}
              </Badge>
            </li>
          ))}
        </ul>
      )}
      {files.some((file) => file.conflict) && (
        <label className="option">
          <input type="checkbox" name="force" />
          {t("Also undo the conflicts, which are otherwise kept")}
        </label>
      )}
      {Boolean(saved) && <p className="muted">{t("What it replaces is kept for 30 days, under Files, Recover.")}</p>}
      {warnings.map((warning) => (
        <Notice key={warning} level="warning" text={warning} />
      ))}
    </FormDialog>,
  );
}
