import { AgentError, type Mode } from "@zq/core";
import { type Agent, createAgent, FileSessionStore, type Session } from "@zq/runtime";

export interface CliOptions {
  print?: boolean;
  json?: boolean;
  mode?: Mode;
  continue?: boolean;
  resume?: string;
  cwd?: string;
  model?: string;
  maxIterations?: number;
  maxTokens?: number;
}

/** Runs `use` on the session that the options name, and closes everything after it. */
export async function withSession<Result>(
  options: CliOptions,
  use: (session: Session, agent: Agent) => Promise<Result>,
): Promise<Result> {
  const { resume, mode, model, maxIterations, maxTokens } = options;
  const workspace = options.cwd ?? (resume && (await new FileSessionStore().workspaceOf(resume)));
  const agent = await createAgent({ workspace, maxIterations, maxTokens });
  try {
    agent.connection.require();
    const id = resume ?? (options.continue ? await latestSession(agent) : undefined);
    return await use(await agent.openSession({ id, mode, model }), agent);
  } finally {
    await agent.close();
  }
}

async function latestSession(agent: Agent): Promise<string> {
  const [latest] = await agent.listSessions(1);
  if (latest) return latest.id;
  throw new AgentError("unknown_session", `There is no session in ${agent.workspace} yet. Start one without -c.`);
}
