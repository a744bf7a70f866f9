import { takeBack } from "../chat/take-back.js";
import { diffText } from "../text/diff-text.js";
import { recoverFiles } from "../text/recover-files.js";
import { confirm } from "../ui/confirm.js";
import { Cancelled } from "../ui/ui.js";
import { type SlashCommand, usageError } from "./slash-command.js";
import { splitWords } from "./split-words.js";

function takeBackCommand(action: "undo" | "redo"): SlashCommand {
  const command: SlashCommand = {
    name: action,
    forms: ["", "force"],
    needsRest: true,
    run(chat, args) {
      const { ui, t } = chat;
      if (!/^((--)?force)?$/i.test(args)) throw usageError(command, t);
      return takeBack(chat, action, args !== "", async () => {
        if (!(await confirm(ui, t, t.undo.ask[action]))) throw new Cancelled("escape");
      });
    },
  };
  return command;
}

export const undoCommand: SlashCommand = takeBackCommand("undo");
export const redoCommand: SlashCommand = takeBackCommand("redo");

export const recoverCommand: SlashCommand = {
  name: "recover",
  forms: ["", "<id> [path…]"],
  async run({ agent, ui, t }, args) {
    const words = splitWords(args);
    if (!words) throw usageError(recoverCommand, t);
    ui.print(...(await recoverFiles(agent.checkpoints, words, t)));
  },
};

export const diffCommand: SlashCommand = {
  name: "diff",
  async run(chat) {
    const diff = await chat.wait(chat.t.turn.working, () => chat.session.diff());
    chat.ui.print(diff ? diffText(diff) : chat.t.undo.noDiff);
  },
};
