import type { BlockList, LookupFunction } from "node:net";
import { AgentError } from "@zq/core";
import { isLoopbackName } from "./proxy-for.js";

// 198.18.0.0/15 is left out: proxies that work through fake DNS answers give it for every public name.
const IPV4 = [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "168.63.129.16/32",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.0.0.0/24",
  "192.168.0.0/16",
  "224.0.0.0/3",
];
const IPV6 = ["::/96", "::ffff:0:0:0/96", "64:ff9b:1::/48", "2001::/32", "fc00::/7", "fe80::/9", "ff00::/8"];

let blocked: BlockList | undefined;

function blockList(): BlockList {
  const list = new (process.getBuiltinModule("node:net").BlockList)();
  for (const [address = "", bits] of IPV6.map((range) => range.split("/"))) {
    list.addSubnet(address, Number(bits), "ipv6");
  }
  for (const [address = "", bits] of IPV4.map((range) => range.split("/"))) {
    list.addSubnet(address, Number(bits), "ipv4");
    // NAT64 and 6to4 carry an IPv4 address inside an IPv6 one. BlockList itself sees through `::ffff:`.
    const hex = Buffer.from(address.split(".").map(Number)).toString("hex");
    list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), "ipv6");
    list.addSubnet(`2002:${hex.slice(0, 4)}:${hex.slice(4)}::`, 16 + Number(bits), "ipv6");
  }
  return list;
}

/** Whether an IP address is private, loopback, link-local or otherwise no part of the public internet. */
export function isPrivateAddress(address: string): boolean {
  blocked ??= blockList();
  return blocked.check(address.replace(/%.*/, ""), address.includes(":") ? "ipv6" : "ipv4");
}

/** Whether a host is private by its very spelling, with no name to look up. */
export function isPrivateHost(host: string): boolean {
  return process.getBuiltinModule("node:net").isIP(host) ? isPrivateAddress(host) : isLoopbackName(host);
}

export function privateAddressError(host: string, address: string): AgentError {
  const what = host === address ? `${host} is` : `${host} resolves to ${address},`;
  return new AgentError("private_address", `${what} a private or local address, and is refused. Use a public one.`);
}

/** Checks the very answer that the socket connects to, so a name cannot change its address after the check. */
export function publicLookup(lookup: LookupFunction): LookupFunction {
  return (host, options, done) =>
    lookup(host, options, (error, found, family) => {
      const addresses = error ? [] : typeof found === "string" ? [found] : found.map(({ address }) => address);
      const refused = addresses.find(isPrivateAddress);
      done(refused === undefined ? error : privateAddressError(host, refused), found, family);
    });
}
