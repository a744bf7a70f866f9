import { AgentError } from "@zq/core";

/** A URL's host as a socket wants it: an IPv6 address has no brackets. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

export function isLoopbackName(host: string): boolean {
  return /^((.*\.)?localhost\.?|127(\.\d+){3}|::1)$/.test(host);
}

/** The proxy that the variables name for a URL. This machine itself is never reached through one. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || "").trim();
  const name = [url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY", "ALL_PROXY"].find(read);
  if (!name || isLoopbackName(hostOf(url))) return undefined;
  const exceptions = read("NO_PROXY")
    .toLowerCase()
    .split(/[\s,;]+/);
  if (exceptions.some((entry) => entry && excepts(entry, url))) return undefined;

  const address = read(name).includes("://") ? read(name) : `http://${read(name)}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  // The value is not shown, because it may hold a password.
  throw new AgentError("invalid_proxy", `${name} is not the address of an HTTP proxy. Set it like http://host:port.`);
}

function excepts(entry: string, url: URL): boolean {
  if (entry === "*") return true;
  const net = process.getBuiltinModule("node:net");
  const host = hostOf(url);
  const [, network = "", bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  const version = net.isIP(network);
  if (version !== 0 && Number(bits) <= (version === 4 ? 32 : 128)) {
    const family = version === 4 ? "ipv4" : "ipv6";
    const range = new net.BlockList();
    range.addSubnet(network, Number(bits), family);
    return net.isIP(host) === version && range.check(host, family);
  }
  const [, name = entry, port] = net.isIPv6(entry) ? [] : (/^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []);
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const domain = name.replace(/^\*?\./, "");
  return host === domain || host.endsWith(`.${domain}`);
}
