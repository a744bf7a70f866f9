import type { ReactNode } from "react";
import useSWR from "swr";
import { QuotaMeters } from "../admin/quotas.js";
import { UsageChart } from "../admin/usage-chart.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { Section } from "../ui/section.js";
import { Loaded } from "../ui/states.js";

export function UsageSettings(): ReactNode {
  const { client } = useAccount();
  const usage = useSWR("usage", () => client.usage());
  const tenant = useSWR("quotas", () => client.me()).data?.tenant;
  return (
    <>
      <Section title={t("Last {count} days", { count: 30 })}>
        <Loaded from={usage}>{(report) => <UsageChart report={report} />}</Loaded>
      </Section>
      {tenant && (
        <Section title={t("Quotas")}>
          <div className="card">
            <QuotaMeters tenant={tenant} />
          </div>
        </Section>
      )}
    </>
  );
}
