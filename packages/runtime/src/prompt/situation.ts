import type { Extension, HookContext, Mode } from "@zq/core";

const MODE_FACTS: Record<Mode, string> = {
  discuss: "Mode: discuss. You can read and talk; writing and running commands are refused.",
  plan: "Mode: plan. Explore without changing anything. The shell is off, so use the tools that read, search and look at git.",
  interactive: "Mode: interactive. Call tools directly; the user is asked to approve side effects.",
  guarded: "Mode: guarded. Edits and sandboxed commands run without approval; the user is asked about the rest.",
  auto: "Mode: auto. Calls run without approval, so take care with anything that cannot be undone.",
};

/** Tells the model where and when it is. These facts change, so they are messages and no part of the system prompt. */
export const situation: Extension = {
  reminders({ state: { settings }, hasTool }: HookContext): Record<string, string> {
    const now = new Date();
    const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const roots = settings.roots.map(({ path, writable }) => `Also granted: ${path}${writable ? "" : " (read-only)"}.`);
    const lines = [`Workspace: ${settings.workspace} (${process.platform}). Date: ${date}.`, ...roots];
    const next = settings.mode === "plan" && hasTool("propose_plan") ? " Then call propose_plan." : "";
    return { situation: [...lines, MODE_FACTS[settings.mode] + next].join("\n") };
  },
};
