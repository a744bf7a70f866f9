import { constants } from "node:os";
import { defaultDataDir } from "@zq/runtime";
import { completeCommand } from "../commands/complete-command.js";
import { EXIT_STATUS } from "../exit-status.js";
import type { AgentHandle } from "../handles/agent-handle.js";
import type { LiveSession } from "../handles/live-session.js";
import { workspaceOf } from "../handles/workspace-of.js";
import type { Catalogue } from "../i18n/catalogue.js";
import { type CliOptions, openSession } from "../open-session.js";
import type { CompletionSources } from "../terminal/editor/create-completion.js";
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
export async function runChat(
  agent: AgentHandle,
  t: Catalogue,
  options: CliOptions,
  script: ChatScript,
): Promise<number> {
  const session = await openSession(agent, options, t);
  const ui = await createUi(agent, session, t, options);
  const chat = new Chat(agent, session, ui, t, options);
  /** The server has refused to go on with the session, so there is no way back into it. */
  let isRefused = false;
  let killedBy: (typeof SIGNALS)[number] | undefined;
  const onSignal = (signal: (typeof SIGNALS)[number]): void => {
    const running = chat.view.status === "running";
    // A turn on a server outlasts this terminal, so only Ctrl-C stops it.
    if (running && (agent.local || signal === "SIGINT")) storeInterrupt(chat).catch(() => undefined);
    if (running && signal === "SIGINT" && !agent.offline) return;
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
      if (kind === "connection") chat.refresh();
      if (kind === "ended") {
        isRefused = true;
        ui.end();
      }
    });
    await chat.attach();
    if (options.fork && !options.ephemeral) {
      ui.print(t.session.forked(session.id), dim(t.session.original(options.fork)));
    }
    const startSeq = chat.view.seq;
    await converse(chat, () => script.opening(chat));
    await chat.stopRemote();
    const { status } = chat.view;
    if (status === "running" && agent.local) await stop(chat);
    await chat.closeSession();
    if (!isRefused) ui.print(...script.farewell(chat));
    if (killedBy) return EXIT_STATUS.interrupted;
    if (status === "waiting") return EXIT_STATUS.suspended;
    const { seq, lastStatus } = chat.view;
    const worked = chat.session !== session || seq > startSeq;
    // A script learns from the status how its last turn went.
    return !ui.attended && worked && lastStatus ? EXIT_STATUS[lastStatus] : 0;
  } finally {
    await chat.stopRemote();
    restoreConsole();
    ui.close();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** Ends the turn. Queued messages stay stored for the next run, and must not start a turn now. */
async function stop(chat: Chat): Promise<void> {
  await storeInterrupt(chat);
  if (chat.view.queue.length === 0) await chat.session.settled();
}

function storeInterrupt(chat: Chat): Promise<unknown> {
  const interrupt = { type: "interrupt" } as const;
  return chat.agent.local ? chat.local("Ctrl-C").session.store(interrupt) : chat.session.send(interrupt);
}

async function createUi(
  agent: AgentHandle,
  session: LiveSession,
  t: Catalogue,
  { ephemeral }: CliOptions,
): Promise<Ui> {
  const { workspace, local } = agent;
  const shownFrom = await workspaceOf(agent, session);
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    return new (await import("../plain/line-ui.js")).LineUi(t, workspace, shownFrom);
  }
  const { TerminalUi, InputHistory } = await import("../terminal/terminal-ui.js");
  const history = new InputHistory(local?.dataDir ?? defaultDataDir(process.env), workspace, (text) =>
    ephemeral ? undefined : agent.redact(text),
  );
  const files = agent.findFiles ?? workspaceFiles(workspace);
  const completion: CompletionSources = {
    command: (words) => completeCommand(agent, t, words),
    files: async (query) => [...(await files(query)), ...(local?.mcp.resources() ?? [])],
  };
  return new TerminalUi(t, workspace, history, completion, shownFrom);
}
