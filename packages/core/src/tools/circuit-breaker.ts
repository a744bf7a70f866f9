import { AgentError } from "../agent-error.js";

export interface CircuitBreakerConfig {
  toolName: string;
  /** How many more tries the tool gets after its first failure. The default is 2. */
  retryCount?: number;
}

export enum BreakerState {
  CLOSED = "closed",
  HALF_OPEN = "half_open",
  OPEN = "open",
}

export interface BreakerStatus {
  toolName: string;
  state: BreakerState;
  failureCount: number;
  failureThreshold: number;
  available: boolean;
}

/** Blocks a tool after `retryCount + 1` failures in a row. */
export class CircuitBreaker {
  readonly #toolName: string;
  readonly #threshold: number;
  #failures = 0;

  constructor({ toolName, retryCount = 2 }: CircuitBreakerConfig) {
    if (!Number.isInteger(retryCount) || retryCount < 0) {
      throw new AgentError("invalid_option", `retryCount is ${retryCount}. Use a whole number from 0 up.`);
    }
    this.#toolName = toolName;
    this.#threshold = retryCount + 1;
  }

  get state(): BreakerState {
    if (this.#failures === 0) return BreakerState.CLOSED;
    return this.available ? BreakerState.HALF_OPEN : BreakerState.OPEN;
  }

  get available(): boolean {
    return this.#failures < this.#threshold;
  }

  recordFailure(): void {
    this.#failures++;
  }

  recordSuccess(): void {
    this.reset();
  }

  reset(): void {
    this.#failures = 0;
  }

  getStatus(): BreakerStatus {
    return {
      toolName: this.#toolName,
      state: this.state,
      failureCount: this.#failures,
      failureThreshold: this.#threshold,
      available: this.available,
    };
  }
}
