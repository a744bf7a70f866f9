import { z } from "@hono/zod-openapi";
import { audit } from "../account/audit.js";
import { type Route, route } from "../http/route.js";
import { ownSession } from "../sessions/session-queries.js";

const UndoSchema = z
  .object({
    text: z.string().describe("The message that began the turn."),
    toSeq: z.int().describe("The entry that the conversation goes back to."),
    files: z.array(z.object({ path: z.string(), action: z.enum(["restore", "delete"]), conflict: z.boolean() })),
    warnings: z.array(z.string()).describe("What cannot be put back."),
  })
  .openapi("Undo");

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
];
