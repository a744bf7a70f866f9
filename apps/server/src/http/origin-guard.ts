import type { IncomingMessage, ServerResponse } from "node:http";
import { isLoopback, type ServerOptions } from "../options.js";
import { Problem } from "./problem.js";

/** Where Tauri serves the desktop app's page from. */
const DESKTOP_ORIGINS = ["tauri://localhost", "http://tauri.localhost", "https://tauri.localhost"];

/** On loopback, a foreign name means that a web page has pointed its own domain at this machine. */
export function checkHost({ host, allowedHosts }: ServerOptions, { headers }: IncomingMessage): void {
  const name = (headers.host ?? "").toLowerCase().replace(/:\d+$/, "");
  if (!isLoopback(host) || isLoopback(name) || allowedHosts.includes(name)) return;
  throw new Problem(
    403,
    "host_not_allowed",
    `This server does not answer to the name ${name}. Start it with --allow-host.`,
  );
}

/** Adds the CORS headers for a listed origin. Returns whether the request is a preflight that they answer. */
export function applyCors(options: ServerOptions, request: IncomingMessage, response: ServerResponse): boolean {
  const { origin = "" } = request.headers;
  response.setHeader("vary", "origin, accept-encoding");
  if (!options.corsOrigins.includes(origin) && !(options.singleUser && DESKTOP_ORIGINS.includes(origin))) return false;
  response.setHeader("access-control-allow-origin", origin);
  response.setHeader("access-control-expose-headers", "retry-after");
  if (request.method !== "OPTIONS") return false;
  response.setHeader("access-control-allow-methods", "GET, POST, PUT, PATCH, DELETE");
  response.setHeader("access-control-allow-headers", "authorization, content-type, idempotency-key, last-event-id");
  response.setHeader("access-control-max-age", "600");
  return true;
}
