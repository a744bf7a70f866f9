import type { Client } from "@zq/client";
import { formatMoment } from "../language/format.js";
import { t } from "../language/text.js";
import { FormDialog, showDialog } from "../ui/dialog.js";
import type { Fields } from "../ui/form.js";
import { reportDone } from "../ui/toasts.js";

const MAX_SHOWN_PATHS = 5;

/** Offers the files that undos have replaced. */
export async function offerRecovery(client: Client, onRecovered: () => void): Promise<void> {
  const { recoverable } = await client.files.recoverable();
  if (recoverable.length === 0) return reportDone(t("No undo has replaced a file in the last 30 days."));
  const recover = async (fields: Fields): Promise<void> => {
    const { files } = await client.files.recover(fields("id"));
    reportDone(t("Recovered {names}", { names: named(files.map(({ recoveredAs }) => recoveredAs)) }));
    onRecovered();
  };
  showDialog(
    <FormDialog
      title={t("Recover files")}
      description={t("These were replaced by an undo. Where a name is taken, the copy goes beside it.")}
      action={t("Recover")}
      onSubmit={recover}
    >
      {recoverable.map(({ id, text, savedAt, paths }, index) => (
        <label key={id} className="option">
          <input type="radio" name="id" value={id} defaultChecked={index === 0} />
          <span>
            <code>{named(paths)}</code>
            <br />
            <span className="muted">
              {formatMoment(savedAt)} · {text.slice(0, 80)}
            </span>
          </span>
        </label>
      ))}
    </FormDialog>,
  );
}

function named(paths: string[]): string {
  return paths.slice(0, MAX_SHOWN_PATHS).join(", ") + (paths.length > MAX_SHOWN_PATHS ? `, … (${paths.length})` : "");
}
