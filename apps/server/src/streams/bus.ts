import type { Notice } from "../db/backend.js";

export type Listener = (notice: Notice) => void;

/** Hands notices to the listeners of this node, by topic, and through `broadcast` to the other nodes. */
export class Bus {
  broadcast: Listener = () => undefined;
  readonly #topics = new Map<string, Set<Listener>>();

  publish(notice: Notice): void {
    this.receive(notice);
    this.broadcast(notice);
  }

  receive(notice: Notice): void {
    if (notice.type === "gap") {
      for (const listener of new Set([...this.#topics.values()].flatMap((set) => [...set]))) listener(notice);
      return;
    }
    if ("sessionId" in notice) this.#tell(`session:${notice.sessionId}`, notice);
    if (notice.type === "stored" || notice.type === "session_deleted")
      this.#tell(`sessions:${notice.tenantId}`, notice);
    else if (notice.type !== "delta") this.#tell(`tenant:${notice.tenantId}`, notice);
  }

  /** One session, all of a tenant's sessions without their deltas, or the tenant itself. Returns the way to stop. */
  on(topic: `${"session" | "sessions" | "tenant"}:${string}`, listener: Listener): () => void {
    const listeners = this.#topics.get(topic) ?? new Set();
    this.#topics.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#topics.delete(topic);
    };
  }

  #tell(topic: string, notice: Notice): void {
    for (const listener of this.#topics.get(topic) ?? []) listener(notice);
  }
}
