import type { Connection, ListKind } from "../connection/connection.js";

/** An item of a list, unchecked. */
export type Item = Record<string, unknown>;

/** The items of each page of a list. A cursor that comes round again ends it. */
export async function* pages(connection: Connection, kind: ListKind, signal?: AbortSignal): AsyncGenerator<Item[]> {
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  while (!cursors.has(cursor)) {
    cursors.add(cursor);
    const { [kind]: items, nextCursor } = await connection.list(kind, cursor, signal);
    yield Array.isArray(items) ? items.filter((item) => typeof item === "object" && item !== null) : [];
    cursor = typeof nextCursor === "string" ? nextCursor : undefined;
  }
}
