import { type Context, createContext, useContext } from "react";
import type { Outbox } from "./outbox.js";
import type { SessionIndex } from "./session-index.js";

/** What lives as long as a tenant's profile is chosen. */
export interface Tenant {
  index: SessionIndex;
  outbox: Outbox;
}

export const TenantContext: Context<Tenant | undefined> = createContext<Tenant | undefined>(undefined);

export function useTenant(): Tenant {
  const tenant = useContext(TenantContext);
  if (!tenant) throw new Error("useTenant needs a TenantContext above it.");
  return tenant;
}
