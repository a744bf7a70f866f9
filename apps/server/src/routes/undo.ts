import { z } from "@hono/zod-openapi";
import { audit } from "../account/audit.js";
import { type Route, route } from "../http/route.js";
import { Time } from "../schemas/common.js";
import { ownSession } from "../sessions/session-queries.js";
import { withAgent } from "../tenants/change-settings.js";

const UndoSchema = z
  .object({
    id: z
      .string()
      .describe("Names this plan, with the files as they stood. Once it is done, it can be recovered by this.")
      .optional(),
    saved: z.int().describe("How many files it overwrites or deletes. Each can be recovered for 30 days.").optional(),
    text: z.string().describe("The message that began the turn."),
    toSeq: z.int().describe("The entry that the conversation goes back to."),
    files: z.array(z.object({ path: z.string(), action: z.enum(["restore", "delete"]), conflict: z.boolean() })),
    warnings: z.array(z.string()).describe("What cannot be put back."),
  })
  .openapi("Undo");

const RecoverableSchema = z
  .object({
    id: z.string(),
    text: z.string().describe("The message that began the turn."),
    savedAt: Time,
    paths: z.array(z.string()),
  })
  .openapi("Recoverable");

export const undoRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/sessions/{id}/undo",
    summary: "What taking back the last turn would do",
    access: "tenant",
    response: UndoSchema,
    async handle({ db, host, caller, params }) {
      await ownSession(db, caller.tenantId, params.id);
      return host.command(caller, params.id, (session, agent) => agent.checkpoints.preview(session));
    },
  }),
  route({
    method: "post",
    path: "/v1/sessions/{id}/undo",
    summary: "Take back the last turn, files and conversation",
    access: "tenant",
    body: z.strictObject({
      id: z
        .string()
        .max(64)
        .describe("From the preview. It fails with stale_undo if a file has changed since.")
        .optional(),
      toSeq: z.int().min(0).describe("From the preview. It fails unless that turn is still the last.").optional(),
      force: z.boolean().describe("Also overwrites files that were changed again after the turn.").optional(),
    }),
    response: UndoSchema,
    async handle({ db, host, caller, params: { id: sessionId }, body }) {
      const { tenantId, actor } = caller;
      await ownSession(db, tenantId, sessionId);
      const done = await host.command(caller, sessionId, (session, agent) => agent.checkpoints.undo(session, body));
      await audit(db, {
        tenantId,
        actor,
        action: "turn.undone",
        subject: done.files.map(({ path }) => path).join(", "),
        sessionId,
      });
      return done;
    },
  }),
  route({
    method: "get",
    path: "/v1/recoverable",
    summary: "The files that undos have replaced in the last 30 days",
    access: "tenant",
    response: z.object({ recoverable: z.array(RecoverableSchema) }),
    handle: (call) => withAgent(call, async ({ checkpoints }) => ({ recoverable: await checkpoints.recoverable() })),
  }),
  route({
    method: "post",
    path: "/v1/recoverable/{id}/recover",
    summary: "Bring back the files that an undo replaced. Where a name is taken, the copy goes beside it",
    access: "tenant",
    body: z.strictObject({ paths: z.array(z.string()).max(10_000).describe("Only these files.").optional() }),
    response: z.object({ files: z.array(z.object({ path: z.string(), recoveredAs: z.string() })) }),
    async handle(call) {
      const { tenantId, actor } = call.caller;
      await call.storage.check(tenantId);
      const files = await withAgent(call, ({ checkpoints }) => checkpoints.recover(call.params.id, call.body.paths));
      const subject = files.map(({ recoveredAs }) => recoveredAs).join(", ");
      await audit(call.db, { tenantId, actor, action: "files.recovered", subject });
      return { files };
    },
  }),
];
