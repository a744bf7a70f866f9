import { Bell, BellOff, BellRing } from "lucide-react";
import { type ReactNode, useState } from "react";
import { desktop } from "../desktop.js";
import { t } from "../language/text.js";
import { Button } from "../ui/button.js";

/** Browsers only ask for the permission after a click. */
export function NotifyButton(): ReactNode {
  const [permission, setPermission] = useState(window.Notification?.permission);
  if (desktop() || !permission) return null;
  if (permission === "default") {
    return (
      <Button icon={Bell} onClick={async () => setPermission(await Notification.requestPermission())}>
        {t("Notify me")}
      </Button>
    );
  }
  return (
    <small className="with-icon">
      {permission === "granted" ? <BellRing /> : <BellOff />}
      {permission === "granted" ? t("Notifications are on") : t("Notifications are blocked")}
    </small>
  );
}
