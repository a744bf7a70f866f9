import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { z } from "@hono/zod-openapi";
import { Problem } from "../http/problem.js";
import { parseInput } from "../http/read-input.js";
import { type Route, route } from "../http/route.js";
import { pageSize, Seq } from "../schemas/common.js";
import { EventSchema } from "../schemas/sessions.js";
import { ownSession, readHistory } from "../sessions/session-queries.js";
import { followSession } from "../streams/follow-session.js";
import { followTenant } from "../streams/follow-tenant.js";

const ResumeHeaders = z.object({ "last-event-id": Seq.optional() });

export const eventRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/sessions/{id}/events",
    summary: "Replay a session's events, then follow them",
    access: "tenant",
    query: z.object({ after: Seq.describe("Like Last-Event-ID, which overrides it.").optional() }),
    headers: ResumeHeaders,
    response: "text/event-stream",
    async handle(call) {
      const { db, streams, caller, params, query, incoming, outgoing } = call;
      const { id, seq } = await ownSession(db, caller.tenantId, params.id);
      const after = parseInput(ResumeHeaders, incoming.headers, "header")["last-event-id"] ?? query.after ?? 0;
      if (after > seq)
        throw new Problem(400, "invalid_request", `The session has no event ${after}. Start from 0 to ${seq}.`);
      followSession(call, streams.open(caller.tenantId, outgoing), id, after);
      return RESPONSE_ALREADY_SENT;
    },
  }),
  route({
    method: "get",
    path: "/v1/sessions/{id}/history",
    summary: "Read a page of a session's stored events",
    access: "tenant",
    query: z.object({ before: Seq.min(1).optional(), limit: pageSize(200, 5000) }),
    response: z.object({ events: z.array(EventSchema), before: z.int().optional(), seq: z.int() }),
    handle: async ({ db, caller, params, query }) =>
      readHistory(db, await ownSession(db, caller.tenantId, params.id), query),
  }),
  route({
    method: "get",
    path: "/v1/events",
    summary: "Follow the changes of all sessions: session_changed and session_deleted",
    access: "tenant",
    response: "text/event-stream",
    async handle(call) {
      followTenant(call, call.streams.open(call.caller.tenantId, call.outgoing), call.caller.tenantId);
      return RESPONSE_ALREADY_SENT;
    },
  }),
];
