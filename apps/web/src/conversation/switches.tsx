import type { Mode, SessionChanges } from "@zq/client";
import {
  Bot,
  Cpu,
  Fence,
  type LucideIcon,
  Map as MapIcon,
  MessagesSquare,
  Pencil,
  ShieldCheck,
  Zap,
} from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import useSWR from "swr";
import { type Phrase, t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { Button } from "../ui/button.js";
import { FormDialog, showDialog } from "../ui/dialog.js";
import { TextField } from "../ui/form.js";
import { Dropdown, MenuChoices, MenuItem, MenuLine } from "../ui/menu.js";

const MODES: Record<Mode, { label: Phrase; hint: Phrase; icon: LucideIcon }> = {
  discuss: { label: "Discuss", hint: "Reads and answers. Changes nothing.", icon: MessagesSquare },
  plan: { label: "Plan", hint: "Proposes a plan before it changes anything.", icon: MapIcon },
  interactive: { label: "Ask first", hint: "Asks before it edits a file or runs a command.", icon: ShieldCheck },
  guarded: { label: "Guarded", hint: "Edits and runs in the sandbox without asking. Asks for the rest.", icon: Fence },
  auto: { label: "Auto", hint: "Edits and runs without asking.", icon: Zap },
};

export interface SwitchesProps {
  settings: SessionChanges;
  onChange(changes: SessionChanges): unknown;
}

/** The mode, agent and model of a session. */
export function Switches({ settings, onChange }: SwitchesProps): ReactNode {
  const { client } = useAccount();
  const agents = useSWR("agents", () => client.agents.list()).data?.agents ?? [];
  const connected = useSWR("model", () => client.model.get()).data?.model;
  const { mode = "interactive" } = settings;
  const agent = settings.agent || agents[0]?.name || t("Default");
  const model = settings.model || connected || t("No model");
  const modes = (Object.keys(MODES) as Mode[]).map((value) => ({
    value,
    label: t(MODES[value].label),
    hint: t(MODES[value].hint),
  }));

  return (
    <div className="switches grow">
      <Dropdown trigger={trigger(t("Mode"), t(MODES[mode].label), MODES[mode].icon, `mode-${mode}`)}>
        <MenuChoices value={mode} choices={modes} onChange={(value) => onChange({ mode: value })} />
      </Dropdown>
      <Dropdown trigger={trigger(t("Agent"), agent, Bot, "agent-switch")}>
        <MenuChoices
          value={agent}
          choices={agents.map(({ name, description }) => ({ value: name, label: name, hint: description }))}
          onChange={(value) => onChange({ agent: value })}
        />
      </Dropdown>
      <Dropdown trigger={trigger(t("Model"), model, Cpu, "model-switch")}>
        <Models chosen={settings.model ?? ""} connected={connected} onChange={(value) => onChange({ model: value })} />
      </Dropdown>
    </div>
  );
}

function trigger(name: string, value: string, icon: LucideIcon, className: string): ReactElement {
  return (
    <Button look="quiet" className={className} icon={icon} aria-label={`${name}: ${value}`} title={name}>
      <span className="clip">{value}</span>
    </Button>
  );
}

/** Mounted with its menu, so the vendor is only asked for its models when someone wants to see them. */
function Models({
  chosen,
  connected,
  onChange,
}: {
  chosen: string;
  connected?: string;
  onChange(model: string): unknown;
}): ReactNode {
  const { client } = useAccount();
  const listed = useSWR("models", () => client.model.list(), { revalidateOnFocus: false }).data?.models ?? [];
  const others = [...new Set([chosen, ...listed])].filter((id) => id && id !== connected);
  const type = (): void =>
    showDialog(
      <FormDialog
        title={t("Another model")}
        action={t("Use this model")}
        onSubmit={(fields) => onChange(fields("model"))}
      >
        <TextField name="model" label={t("Model")} required maxLength={200} defaultValue={chosen} />
      </FormDialog>,
    );
  return (
    <>
      <MenuChoices
        value={chosen === connected ? "" : chosen}
        choices={[
          { value: "", label: connected ?? t("No model"), hint: t("Default") },
          ...others.map((id) => ({ value: id, label: id })),
        ]}
        onChange={onChange}
      />
      <MenuLine />
      <MenuItem icon={Pencil} onClick={type}>
        {t("Another model")}
      </MenuItem>
    </>
  );
}
