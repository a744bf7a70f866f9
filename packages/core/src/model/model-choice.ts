import type { SessionSettings } from "../protocol/settings.js";
import type { ModelChoice } from "./provider.js";

/** What a session's settings ask of the provider. An empty setting asks nothing. */
export function modelChoiceOf({ model, connection, effort }: Partial<SessionSettings>): ModelChoice {
  return { model: model || undefined, ...(connection && { connection }), ...(effort && { effort }) };
}
