import { FileQuestion } from "lucide-react";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { Redirect } from "wouter";
import { CodeBlock } from "../content/code-block.js";
import { Markdown } from "../content/markdown.js";
import { formatBytes } from "../language/format.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { Notice } from "../ui/notice.js";
import { Empty, Loaded } from "../ui/states.js";
import { loadPreview, MAX_TEXT_BYTES } from "./load-preview.js";
import { baseName, extensionOf, filesPath } from "./paths.js";

/** HTML is shown as its source, and an SVG as an image, where its scripts cannot run. */
export function FilePreview({ path }: { path: string }): ReactNode {
  const { client } = useAccount();
  const preview = useSWR(["preview", path], () => loadPreview(client, path));
  const [broken, setBroken] = useState(false);
  const extension = extensionOf(path);
  // A link in a message does not say whether it leads to a folder.
  if (preview.error?.code === "is_directory") return <Redirect replace to={filesPath(path, "folder")} />;
  return (
    <Loaded from={preview}>
      {(file) => {
        if (file.kind === "none" || broken) {
          return (
            <Empty
              icon={FileQuestion}
              title={t("No preview for this file")}
              text={t("Download it to open it on your device.")}
            />
          );
        }
        if (file.kind === "image")
          return <img className="image-preview" src={file.url} alt={baseName(path)} onError={() => setBroken(true)} />;
        if (!file.text) return <Empty icon={FileQuestion} title={t("This file is empty")} />;
        return (
          <>
            {file.cut && (
              <Notice
                level="info"
                text={t("This is the first {size}. Download the file for the rest.", {
                  size: formatBytes(MAX_TEXT_BYTES),
                })}
              />
            )}
            {extension === "md" ? (
              <div className="card document">
                <Markdown text={file.text} />
              </div>
            ) : (
              <CodeBlock code={file.text} language={extension} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
