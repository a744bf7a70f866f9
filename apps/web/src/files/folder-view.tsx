import type { FileEntry, FolderListing } from "@zq/client";
import { Download, File, FileSymlink, Folder, FolderOpen, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { formatBytes, formatNumber, formatWhen } from "../language/format.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { Button, IconButton } from "../ui/button.js";
import { confirmDelete } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { Empty } from "../ui/states.js";
import { reportError } from "../ui/toasts.js";
import { download } from "./download.js";
import { filesPath } from "./paths.js";

const ROWS_AT_ONCE = 300;

export function FolderView({ listing, onChanged }: { listing: FolderListing; onChanged(): unknown }): ReactNode {
  const { entries, truncated } = listing;
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  if (entries.length === 0) {
    return (
      <Empty
        icon={FolderOpen}
        title={t("This folder is empty")}
        text={t("Drop files here for the agent to work on. What it makes appears here too.")}
      />
    );
  }
  return (
    <>
      <ul className="rows compact">
        {entries.slice(0, limit).map((entry) => (
          <FileRow key={entry.path} entry={entry} onChanged={onChanged} />
        ))}
      </ul>
      {entries.length > limit && <Button onClick={() => setLimit(limit + ROWS_AT_ONCE)}>{t("Show more")}</Button>}
      {truncated && (
        <Notice
          level="info"
          text={t("Only the first {count} entries are listed.", { count: formatNumber(entries.length) })}
        />
      )}
    </>
  );
}

function FileRow({ entry, onChanged }: { entry: FileEntry; onChanged(): unknown }): ReactNode {
  const { client } = useAccount();
  const { name, path, kind, size, modifiedAt } = entry;
  const isFolder = kind === "directory";
  const Icon = isFolder ? Folder : kind === "link" ? FileSymlink : File;
  const remove = (): void =>
    confirmDelete(name, t("This cannot be undone."), () => client.files.delete(path).then(onChanged));
  return (
    <li className="row file-row">
      <Link href={filesPath(path, isFolder ? "folder" : "file")} className="grow">
        <Icon className={isFolder ? "good" : "muted"} />
        <span className="clip">{name}</span>
      </Link>
      <small>{!isFolder && formatBytes(size)}</small>
      <small className="wide-only">{formatWhen(modifiedAt)}</small>
      <span className="file-actions">
        {!isFolder && (
          <IconButton
            icon={Download}
            label={t("Download {name}", { name })}
            onClick={() => download(client, path).catch(reportError)}
          />
        )}
        <IconButton icon={Trash2} label={t("Delete {name}", { name })} onClick={remove} />
      </span>
    </li>
  );
}
