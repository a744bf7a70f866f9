import type { KeyInfo, NewKey, Tenant } from "@zq/client";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import useSWR from "swr";
import { formatMoment } from "../language/format.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { Button } from "../ui/button.js";
import { FormDialog, showDialog } from "../ui/dialog.js";
import { TextField } from "../ui/form.js";
import { Badge, Row, Section } from "../ui/section.js";
import { Loaded } from "../ui/states.js";
import { showNewKey } from "./new-key.js";

export function Keys({ tenant: { id, name } }: { tenant: Tenant }): ReactNode {
  const { client, profile } = useAccount();
  const { keys } = client.admin;
  const list = useSWR(["keys", id], () => keys.list(id));
  const reveal = ({ apiKey }: NewKey): void => {
    showNewKey({ name, apiKey, url: profile.url });
    void list.mutate();
  };

  const add = (): void =>
    showDialog(
      <FormDialog
        title={t("Add key")}
        action={t("Create")}
        onSubmit={(fields) => keys.create(id, { name: fields("name") || undefined }).then(reveal)}
      >
        <TextField name="name" label={t("Name")} placeholder={t("Optional")} />
      </FormDialog>,
    );
  const rotate = (): void =>
    showDialog(
      <FormDialog
        danger
        title={t("Rotate the keys?")}
        description={t("A new key is made, and all the others stop working at once.")}
        action={t("Rotate")}
        onSubmit={() => keys.rotate(id).then(reveal)}
      />,
    );
  const revoke = (key: KeyInfo): void =>
    showDialog(
      <FormDialog
        danger
        title={t("Revoke “{name}”?", { name: key.name })}
        description={t("It stops working at once.")}
        action={t("Revoke")}
        onSubmit={() => keys.revoke(id, key.id).then(() => list.mutate())}
      />,
    );
  const actions = (
    <div className="actions">
      <Button onClick={rotate}>{t("Rotate")}</Button>
      <Button icon={Plus} onClick={add}>
        {t("Add key")}
      </Button>
    </div>
  );

  return (
    <Section title={t("Keys")} action={actions}>
      <Loaded from={list}>
        {(loaded) => (
          <ul className="rows">
            {loaded.keys.map((key) => (
              <Row
                key={key.id}
                title={key.name}
                badges={<code className="muted">…{key.hint}</code>}
                detail={formatMoment(key.createdAt)}
              >
                {key.revokedAt ? (
                  <Badge>{t("Revoked")}</Badge>
                ) : (
                  <Button onClick={() => revoke(key)}>{t("Revoke")}</Button>
                )}
              </Row>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
