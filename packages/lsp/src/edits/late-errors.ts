import type { Authorizer, HookContext } from "@zq/core";
import { listErrors } from "../errors/list-errors.js";
import type { EditChecker, Finding } from "../server/edit-checker.js";
import { waitUntil } from "../wait-until.js";
import type { Edit } from "./edit.js";
import { SessionFiles } from "./session-files.js";

/** Hands out the errors that servers found after their edits' results had gone to the model. */
export class LateErrors {
  /** Hooks cannot tell subagents apart, so the main agent also hears what one was told, unless it is mended by then. */
  readonly #toldSubagent = new WeakSet<Finding<Edit>>();

  constructor(
    private readonly authorizer: Authorizer | undefined,
    private readonly waitMs: number,
  ) {}

  /** The text for the request that is about to be made. */
  async take(checkers: EditChecker<Edit>[], session: HookContext): Promise<string | undefined> {
    const { turn } = session.state;
    // The main agent makes no request while one of its calls runs.
    const forSubagent = turn?.calls.some((call) => !call.result) ?? false;
    // The request is being resumed, and the engine would drop the text.
    if (!forSubagent && turn?.hooked === "beforeModel") return undefined;
    const due = (checker: EditChecker<Edit>): Finding<Edit>[] =>
      [...checker.findings].filter((finding) => this.#isDue(finding, session, forSubagent));
    const [first] = checkers.flatMap(due);
    if (!first) return undefined;

    const files = await SessionFiles.of(session, first.edit.call, this.authorizer);
    const deadline = performance.now() + this.waitMs;
    const found: Finding<Edit>[] = [];
    for (const checker of checkers) {
      if (due(checker).length === 0 || !(await isUpToDate(checker, files, deadline))) continue;
      for (const finding of due(checker)) {
        found.push(finding);
        if (forSubagent) this.#toldSubagent.add(finding);
        else checker.findings.delete(finding);
      }
    }
    return listErrors("Earlier edits introduced errors, which were found only now:", found, files);
  }

  #isDue(finding: Finding<Edit>, session: HookContext, forSubagent: boolean): boolean {
    const { reported, origin, call } = finding.edit;
    if (!reported || origin.sessionId !== session.sessionId) return false;
    return !forSubagent || (origin.bySubagent && session.hasTool(call.tool.name) && !this.#toldSubagent.has(finding));
  }
}

/** A later edit, a command or an undo may have mended the errors, or moved them. */
async function isUpToDate(checker: EditChecker<Edit>, files: SessionFiles, deadline: number): Promise<boolean> {
  const texts = files.read(checker.texts.keys());
  if ([...checker.texts].every(([path, text]) => texts.get(path) === text)) return true;
  if (checker.busy) return false;
  const before = checker.texts;
  await waitUntil(deadline, checker.recheck(texts));
  return checker.texts !== before;
}
