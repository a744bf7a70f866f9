import { Dialog } from "@base-ui/react/dialog";
import { Menu as MenuIcon, X } from "lucide-react";
import { createContext, type ReactNode, Suspense, useContext, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { t } from "../language/text.js";
import { ProfileMenu } from "../profiles/profile-menu.js";
import { IconButton } from "../ui/button.js";
import { DialogHost, useDialogIsOpen } from "../ui/dialog.js";
import { ErrorBoundary } from "../ui/error-boundary.js";
import { Loading } from "../ui/states.js";
import { useMedia } from "../ui/use-media.js";

const FrameContext = createContext<{ waiting: number; openDrawer?(): void }>({ waiting: 0 });

interface FrameProps {
  sidebar: ReactNode;
  /** How many requests wait for an answer. */
  waiting?: number;
  banner?: ReactNode;
  children: ReactNode;
}

/** The sidebar beside the page, or in a drawer where the window is narrow. */
export function Frame({ sidebar, waiting = 0, banner, children }: FrameProps): ReactNode {
  const narrow = useMedia("(max-width: 820px)");
  const [drawer, setDrawer] = useState(false);
  const [path] = useLocation();
  if (useDialogIsOpen() && drawer) setDrawer(false);

  const side = (
    <>
      <div className="brand">
        <img src="/icon.svg" alt="" width={24} height={24} />
        <span className="grow">zqagent</span>
        {narrow && <IconButton icon={X} label={t("Close")} onClick={() => setDrawer(false)} />}
      </div>
      {sidebar}
      <ProfileMenu />
    </>
  );
  return (
    <FrameContext value={{ waiting, openDrawer: narrow ? () => setDrawer(true) : undefined }}>
      <div className="frame">
        <a className="skip button primary" href="#main">
          {t("Skip to content")}
        </a>
        {narrow ? (
          <Dialog.Root open={drawer} onOpenChange={setDrawer}>
            <Dialog.Portal>
              <Dialog.Backdrop className="backdrop" />
              <Dialog.Popup
                className="sidebar drawer"
                aria-label={t("Menu")}
                onClick={({ target }) => (target as Element).closest("a") && setDrawer(false)}
              >
                {side}
              </Dialog.Popup>
            </Dialog.Portal>
          </Dialog.Root>
        ) : (
          <aside className="sidebar">{side}</aside>
        )}
        <main id="main" tabIndex={-1}>
          <div role="status">{banner}</div>
          <ErrorBoundary key={path.split("/")[1]}>
            <Suspense fallback={<Loading />}>{children}</Suspense>
          </ErrorBoundary>
        </main>
      </div>
      <DialogHost />
    </FrameContext>
  );
}

/** The bar at the top of a page. It also names the browser's tab. */
export function PageHeader({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  const { waiting, openDrawer } = useContext(FrameContext);
  useEffect(() => {
    document.title = `${waiting ? `(${waiting}) ` : ""}${title} · zqagent`;
    return () => {
      document.title = "zqagent";
    };
  }, [title, waiting]);
  return (
    <header className="page-header">
      {openDrawer && (
        <IconButton
          icon={MenuIcon}
          label={waiting ? t("Menu, {count} waiting", { count: waiting }) : t("Menu")}
          onClick={openDrawer}
        >
          {waiting > 0 && <span className="count">{waiting}</span>}
        </IconButton>
      )}
      <h1 className="clip grow">{title}</h1>
      {children}
    </header>
  );
}

export function PageBody({ wide, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="page-body">
      <div className={wide ? "column wide" : "column"}>{children}</div>
    </div>
  );
}
