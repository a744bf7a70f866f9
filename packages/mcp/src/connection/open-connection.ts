import { errorMessage } from "@zq/core";
import { connectClassic } from "./connect-classic.js";
import type { Connection, ConnectionHandlers, Route } from "./connection.js";

/** How a server that knows only the stateless revision turns `initialize` down. */
const WANTS_STATELESS = /2026-07-28|protocol.?version|-32022|-32601|-32020/i;
const NOT_STREAMABLE = [400, 404, 405];

/** Connects in the way that most servers speak, then in the way that the refusal points to. */
export async function openConnection(route: () => Route, handlers: ConnectionHandlers): Promise<Connection> {
  const first = route();
  try {
    return await connectClassic(first, handlers);
  } catch (error) {
    handlers.signal.throwIfAborted();
    if (WANTS_STATELESS.test(errorMessage(error))) {
      const { connectStateless } = await import("./connect-stateless.js");
      return connectStateless(route(), handlers);
    }
    if ("transport" in first || !NOT_STREAMABLE.includes(statusOf(error))) throw error;
    return connectClassic(route(), handlers, true).catch((second: unknown) => {
      throw NOT_STREAMABLE.includes(statusOf(second)) ? error : second;
    });
  }
}

function statusOf(error: unknown): number {
  return Number((error as { code?: unknown }).code);
}
