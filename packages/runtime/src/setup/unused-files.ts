import type { AgentConfig } from "../config/load-config.js";
import { foreignPlaces } from "./places.js";
import type { FoundFile } from "./setup.js";

/** What changes how the other agents behave, and has no counterpart here. */
const UNUSED = {
  claude: ["output-styles", "agent-memory", "workflows"],
  pi: ["extensions", "settings.json", "SYSTEM.md", "APPEND_SYSTEM.md"],
};

export function unusedFiles(config: AgentConfig): FoundFile[] {
  return foreignPlaces(config, UNUSED).map(({ path }) => ({ path, ignored: true }));
}
