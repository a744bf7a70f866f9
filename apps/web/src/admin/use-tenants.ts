import type { Tenant } from "@zq/client";
import useSWR, { type SWRResponse } from "swr";
import { useAccount } from "../profiles/account.js";

/** Every tenant, by name. */
export function useTenants(): SWRResponse<Tenant[]> {
  const { client } = useAccount();
  return useSWR("tenants", async () => {
    const all: Tenant[] = [];
    let cursor: string | undefined;
    do {
      const page = await client.admin.tenants.list({ cursor });
      all.push(...page.tenants);
      cursor = page.next;
    } while (cursor);
    return all.sort((a, b) => a.name.localeCompare(b.name));
  });
}
