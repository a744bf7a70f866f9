import { ApiError } from "@zq/client";
import { type DragEvent, type HTMLAttributes, type ReactNode, useRef, useState } from "react";
import { formatBytes } from "../language/format.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { FormDialog, showDialog } from "../ui/dialog.js";
import { reportDone, reportError } from "../ui/toasts.js";

export interface Upload {
  /** The hidden file input, to be rendered anywhere. */
  input: ReactNode;
  choose(): void;
  /** Props for an element that takes dropped files. */
  dropZone: HTMLAttributes<HTMLElement> & { "data-dropping"?: boolean };
  busy: boolean;
}

/** Uploads to a folder of the workspace. A file that exists is only replaced after the user has agreed. */
export function useUpload(folder: string, onUploaded: (path: string) => void): Upload {
  const { client, identity } = useAccount();
  const input = useRef<HTMLInputElement>(null);
  const [running, setRunning] = useState(0);
  const [dropping, setDropping] = useState(false);

  const put = async (file: File, overwrite: boolean): Promise<void> => {
    const { maxUploadBytes: limit } = identity.server;
    const { name, size } = file;
    if (size > limit)
      throw new Error(
        t("{name} is over this server's limit of {limit}. Compress it or split it.", {
          name,
          limit: formatBytes(limit),
        }),
      );
    onUploaded((await client.files.upload(folder ? `${folder}/${name}` : name, file, { overwrite })).path);
    reportDone(t("Uploaded {name}", { name }));
  };
  const upload = async (files: File[]): Promise<void> => {
    const existing: File[] = [];
    setRunning((count) => count + 1);
    for (const file of files) {
      await put(file, false).catch((error: unknown) =>
        error instanceof ApiError && error.code === "file_exists" ? existing.push(file) : reportError(error),
      );
    }
    setRunning((count) => count - 1);
    if (existing.length === 0) return;
    const replace = async (): Promise<void> => {
      for (const file of existing) await put(file, true);
    };
    const description = t("Already in this folder: {names}", { names: existing.map(({ name }) => name).join(", ") });
    showDialog(
      <FormDialog
        danger
        title={t("Replace with the upload?")}
        description={description}
        action={t("Replace")}
        onSubmit={replace}
      />,
    );
  };
  const whileDragging =
    (over: boolean) =>
    (event: DragEvent): void => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      setDropping(over);
      if (event.type === "drop") void upload([...event.dataTransfer.files]);
    };

  return {
    busy: running > 0,
    choose: () => input.current?.click(),
    dropZone: {
      onDragOver: whileDragging(true),
      onDragLeave: whileDragging(false),
      onDrop: whileDragging(false),
      "data-dropping": dropping || undefined,
    },
    input: (
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void upload([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    ),
  };
}
