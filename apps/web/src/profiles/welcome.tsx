import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { language, t } from "../language/text.js";
import { preferences } from "../storage/preferences.js";
import { Button } from "../ui/button.js";
import { Form } from "../ui/form.js";
import { ErrorLine } from "../ui/states.js";
import { useAction } from "../ui/use-action.js";
import { checkAndSave, ProfileFields } from "./profile-form.js";
import { chooseProfile } from "./profiles.js";

/** The first connection. The URL stays as it is, so a link to a session leads there afterwards. */
export function Welcome(): ReactNode {
  const { run, busy, error } = useAction();
  const other = language() === "en" ? "zh" : "en";
  return (
    <main className="gate">
      <div className="gate-card">
        <img src="/icon.svg" alt="" width={44} height={44} />
        <div className="stack">
          <h1>{t("Connect to zqagent")}</h1>
          <p className="muted">{t("Give the agent a job, approve its steps and take the result.")}</p>
        </div>
        <Form onSubmit={(fields) => run(async () => chooseProfile(await checkAndSave(fields)))}>
          <ProfileFields />
          <ErrorLine error={error} />
          <Button type="submit" look="primary" className="large" busy={busy}>
            {t("Connect")}
          </Button>
        </Form>
      </div>
      <Button
        look="quiet"
        icon={Languages}
        lang={other}
        onClick={() => preferences.set({ ...preferences.get(), language: other })}
      >
        {other === "zh" ? "中文" : "English"}
      </Button>
    </main>
  );
}
