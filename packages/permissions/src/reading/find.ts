import type { Argument } from "../shell/part.js";
import { doubt } from "./doubt.js";
import type { Reads } from "./reader.js";

const ALONE = /^([!()]|-(a|and|o|or|not|depth|empty|executable|false|ls|print0?|prune|quit|readable|true|xdev))$/;
const VALUED = /^-(i?name|i?path|i?regex|i?wholename|m(ax|in)depth|[acm](min|time)|perm|printf|size|type|user)$/;

/** `find` has a grammar of its own: folders first, and then tests and actions. */
export function readFind(args: Argument[]): Reads {
  const start = args.findIndex(({ value }) => /^[-!(]/.test(value));
  const paths = start === -1 ? args : args.slice(0, start);
  const expression = args.slice(paths.length);
  for (let at = 0; at < expression.length; at++) {
    const { value = "" } = expression[at] ?? {};
    if (VALUED.test(value)) at++;
    else if (!ALONE.test(value)) doubt("option", value);
  }
  // A glob could become several words, and shift the rest.
  const glob = expression.find(({ exact }) => !exact);
  if (glob) doubt("option", glob.value);
  return { paths, walks: paths };
}
