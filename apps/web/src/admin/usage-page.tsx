import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { t } from "../language/text.js";
import { PageBody, PageHeader } from "../layout/frame.js";
import { useAccount } from "../profiles/account.js";
import { SelectField } from "../ui/form.js";
import { Loaded } from "../ui/states.js";
import { TenantFilter } from "./tenant-filter.js";
import { UsageChart } from "./usage-chart.js";

export function UsagePage(): ReactNode {
  const { client } = useAccount();
  const [tenant, setTenant] = useState<string>();
  const [days, setDays] = useState(30);
  const usage = useSWR(["usage", tenant, days], () => client.admin.usage({ tenant, days }));
  return (
    <>
      <PageHeader title={t("Usage")} />
      <PageBody wide>
        <div className="filters">
          <TenantFilter value={tenant} onChange={setTenant} />
          <SelectField
            label={t("Period")}
            value={days}
            onChange={(event) => setDays(Number(event.target.value))}
            options={[7, 30, 90].map((count) => [`${count}`, t("Last {count} days", { count })])}
          />
        </div>
        <Loaded from={usage}>{(report) => <UsageChart report={report} />}</Loaded>
      </PageBody>
    </>
  );
}
