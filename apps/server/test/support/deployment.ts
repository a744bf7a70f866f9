import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Client, createClient, type Quotas } from "@zq/client";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { endpoint } from "../../../../test/support/endpoint.js";
import { HAS_POSTGRES, type Postgres, startPostgres } from "./postgres.js";
import { ADMIN_KEY, type ServerNode, startNode } from "./start-node.js";

export const MODEL_KEY = "sk-tenant-0123456789abcdef";
export const DATABASES = ["sqlite", ...(HAS_POSTGRES ? (["postgres"] as const) : [])] as const;

/** One node on SQLite, or several on PostgreSQL. Requests go to each node in turn, as through a load balancer. */
export class Deployment {
  nodes: ServerNode[] = [];
  dataDir = "";
  postgres: Postgres | undefined;
  #turn = 0;

  constructor(
    readonly database: "sqlite" | "postgres",
    readonly args: string[] = ["--allow-private-addresses"],
    readonly env: NodeJS.ProcessEnv = {},
  ) {}

  async start(count = this.database === "sqlite" ? 1 : 2): Promise<void> {
    this.dataDir ||= realpathSync(mkdtempSync(join(tmpdir(), "zq-server-")));
    if (this.database === "postgres") this.postgres ??= await startPostgres();
    this.nodes = await Promise.all(Array.from({ length: count }, () => this.startNode()));
  }

  startNode(): Promise<ServerNode> {
    return startNode(["--data-dir", this.dataDir, ...this.args], { DATABASE_URL: this.postgres?.url, ...this.env });
  }

  async restart(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop(signal)));
    await this.start(this.nodes.length);
  }

  async remove(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop()));
    await this.postgres?.remove();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The next node's URL. */
  get url(): string {
    return this.nodes[this.#turn++ % this.nodes.length].url;
  }

  client(apiKey: string): Client {
    return createClient({ url: "", apiKey, fetch: (path, init) => fetch(this.url + path, init) });
  }

  get admin(): Client["admin"] {
    return this.client(ADMIN_KEY).admin;
  }

  request(key: string | undefined, method: string, path: string, body?: unknown, headers = {}): Promise<Response> {
    return fetch(this.url + path, {
      method,
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
      body: typeof body === "object" ? JSON.stringify(body) : (body as string | undefined),
    });
  }

  /** A new tenant. With `steps`, it has a model that follows them. */
  async tenant(steps?: Parameters<typeof endpoint>[0], quotas?: Partial<Quotas>) {
    const { id, apiKey } = await this.admin.tenants.create({ name: "test", quotas });
    const client = this.client(apiKey);
    const model = steps && (await endpoint(steps));
    if (model) await client.model.set({ baseURL: model.url, apiKey: MODEL_KEY, model: "scripted" });
    return { ...client, id, apiKey, endpoint: model, workspace: join(this.dataDir, "tenants", id, "workspace") };
  }
}

/** Runs a suite once for each database. */
export function onBothDatabases(suite: (server: Deployment) => void, args?: string[]): void {
  describe.each(DATABASES)("on %s", (database) => {
    const server = new Deployment(database, args);
    beforeAll(() => server.start());
    afterAll(() => server.remove());
    suite(server);
  });
}

/** A deployment for one test. */
export async function deploy(...settings: ConstructorParameters<typeof Deployment>): Promise<Deployment> {
  const server = new Deployment(...settings);
  onTestFinished(() => server.remove());
  await server.start();
  return server;
}
