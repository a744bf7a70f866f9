import { ChevronRight, Plus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatBytes, formatCompact } from "../language/format.js";
import { t } from "../language/text.js";
import { PageBody, PageHeader } from "../layout/frame.js";
import { useAccount } from "../profiles/account.js";
import { Button } from "../ui/button.js";
import { FormDialog, showDialog } from "../ui/dialog.js";
import { type Fields, TextField } from "../ui/form.js";
import { Badge } from "../ui/section.js";
import { Empty, Loaded } from "../ui/states.js";
import { showNewKey } from "./new-key.js";
import { useTenants } from "./use-tenants.js";

export function TenantsPage(): ReactNode {
  const { client, profile } = useAccount();
  const list = useTenants();
  const create = async (fields: Fields): Promise<void> => {
    const { name, apiKey } = await client.admin.tenants.create({ name: fields("name") });
    showNewKey({ name, apiKey, url: profile.url });
    void list.mutate();
  };
  const add = (): void =>
    showDialog(
      <FormDialog title={t("Add tenant")} action={t("Create")} onSubmit={create}>
        <TextField name="name" label={t("Name")} required />
      </FormDialog>,
    );
  return (
    <>
      <PageHeader title={t("Tenants")}>
        <Button look="primary" icon={Plus} onClick={add}>
          {t("Add tenant")}
        </Button>
      </PageHeader>
      <PageBody wide>
        <Loaded from={list}>
          {(tenants) =>
            tenants.length === 0 ? (
              <Empty
                icon={Users}
                title={t("No tenants yet")}
                text={t("A tenant has its own key, sessions and workspace.")}
              />
            ) : (
              <ul className="rows">
                {tenants.map(({ id, name, used }) => (
                  <li key={id}>
                    <Link href={`/admin/tenants/${encodeURIComponent(id)}`} className="row">
                      <span className="avatar" aria-hidden>
                        {[...name][0]?.toUpperCase()}
                      </span>
                      <span className="stack grow">
                        <strong className="clip">{name}</strong>
                        <small>
                          {t("{tokens} tokens today, {size} stored", {
                            tokens: formatCompact(used.tokensToday),
                            size: formatBytes(used.storageBytes),
                          })}
                        </small>
                      </span>
                      {used.runningTurns > 0 && (
                        <Badge tone="good">{t("{count} running", { count: used.runningTurns })}</Badge>
                      )}
                      <ChevronRight className="muted" />
                    </Link>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
