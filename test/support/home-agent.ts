import { scratch } from "./scratch.js";
import { resultsOf, scriptedAgent, textOf } from "./scripted-agent.js";

/** A scripted agent in a workspace with these files, for a user whose home folder holds `home`. */
export async function homeAgent(files, steps = [], { home = {}, ...options } = {}) {
  const workspace = typeof files === "string" ? files : scratch(files);
  const HOME = scratch(home);
  const folders = { env: { HOME }, configDir: `${HOME}/config`, dataDir: scratch() };
  const made = await scriptedAgent(workspace, steps, { ...folders, ...options });
  /** Sends one message to a new session. `text` is all that the model was sent last. */
  const say = async (message, settings = {}) => {
    const session = await made.agent.openSession({ mode: "auto", ...settings });
    const results = await resultsOf(session, message);
    const notices = (await session.history()).flatMap((event) => (event.type === "notice" ? event.text : []));
    return { session, results, notices, text: textOf(made.provider.requests.at(-1)) };
  };
  return { ...made, workspace, HOME, say };
}
