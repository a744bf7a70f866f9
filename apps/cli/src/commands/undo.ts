import type { UndoPlan } from "@zq/runtime";
import type { Chat } from "../chat/chat.js";
import { describeUndo } from "../text/describe-undo.js";
import { diffText } from "../text/diff-text.js";
import { good } from "../text/rich-text.js";
import { confirm } from "../ui/confirm.js";
import { Cancelled } from "../ui/ui.js";
import type { SlashCommand } from "./slash-command.js";

export const undoCommand: SlashCommand = {
  name: "undo",
  needsRest: true,
  async run(chat) {
    const { agent, session, ui, t } = chat;
    const plan = await agent.checkpoints.preview(session);
    await agreeTo(chat, plan, "undo");
    const done = await agent.checkpoints.undo(session, { toSeq: plan.toSeq });
    ui.print(good(t.undo.undone(changed(done))));
  },
};

export const redoCommand: SlashCommand = {
  name: "redo",
  needsRest: true,
  async run(chat) {
    const { agent, session, ui, t } = chat;
    await agreeTo(chat, await agent.checkpoints.previewRedo(session), "redo");
    ui.print(good(t.undo.redone(changed(await agent.checkpoints.redo(session)))));
  },
};

export const diffCommand: SlashCommand = {
  name: "diff",
  async run(chat) {
    const diff = await chat.wait(chat.t.turn.working, () => chat.agent.checkpoints.diff(chat.session));
    chat.ui.print(diff ? diffText(diff) : chat.t.undo.noDiff);
  },
};

function changed({ files }: UndoPlan): number {
  return files.filter(({ conflict }) => !conflict).length;
}

async function agreeTo({ ui, t, agent }: Chat, plan: UndoPlan, action: "undo" | "redo"): Promise<void> {
  ui.print(...describeUndo(plan, action, agent.workspace, t));
  if (!(await confirm(ui, t, t.undo.ask[action]))) throw new Cancelled("escape");
}
