import { constants } from "node:os";
import type { Agent } from "@zq/runtime";
import { completeCommand } from "../commands/complete-command.js";
import { EXIT_STATUS } from "../exit-status.js";
import type { Catalogue } from "../i18n/catalogue.js";
import { type CliOptions, openSession } from "../open-session.js";
import { divertConsole } from "../text/divert-console.js";
import { dim, type Output, warn } from "../text/rich-text.js";
import type { Ui } from "../ui/ui.js";
import { Chat } from "./chat.js";
import { converse } from "./converse.js";
import { workspaceFiles } from "./workspace-files.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface ChatScript {
  greeting: Output[];
  /** What happens before the first prompt. */
  opening(chat: Chat): Promise<void>;
  farewell(chat: Chat): Output[];
}

/** Holds the terminal for one conversation, and gives it back however that ends. Returns the exit status. */
export async function runChat(agent: Agent, t: Catalogue, options: CliOptions, script: ChatScript): Promise<number> {
  const session = await openSession(agent, options);
  const ui = await createUi(agent, t, options);
  const chat = new Chat(agent, session, ui, t, options);
  let killedBy: (typeof SIGNALS)[number] | undefined;
  const onSignal = (signal: (typeof SIGNALS)[number]): void => {
    const running = chat.view.status === "running";
    if (running) chat.session.store({ type: "interrupt" }).catch(() => undefined);
    if (running && signal === "SIGINT") return;
    if (killedBy) process.exit(128 + constants.signals[signal]);
    killedBy = signal;
    ui.end();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  const restoreConsole = divertConsole((text) => ui.print(dim(text)));
  try {
    ui.print(...script.greeting);
    agent.warnings.subscribe(({ kind, text }) => {
      if (kind !== "untrusted" || !ui.attended)
        ui.print(warn(t.fromEngine(text), kind === "untrusted" && t.trust.hint));
    });
    await chat.attach();
    if (options.fork && !options.ephemeral) {
      ui.print(t.session.forked(session.id), dim(t.session.original(options.fork)));
    }
    const startSeq = chat.view.seq;
    await converse(chat, () => script.opening(chat));
    const { status } = chat.view;
    if (status === "running") await stop(chat);
    await chat.closeSession();
    ui.print(...script.farewell(chat));
    if (killedBy) return EXIT_STATUS.interrupted;
    if (status === "waiting") return EXIT_STATUS.suspended;
    const { seq, lastStatus } = chat.view;
    const worked = chat.session !== session || seq > startSeq;
    // A script learns from the status how its last turn went.
    return !ui.attended && worked && lastStatus ? EXIT_STATUS[lastStatus] : 0;
  } finally {
    restoreConsole();
    ui.close();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** Ends the turn. Queued messages stay stored for the next run, and must not start a turn now. */
async function stop(chat: Chat): Promise<void> {
  await chat.session.store({ type: "interrupt" });
  if (chat.view.queue.length === 0) await chat.session.settled();
}

async function createUi(agent: Agent, t: Catalogue, { ephemeral }: CliOptions): Promise<Ui> {
  const { workspace, dataDir } = agent;
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    return new (await import("../plain/line-ui.js")).LineUi(t, workspace);
  }
  const { TerminalUi, InputHistory } = await import("../terminal/terminal-ui.js");
  const history = new InputHistory(dataDir, workspace, (text) => (ephemeral ? undefined : agent.redact(text)));
  const files = workspaceFiles(workspace);
  return new TerminalUi(t, workspace, history, {
    command: (words) => completeCommand(agent, t, words),
    files: async () => [...(await files()), ...agent.mcp.resources()],
  });
}
