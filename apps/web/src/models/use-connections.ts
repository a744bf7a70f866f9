import type { ConnectionList } from "@zq/client";
import useSWR, { type SWRResponse } from "swr";
import { useAccount } from "../profiles/account.js";

export function useConnections(): SWRResponse<ConnectionList> {
  const { client } = useAccount();
  return useSWR("connections", () => client.connections.list());
}

/** The model that a connection has unless another is chosen. Without a name, that of the default one. */
export function ownModel(list: ConnectionList | undefined, name: string | undefined): string | undefined {
  return list?.connections.find((connection) => connection.name === (name || list.default))?.model;
}
