import type { McpServerConfig, McpServerInfo } from "@zq/client";
import { Plug, Plus, RotateCw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { type Phrase, t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { Button } from "../ui/button.js";
import { confirmDelete, FormDialog, showDialog } from "../ui/dialog.js";
import { type Fields, SelectField, TextArea, TextField, Toggle } from "../ui/form.js";
import { MenuItem, MoreMenu } from "../ui/menu.js";
import { Badge, Row, Section, type Tone } from "../ui/section.js";
import { Empty, Loaded } from "../ui/states.js";
import { reportError } from "../ui/toasts.js";
import { commandWords, namedValues } from "./mcp-input.js";
import { requireUnused } from "./require-unused.js";
import { TrustNotice } from "./trust-notice.js";

const STATUSES: Record<McpServerInfo["status"], [Phrase, Tone]> = {
  idle: ["Connects when needed", "neutral"],
  connecting: ["Connecting", "neutral"],
  connected: ["Connected", "good"],
  failed: ["Failed", "bad"],
  disabled: ["Off", "neutral"],
  untrusted: ["Not trusted", "warn"],
};

export function McpSettings(): ReactNode {
  const { client, identity } = useAccount();
  const list = useSWR("mcp", () => client.mcp.list(), {
    refreshInterval: (data) => (data?.servers.some(({ status }) => status === "connecting") ? 1000 : 0),
  });
  const reload = (): unknown => list.mutate();
  const save = (fields: Fields): unknown =>
    client.mcp.set(requireUnused(fields("name"), list.data?.servers), configOf(fields)).then(reload);
  const dialog = (
    <FormDialog title={t("Add MCP server")} action={t("Add and connect")} onSubmit={save}>
      <ServerFields processes={identity.server.processes} />
    </FormDialog>
  );
  const add = (
    <Button icon={Plus} onClick={() => showDialog(dialog)}>
      {t("Add MCP server")}
    </Button>
  );
  const row = ({ name, status, target, error, tools, enabled }: McpServerInfo): ReactNode => (
    <Row
      key={name}
      title={name}
      badges={<Badge tone={STATUSES[status][1]}>{t(STATUSES[status][0])}</Badge>}
      detail={
        <span className="stack">
          <code>{target}</code>
          {error ? <span className="bad">{error}</span> : <span className="clamp">{tools.join(", ")}</span>}
        </span>
      }
    >
      <MoreMenu label={t("Actions for {name}", { name })}>
        <MenuItem icon={RotateCw} onClick={() => client.mcp.refresh(name).then(reload, reportError)}>
          {t("Reconnect")}
        </MenuItem>
        <MenuItem
          icon={Trash2}
          danger
          onClick={() => confirmDelete(name, t("This cannot be undone."), () => client.mcp.delete(name).then(reload))}
        >
          {t("Delete")}
        </MenuItem>
      </MoreMenu>
      <Toggle label={name} on={enabled} onChange={(on) => client.mcp.setEnabled(name, on).then(reload, reportError)} />
    </Row>
  );
  return (
    <Section title={t("MCP servers")} text={t("They give the agent more tools.")} action={add}>
      <TrustNotice />
      <Loaded from={list}>
        {({ servers }) =>
          servers.length > 0 ? (
            <ul className="rows">{servers.map(row)}</ul>
          ) : (
            <Empty
              icon={Plug}
              title={t("No MCP servers yet")}
              text={t("Add one by its URL or by the command that starts it.")}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

function ServerFields({ processes }: { processes: boolean }): ReactNode {
  const [transport, setTransport] = useState("http");
  const hint = t("One a line. The values are never shown again.");
  return (
    <>
      <TextField name="name" label={t("Name")} required placeholder="docs" />
      {processes && (
        <SelectField
          label={t("Reached by")}
          value={transport}
          onChange={(event) => setTransport(event.target.value)}
          options={[
            ["http", t("A URL")],
            ["stdio", t("A command")],
          ]}
        />
      )}
      {transport === "http" ? (
        <>
          <TextField key="url" name="url" label="URL" required inputMode="url" placeholder="https://example.com/mcp" />
          <TextArea
            key="headers"
            name="values"
            className="mono"
            label={t("Headers")}
            placeholder="Authorization: Bearer …"
            hint={hint}
          />
        </>
      ) : (
        <>
          <TextField
            key="command"
            name="command"
            className="mono"
            label={t("Command")}
            required
            placeholder="node server.js"
          />
          <TextArea
            key="env"
            name="values"
            className="mono"
            label={t("Environment")}
            placeholder="TOKEN=…"
            hint={hint}
          />
        </>
      )}
    </>
  );
}

function configOf(fields: Fields): McpServerConfig {
  const values = namedValues(fields("values"));
  if (fields("url")) return { url: fields("url"), headers: values };
  const [command = "", ...args] = commandWords(fields("command"));
  return { command, args, env: values };
}
