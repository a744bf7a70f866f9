import { ChevronRight, Download, History, Upload } from "lucide-react";
import { Fragment, type ReactNode, useEffect } from "react";
import useSWR from "swr";
import { Link, useSearchParams } from "wouter";
import { t } from "../language/text.js";
import { PageBody, PageHeader } from "../layout/frame.js";
import { useAccount } from "../profiles/account.js";
import { useTenant } from "../sessions/tenant.js";
import { useValue } from "../storage/value.js";
import { Button } from "../ui/button.js";
import { ErrorLine, Loaded } from "../ui/states.js";
import { reportError } from "../ui/toasts.js";
import { useAction } from "../ui/use-action.js";
import { download } from "./download.js";
import { FilePreview } from "./file-preview.js";
import { FolderView } from "./folder-view.js";
import { filesPath } from "./paths.js";
import { offerRecovery } from "./recover-dialog.js";
import { useUpload } from "./use-upload.js";

export function FilesPage(): ReactNode {
  const [query] = useSearchParams();
  const [file, folder] = [query.get("file"), query.get("folder") ?? ""];
  return file ? <FilePage key={file} path={file} /> : <FolderPage key={folder} path={folder} />;
}

function FolderPage({ path }: { path: string }): ReactNode {
  const { client } = useAccount();
  const listing = useSWR(["folder", path], () => client.files.list(path));
  const { mutate } = listing;
  const upload = useUpload(path, () => void mutate());
  const working = [...useValue(useTenant().index).sessions.values()].filter(
    ({ status }) => status === "running",
  ).length;
  // A turn that ends may have changed the folder.
  useEffect(() => void mutate(), [mutate, working]);
  return (
    <>
      <PageHeader title={t("Files")}>
        {upload.input}
        <Button icon={History} onClick={() => offerRecovery(client, () => void mutate()).catch(reportError)}>
          {t("Recover")}
        </Button>
        <Button look="primary" icon={Upload} busy={upload.busy} onClick={upload.choose}>
          {t("Upload")}
        </Button>
      </PageHeader>
      <div className="drop-zone" {...upload.dropZone}>
        <PageBody wide>
          <Breadcrumbs path={path} />
          <Loaded from={listing}>{(loaded) => <FolderView listing={loaded} onChanged={() => mutate()} />}</Loaded>
        </PageBody>
      </div>
    </>
  );
}

function FilePage({ path }: { path: string }): ReactNode {
  const { client } = useAccount();
  const { run, busy, error } = useAction();
  return (
    <>
      <PageHeader title={t("Files")}>
        <Button look="primary" icon={Download} busy={busy} onClick={() => run(() => download(client, path))}>
          {t("Download")}
        </Button>
      </PageHeader>
      <PageBody wide>
        <Breadcrumbs path={path} />
        <ErrorLine error={error} />
        <FilePreview path={path} />
      </PageBody>
    </>
  );
}

function Breadcrumbs({ path }: { path: string }): ReactNode {
  const names = path.split("/").filter(Boolean);
  const steps = [t("Workspace"), ...names].map((name, depth) => ({ name, to: names.slice(0, depth).join("/") }));
  return (
    <nav className="breadcrumbs" aria-label={t("Path")}>
      {steps.slice(0, -1).map(({ name, to }) => (
        <Fragment key={to}>
          <Link href={filesPath(to, "folder")}>{name}</Link>
          <ChevronRight />
        </Fragment>
      ))}
      <strong aria-current="page">{steps.at(-1)?.name}</strong>
    </nav>
  );
}
