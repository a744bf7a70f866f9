import { hostOf, isLoopbackName } from "./proxy-for.js";

/** Link-local, shared and unique local ranges are left out, because clouds keep their metadata services there. */
const LOCAL_IPV4 = /^(0\.0\.0\.0|(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168)\.\d+\.\d+)$/;

/** Whether a person can tell from the URL alone that it is this machine, or one on their own network. */
export function isLocalAddress(url: URL): boolean {
  const host = hostOf(url);
  return isLoopbackName(host) || LOCAL_IPV4.test(host);
}
