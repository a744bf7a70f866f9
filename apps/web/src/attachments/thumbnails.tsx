import { FileText, ImageOff, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { saveAs } from "../files/download.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { IconButton } from "../ui/button.js";
import { Modal, showDialog } from "../ui/dialog.js";
import { reportError } from "../ui/toasts.js";
import { type Attachment, contentOf, idOf, isPlainImage } from "./attachment.js";

interface ThumbnailsProps {
  attachments: readonly Attachment[] | undefined;
  sessionId: string;
  onRemove?(attachment: Attachment): void;
}

/** A click shows an image at full size, and downloads a document. */
export function Thumbnails({ attachments = [], sessionId, onRemove }: ThumbnailsProps): ReactNode {
  const { client } = useAccount();
  if (attachments.length === 0) return null;
  const distinct = new Map(attachments.map((attachment) => [idOf(attachment), attachment]));
  return (
    <ul className="thumbnails" aria-label={t("Attachments")}>
      {[...distinct].map(([id, attachment]) => {
        const name = attachment.name ?? attachment.mimeType;
        const picture = <Picture attachment={attachment} sessionId={sessionId} />;
        const enlarge = (): void =>
          showDialog(
            <Modal title={name}>
              <div className="full-picture">{picture}</div>
            </Modal>,
          );
        const download = (): unknown =>
          contentOf(attachment, client, sessionId).then((content) => saveAs(content, name), reportError);
        return (
          <li key={id}>
            {isPlainImage(attachment.mimeType) ? (
              <button type="button" className="thumbnail" title={name} onClick={enlarge}>
                {picture}
              </button>
            ) : (
              <button
                type="button"
                className="thumbnail document"
                title={t("Download {name}", { name })}
                onClick={download}
              >
                <FileText />
                <span className="clip">{name}</span>
              </button>
            )}
            {onRemove && (
              <IconButton
                look="plain"
                icon={X}
                label={t("Remove {name}", { name })}
                onClick={() => onRemove(attachment)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Picture({ attachment, sessionId }: { attachment: Attachment; sessionId: string }): ReactNode {
  const { client } = useAccount();
  const [shown, setShown] = useState<{ url?: string; failed?: boolean }>({});
  const name = attachment.name ?? attachment.mimeType;

  // By its id, since the stored list makes new objects whenever it changes.
  useEffect(() => {
    const loading = contentOf(attachment, client, sessionId).then((content) =>
      URL.createObjectURL(new Blob([content], { type: attachment.mimeType })),
    );
    loading.then(
      (url) => setShown({ url }),
      () => setShown({ failed: true }),
    );
    return () => void loading.then(URL.revokeObjectURL, () => undefined);
  }, [idOf(attachment), client, sessionId]);

  if (shown.failed) return <ImageOff role="img" aria-label={t("{name} could not be shown", { name })} />;
  if (!shown.url) return <span className="for-readers">{name}</span>;
  return <img src={shown.url} alt={name} onError={() => setShown({ failed: true })} />;
}
