/** A value that is in use. It stays open until `release`. */
export interface Held<Value> {
  value: Value;
  /** With `linger`, the default, it then stays for the idle timeout. */
  release(linger?: boolean): void;
}

interface Slot<Value> {
  opening: Promise<Value>;
  value?: Value;
  users: number;
  until: number;
  timer?: NodeJS.Timeout;
}

/** Opens values on demand, and closes those that nobody has used for a while or that there is no room for. */
export class IdleCache<Value extends { close(): Promise<void> }> {
  readonly #slots = new Map<string, Slot<Value>>();
  /** The keys that nobody holds, the longest idle first. */
  readonly #idle = new Set<string>();
  readonly #closing = new Map<string, Promise<unknown>>();

  constructor(
    private readonly idleMs: number,
    private readonly maxIdle: number,
    private readonly onError: (error: unknown) => void,
  ) {}

  get size(): number {
    return this.#slots.size;
  }

  peek(key: string): Value | undefined {
    return this.#slots.get(key)?.value;
  }

  async hold(key: string, open: () => Promise<Value>): Promise<Held<Value>> {
    const slot = this.#slots.get(key) ?? this.#open(key, open);
    slot.users++;
    clearTimeout(slot.timer);
    this.#idle.delete(key);
    try {
      slot.value = await slot.opening;
    } catch (error) {
      if (this.#slots.get(key) === slot) this.#slots.delete(key);
      throw error;
    }
    return { value: slot.value, release: (linger = true) => this.#release(key, slot, linger) };
  }

  /** Closes it, in use or not. With `only`, unless another value has taken its place. */
  async evict(key: string, only?: Value): Promise<void> {
    const slot = this.#slots.get(key);
    if (slot && (!only || slot.value === only)) {
      this.#slots.delete(key);
      this.#idle.delete(key);
      clearTimeout(slot.timer);
      const closed = slot.opening.then(
        (value) => value.close().catch(this.onError),
        () => undefined,
      );
      const forgotten = closed.then(
        () => this.#closing.get(key) === forgotten && this.#closing.delete(key),
      ) as Promise<unknown>;
      this.#closing.set(key, forgotten);
    }
    await this.#closing.get(key);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#slots.keys(), ...this.#closing.keys()].map((key) => this.evict(key)));
  }

  #open(key: string, open: () => Promise<Value>): Slot<Value> {
    const slot = { opening: Promise.resolve(this.#closing.get(key)).then(open), users: 0, until: 0 };
    this.#slots.set(key, slot);
    return slot;
  }

  #release(key: string, slot: Slot<Value>, linger: boolean): void {
    if (linger) slot.until = Date.now() + this.idleMs;
    if (--slot.users > 0 || this.#slots.get(key) !== slot) return;
    slot.timer = setTimeout(() => this.evict(key), Math.max(0, slot.until - Date.now())).unref();
    const [oldest] = this.#idle.add(key);
    if (oldest !== undefined && this.#idle.size > this.maxIdle) void this.evict(oldest);
  }
}
