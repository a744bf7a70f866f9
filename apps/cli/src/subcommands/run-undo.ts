import { AgentError } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { type CliOptions, openSession, withAgent } from "../open-session.js";
import { LineUi } from "../plain/line-ui.js";
import { describeUndo } from "../text/describe-undo.js";
import { confirm } from "../ui/confirm.js";
import { Cancelled, type Ui } from "../ui/ui.js";

/** `zqagent undo`: takes back the last turn of the latest session, or of the one that `--resume` names. */
export function runUndo(options: CliOptions & { yes?: boolean }): Promise<number> {
  return withAgent(options, async (agent, t) => {
    const session = await openSession(agent, { resume: options.resume, continue: true });
    const ui = new LineUi(t, agent.workspace);
    try {
      if (session.state.turn) {
        ui.print(t.undo.unfinished);
        if (!options.yes) await agree(ui, t, t.undo.askToStop);
        await session.send({ type: "interrupt", withdraw: true });
        await session.settled();
      }
      const plan = await agent.checkpoints.preview(session);
      ui.print(...describeUndo(plan, "undo", agent.workspace, t));
      if (!options.yes) await agree(ui, t, t.undo.ask.undo);
      const { files } = await agent.checkpoints.undo(session, { toSeq: plan.toSeq });
      ui.print(t.undo.undone(files.filter(({ conflict }) => !conflict).length));
      return 0;
    } finally {
      ui.close();
    }
  });
}

async function agree(ui: Ui, t: Catalogue, title: string): Promise<void> {
  const agreed = await confirm(ui, t, title).catch((error: unknown) => {
    if (error instanceof Cancelled) return false;
    throw error;
  });
  if (!agreed) throw new AgentError("usage", t.undo.needsYes);
}
