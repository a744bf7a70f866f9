import { type CliOptions, withAgent } from "../open-session.js";
import { describeTrust } from "../text/describe-trust.js";
import { writeLines } from "../text/write-lines.js";

/** `zqagent trust`: trusts what the workspace holds now, and prints it. */
export function runTrust(options: CliOptions & { revoke?: boolean }): Promise<number> {
  return withAgent({ ...options, trust: false }, async ({ trust, warnings }, t) => {
    const items = options.revoke ? [] : trust.pending();
    await (options.revoke ? trust.revoke() : trust.grant(items));
    writeLines(
      process.stderr,
      warnings.list().flatMap(({ kind, text }) => (kind === "config" ? text : [])),
    );
    const summary = options.revoke ? t.trust.revoked : items.length > 0 ? t.trust.granted : t.trust.nothing;
    writeLines(process.stdout, [summary, ...describeTrust(items)]);
    return 0;
  });
}
