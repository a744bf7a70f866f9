import type { Authorizer } from "@zq/core";

const RULE = "local-address";

/** Puts each `web_fetch` of a local address to the user, whatever was granted. `auto` never asks, so it refuses. */
export function askForLocalAddresses(authorizer: Authorizer, needsApproval: (url: URL) => boolean): Authorizer {
  return {
    async decide(call, settings) {
      const decision = await authorizer.decide(call, settings);
      if (call.tool.name !== "web_fetch" || decision.effect === "deny") return decision;
      const urls = call.targets.flatMap((target) => (target.kind === "url" ? [target.url] : []));
      const local = urls.find((url) => URL.canParse(url) && needsApproval(new URL(url)));
      if (!local) return decision;
      if (settings.mode !== "auto") return { ...decision, effect: "ask", rule: RULE };
      const { host } = new URL(local);
      const reason =
        `${host} is a private or local address, which needs the user's approval, and auto mode asks for none. ` +
        `They can allow it with the setting webFetch: { "allowPrivate": ["${host}"] }.`;
      return { effect: "deny", rule: RULE, reason };
    },
  };
}
