import type { AuditEntry, AuditPage as Page } from "@zq/client";
import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import useSWRInfinite from "swr/infinite";
import { revealHidden } from "../content/plain-text.js";
import { formatMoment } from "../language/format.js";
import { t } from "../language/text.js";
import { PageBody, PageHeader } from "../layout/frame.js";
import { useAccount } from "../profiles/account.js";
import { Button } from "../ui/button.js";
import { Badge, Row } from "../ui/section.js";
import { Empty, ErrorLine, Loaded } from "../ui/states.js";
import { TenantFilter } from "./tenant-filter.js";
import { useTenants } from "./use-tenants.js";

export function AuditPage(): ReactNode {
  const { client } = useAccount();
  const [tenant, setTenant] = useState<string>();
  const names = new Map(useTenants().data?.map(({ id, name }) => [id, name]));
  const log = useSWRInfinite(
    (_, before?: Page) => ["audit", tenant, before?.next] as const,
    ([, , cursor]) => client.admin.audit({ tenant, cursor }),
    { revalidateOnMount: true },
  );
  const row = ({ id, at, tenantId, actor, action, subject, decision, rule }: AuditEntry): ReactNode => (
    <Row
      key={id}
      title={action}
      badges={
        decision && (
          <Badge tone={decision.startsWith("allow") ? "good" : decision === "deny" ? "bad" : "neutral"}>
            {decision}
          </Badge>
        )
      }
      detail={
        <span className="stack">
          <code>{revealHidden(subject)}</code>
          {[formatMoment(at), names.get(tenantId) ?? tenantId, actor, rule && t("Rule: {rule}", { rule })]
            .filter(Boolean)
            .join(" · ")}
        </span>
      }
    />
  );
  return (
    <>
      <PageHeader title={t("Audit log")} />
      <PageBody wide>
        <div className="filters">
          <TenantFilter value={tenant} onChange={setTenant} />
        </div>
        <Loaded from={log}>
          {(pages) =>
            pages[0]?.entries.length ? (
              <>
                <ul className="rows audit">{pages.flatMap(({ entries }) => entries).map(row)}</ul>
                <ErrorLine error={log.error} />
                {pages.at(-1)?.next && <Button onClick={() => log.setSize(pages.length + 1)}>{t("Show more")}</Button>}
              </>
            ) : (
              <Empty icon={ScrollText} title={t("Nothing has been recorded yet")} />
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
