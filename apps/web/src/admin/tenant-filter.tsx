import type { ReactNode } from "react";
import { t } from "../language/text.js";
import { SelectField } from "../ui/form.js";
import { useTenants } from "./use-tenants.js";

export function TenantFilter({
  value,
  onChange,
}: {
  value: string | undefined;
  onChange(id: string | undefined): void;
}): ReactNode {
  const tenants = useTenants().data ?? [];
  return (
    <SelectField
      label={t("Tenant")}
      value={value ?? ""}
      onChange={(event) => onChange(event.target.value || undefined)}
      options={[["", t("All tenants")], ...tenants.map(({ id, name }): [string, string] => [id, name])]}
    />
  );
}
