import { StringDecoder } from "node:string_decoder";
import { LineMatcher } from "../search/line-matcher.js";
import { within } from "./deferred.js";
import type { Job } from "./job.js";
import { plainOutput } from "./plain-output.js";

const LOOK_EVERY_MS = 50;
const MAX_UNFINISHED_LINE = 10_000;

/** Whether a line of the job's unread output matches, before the job ends, the time runs out or the signal fires. */
export async function waitForPattern(job: Job, pattern: string, ms: number, signal?: AbortSignal): Promise<boolean> {
  const matcher = new LineMatcher(pattern, false, 1);
  const decoder = new StringDecoder();
  const deadline = Date.now() + ms;
  let unfinished = "";
  let fresh = job.output.peek();
  job.output.onPush = (bytes) => {
    fresh += decoder.write(bytes);
  };
  try {
    for (;;) {
      const isLastLook = !job.running || Date.now() >= deadline || signal?.aborted;
      if (fresh) {
        const text = unfinished + fresh;
        fresh = "";
        unfinished = text.slice(text.lastIndexOf("\n") + 1).slice(-MAX_UNFINISHED_LINE);
        const [lines = []] = await matcher.match([plainOutput(text)]);
        if (lines.length > 0) return true;
      }
      if (isLastLook) return false;
      await within(job.ended, LOOK_EVERY_MS, signal);
    }
  } finally {
    job.output.onPush = undefined;
    await matcher.close();
  }
}
