import type { ComponentType, ReactNode } from "react";
import { Redirect } from "wouter";
import { type Phrase, t } from "../language/text.js";
import { PageBody, PageHeader } from "../layout/frame.js";
import { NavLink } from "../layout/nav-link.js";
import { useAccount } from "../profiles/account.js";
import { AgentSettings } from "./agent-settings.js";
import { GeneralSettings } from "./general-settings.js";
import { McpSettings } from "./mcp-settings.js";
import { ModelSettings } from "./model-settings.js";
import { ToolSettings } from "./tool-settings.js";
import { UsageSettings } from "./usage-settings.js";

const TABS: [id: string, label: Phrase, view: ComponentType][] = [
  ["general", "General", GeneralSettings],
  ["model", "Model", ModelSettings],
  ["agents", "Agents", AgentSettings],
  ["tools", "Tools", ToolSettings],
  ["mcp", "MCP", McpSettings],
  ["usage", "Usage", UsageSettings],
];

export function SettingsPage({ tab }: { tab: string | undefined }): ReactNode {
  const tabs = useAccount().identity.role === "admin" ? TABS.slice(0, 1) : TABS;
  const View = tabs.find(([id]) => id === tab)?.[2];
  if (!View) return <Redirect replace to="/settings/general" />;
  return (
    <>
      <PageHeader title={t("Settings")} />
      <PageBody>
        {tabs.length > 1 && (
          <nav className="tabs" aria-label={t("Settings")}>
            {tabs.map(([id, label]) => (
              <NavLink key={id} href={`/settings/${id}`} className="tab">
                {t(label)}
              </NavLink>
            ))}
          </nav>
        )}
        <View />
      </PageBody>
    </>
  );
}
