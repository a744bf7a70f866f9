import { randomUUID } from "node:crypto";
import pg from "pg";
import type { Notice } from "../backend.js";

const CHANNEL = "zqagent_v1";
/** A payload holds under 8,000 bytes. */
const PIECE_CHARACTERS = 7800;
const MAX_UNSENT = 50_000;
const CHECK_MS = 15_000;
const RECONNECT_MS = 500;

/**
 * Carries notices over LISTEN/NOTIFY. Those that gather during one round trip go as one batch, cut into payloads of
 * the form `<node> <index> <count> <piece>`. PostgreSQL delivers those of one transaction together and in order.
 */
export class NoticeChannel {
  readonly #node = randomUUID().slice(0, 13);
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #unsent: Notice[] = [];
  #sending: Promise<void> | undefined;
  #batch = "";
  #closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly pool: pg.Pool,
    private readonly receive: (notice: Notice) => void,
  ) {}

  async listen(): Promise<void> {
    const client = new pg.Client({ ...this.config, query_timeout: CHECK_MS });
    this.#client = client;
    client.on("error", () => this.#reconnect(client));
    client.on("notification", ({ payload = "" }) => this.#take(payload));
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    if (this.#client !== client) return;
    // A connection that only listens would never find out that it is dead.
    this.#timer = setInterval(() => client.query("select 1").catch(() => this.#reconnect(client)), CHECK_MS);
  }

  send(notice: Notice): void {
    if (this.#closed || this.#unsent.length >= MAX_UNSENT) return;
    this.#unsent.push(notice.type === "stored" ? { ...notice, entries: undefined } : notice);
    this.#sending ??= this.#flush();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    const client = this.#client;
    this.#client = undefined;
    await Promise.allSettled([this.#sending, client?.end()]);
  }

  async #flush(): Promise<void> {
    while (this.#unsent.length > 0) {
      const text = toAscii(JSON.stringify(this.#unsent.splice(0)));
      const count = Math.ceil(text.length / PIECE_CHARACTERS);
      const payloads = Array.from({ length: count }, (_, index) => {
        return `${this.#node} ${index} ${count} ${text.slice(index * PIECE_CHARACTERS, (index + 1) * PIECE_CHARACTERS)}`;
      });
      await this.pool
        .query("select pg_notify($1, payload) from unnest($2::text[]) as payload", [CHANNEL, payloads])
        .catch(() => undefined);
    }
    this.#sending = undefined;
  }

  #take(payload: string): void {
    const [head, node, index, count] = /^(\S+) (\d+) (\d+) /.exec(payload) ?? [];
    if (!head || node === this.#node) return;
    this.#batch = (index === "0" ? "" : this.#batch) + payload.slice(head.length);
    if (Number(index) + 1 === Number(count))
      for (const notice of JSON.parse(this.#batch) as Notice[]) this.receive(notice);
  }

  #reconnect(failed: pg.Client | undefined): void {
    if (!failed || this.#client !== failed) return;
    this.#client = undefined;
    failed.end().catch(() => undefined);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const listening = this.listen();
      const client = this.#client;
      listening.then(
        () => this.receive({ type: "gap" }),
        () => this.#reconnect(client),
      );
    }, RECONNECT_MS);
  }
}

/** So that a character is a byte, and JSON can be cut anywhere. */
function toAscii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
