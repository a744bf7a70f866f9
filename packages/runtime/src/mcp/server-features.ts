// All that only a running server needs, so that one lazy import loads it.
export { attachResources } from "./attach-resources.js";
export { promptCommands } from "./prompt-commands.js";
export { RunningServers } from "./running-servers.js";
export { briefing, holdsBack, noteUse } from "./server-briefing.js";
