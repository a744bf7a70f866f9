import type { Journal, JournalEntry } from "@zq/core";
import { expect, it } from "vitest";

export function notice(seq: number, text = `entry ${seq}`): JournalEntry {
  return { v: 1, seq, ts: 1, type: "notice", kind: "test", text };
}

/** What every `Journal` must do. */
export function journalContract(create: () => Journal | Promise<Journal>): void {
  it("reads back exactly what was appended after a seq", async () => {
    const journal = await create();
    const odd = notice(3, "line\nbreak \u0000 \ud83d 中文 '; --");
    expect(await journal.read(0)).toEqual([]);
    await journal.append(0, [notice(1), notice(2)]);
    await journal.append(2, [odd], { durable: true });
    expect(await journal.read(1)).toEqual([notice(2), odd]);
    expect(await journal.read(3)).toEqual([]);
  });

  it("lets one of two writers win, and stores nothing of the other", async () => {
    const journal = await create();
    const outcomes = await Promise.allSettled(
      ["a", "b"].map((text) => journal.append(0, [notice(1, text), notice(2, text)])),
    );
    expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: { code: "journal_conflict" } },
    ]);
    expect(await journal.read(0)).toHaveLength(2);
    await expect(journal.append(5, [notice(6)])).rejects.toMatchObject({ code: "journal_conflict" });
  });
}
