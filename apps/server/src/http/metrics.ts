import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { SessionHost } from "../sessions/session-host.js";
import type { OpenStreams } from "../streams/open-streams.js";
import type { TenantAgents } from "../tenants/tenant-agents.js";

/** This node's Prometheus metrics. No label names a tenant or a session, so their number is fixed. */
export class Metrics {
  readonly registry: Registry = new Registry();
  readonly requests: Histogram<"method" | "route" | "status">;
  readonly quotaRefusals: Counter<"quota">;

  constructor({ host, agents, streams }: { host: SessionHost; agents: TenantAgents; streams: OpenStreams }) {
    const registers = [this.registry];
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.requests = new Histogram({
      name: "zq_http_request_seconds",
      help: "Time until a response begins.",
      labelNames: ["method", "route", "status"],
      registers,
    });
    this.quotaRefusals = new Counter({
      name: "zq_quota_refusals_total",
      help: "Requests that were refused for a quota.",
      labelNames: ["quota"],
      registers,
    });
    const gauge = (name: string, help: string, read: () => number): Gauge =>
      new Gauge({
        name,
        help,
        registers,
        collect() {
          this.set(read());
        },
      });
    gauge("zq_sessions_loaded", "Sessions in memory.", () => host.size);
    gauge("zq_sessions_running", "Sessions whose turn runs here.", () => host.running);
    gauge("zq_tenants_loaded", "Tenants in memory.", () => agents.size);
    gauge("zq_streams_open", "Open event streams.", () => streams.size);
    new Counter({
      name: "zq_streams_dropped_total",
      help: "Event streams that were dropped for reading too slowly.",
      registers,
      collect() {
        this.reset();
        this.inc(streams.dropped);
      },
    });
  }
}
