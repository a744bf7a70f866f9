import { randomUUID } from "node:crypto";
import { z } from "@hono/zod-openapi";
import type { Command } from "@zq/core";
import type { TenantCaller } from "../account/keys.js";
import { checkTokens } from "../account/quotas.js";
import { Problem } from "../http/problem.js";
import { parseInput } from "../http/read-input.js";
import { type Route, route } from "../http/route.js";
import { pageSize, Time } from "../schemas/common.js";
import { AnswerSchema, RequestSchema, type SessionInfo, SessionSchema } from "../schemas/sessions.js";
import type { Services } from "../services.js";
import { getSession, listRequests, ownSession } from "../sessions/session-queries.js";

const MessageHeaders = z.object({
  "idempotency-key": z.string().min(1).max(255).describe("A second message with the same key is ignored.").optional(),
});

/** Stores a command, if any, and returns the session as it then stands. */
async function store(
  call: Services & { caller: TenantCaller; params: { id: string } },
  command?: Command,
): Promise<SessionInfo> {
  const { db, host, caller, params } = call;
  await ownSession(db, caller.tenantId, params.id);
  await host.command(caller, params.id, async (session) => command && session.store(command));
  return getSession(call, caller.tenantId, params.id);
}

export const turnRoutes: Route[] = [
  route({
    method: "post",
    path: "/v1/sessions/{id}/messages",
    summary: "Start a turn, or steer the current one",
    access: "tenant",
    headers: MessageHeaders,
    body: z.strictObject({ text: z.string() }),
    status: 202,
    response: z.object({ messageId: z.string() }),
    async handle({ db, host, storage, caller, params, body, incoming }) {
      const { "idempotency-key": messageId = randomUUID() } = parseInput(MessageHeaders, incoming.headers, "header");
      await ownSession(db, caller.tenantId, params.id);
      await host.command(caller, params.id, async (session) => {
        // A repeat was accepted before, whatever the quotas say by now.
        if (session.state.messageIds.has(messageId)) return;
        await checkTokens(db, caller.tenantId, caller.tenant.quotas);
        await storage.check(caller.tenantId, Buffer.byteLength(body.text));
        await session.store({ type: "message", text: body.text, messageId });
      });
      return { messageId };
    },
  }),
  route({
    method: "delete",
    path: "/v1/sessions/{id}/messages/{messageId}",
    summary: "Take back a message that is still queued",
    access: "tenant",
    response: SessionSchema,
    async handle(call) {
      const { db, host, caller, params } = call;
      const { id, messageId } = params;
      await ownSession(db, caller.tenantId, id);
      const events = await host.command(caller, id, (session) => session.store({ type: "withdraw", messageId }));
      if (events.length > 0) return getSession(call, caller.tenantId, id);
      throw new Problem(
        409,
        "not_queued",
        "That message is not queued: the model may have it already. Send a correction.",
      );
    },
  }),
  route({
    method: "post",
    path: "/v1/sessions/{id}/requests/{requestId}",
    summary: "Answer a request. The first answer wins, and another one is a 409",
    access: "tenant",
    body: AnswerSchema,
    response: SessionSchema,
    handle: (call) => store(call, { type: "answer", requestId: call.params.requestId, answer: call.body }),
  }),
  route({
    method: "post",
    path: "/v1/sessions/{id}/interrupt",
    summary: "End the current turn",
    access: "tenant",
    body: z.strictObject({ withdraw: z.boolean().describe("Also takes back the queued messages.").optional() }),
    response: SessionSchema,
    handle: (call) => store(call, { type: "interrupt", ...call.body }),
  }),
  route({
    method: "post",
    path: "/v1/sessions/{id}/resume",
    summary: "Bring a session back into memory. Its pending requests stay pending",
    access: "tenant",
    response: SessionSchema,
    handle: (call) => store(call),
  }),
  route({
    method: "get",
    path: "/v1/requests",
    summary: "List what waits for an answer, the oldest first",
    access: "tenant",
    query: z.object({ limit: pageSize(200, 1000) }),
    response: z.object({
      requests: z.array(
        z.object({ sessionId: z.string(), sessionTitle: z.string(), request: RequestSchema, createdAt: Time }),
      ),
    }),
    handle: async ({ db, caller, query }) => ({ requests: await listRequests(db, caller.tenantId, query.limit) }),
  }),
];
