import { ChevronsUpDown, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../language/text.js";
import { Dropdown, MenuChoices, MenuItem, MenuLine } from "../ui/menu.js";
import { showProfileDialog, switchProfile } from "./profile-form.js";
import { useProfiles } from "./profiles.js";

export function ProfileMenu(): ReactNode {
  const { profiles, current } = useProfiles();
  if (!current) return null;
  const trigger = (
    <button type="button" className="profile-button">
      <span className="for-readers">{t("Profile:")}</span>
      <span className="avatar" aria-hidden>
        {[...current.name][0]?.toUpperCase()}
      </span>
      <span className="stack grow">
        <strong className="clip">{current.name}</strong>
        <small className="clip">{host(current.url)}</small>
      </span>
      <ChevronsUpDown />
    </button>
  );
  return (
    <Dropdown trigger={trigger}>
      <MenuChoices
        value={current.id}
        choices={profiles.map(({ id, name, url }) => ({ value: id, label: name, hint: host(url) }))}
        onChange={switchProfile}
      />
      <MenuLine />
      <MenuItem icon={Plus} onClick={() => showProfileDialog()}>
        {t("Add profile")}
      </MenuItem>
    </Dropdown>
  );
}

function host(url: string): string {
  return url.replace(/^https?:\/\//, "");
}
