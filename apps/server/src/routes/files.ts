import { closeSync, createReadStream } from "node:fs";
import { posix } from "node:path";
import { pipeline } from "node:stream";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { z } from "@hono/zod-openapi";
import { RootedFiles } from "@zq/runtime";
import { audit } from "../account/audit.js";
import type { TenantCaller } from "../account/keys.js";
import { Problem } from "../http/problem.js";
import { readBytes } from "../http/read-input.js";
import { type Route, route } from "../http/route.js";
import { Time } from "../schemas/common.js";
import type { Services } from "../services.js";
import { withAgent } from "../tenants/change-settings.js";

/** An upload is held in memory until it is whole. */
const MAX_UPLOADS_PER_TENANT = 8;

const Path = z.string().describe("Relative to the workspace, with / between names.");
const EntrySchema = z
  .object({
    name: z.string(),
    path: z.string(),
    kind: z.enum(["file", "directory", "link", "other"]),
    size: z.int(),
    modifiedAt: Time,
  })
  .openapi("FileEntry");

const uploads = new Map<string, number>();

function workspaceOf({ folders, caller }: Services & { caller: TenantCaller }): RootedFiles {
  return new RootedFiles(folders.workspace(caller.tenantId));
}

/** So that the undo of a turn that is running leaves this change alone. */
function outsideTurns(call: Services & { caller: TenantCaller }, path: string, change: () => void): Promise<void> {
  return withAgent(call, ({ checkpoints }) => checkpoints.outsideTurns([path], change));
}

/** Without `.`, or a slash at either end. The workspace itself is empty. */
function tidy(path: string): string {
  return posix.join(".", path, ".").replace(/^\.$/, "");
}

async function asUpload<Result>(tenantId: string, work: () => Promise<Result>): Promise<Result> {
  const count = uploads.get(tenantId) ?? 0;
  if (count >= MAX_UPLOADS_PER_TENANT) {
    const detail = `A tenant may send ${MAX_UPLOADS_PER_TENANT} uploads at once. Let one end first.`;
    throw new Problem(429, "too_many_uploads", detail, { retryAfter: 1 });
  }
  uploads.set(tenantId, count + 1);
  return work().finally(() => {
    const left = (uploads.get(tenantId) ?? 1) - 1;
    if (left > 0) uploads.set(tenantId, left);
    else uploads.delete(tenantId);
  });
}

export const fileRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/files",
    summary: "List a folder of the workspace",
    access: "tenant",
    query: z.object({ path: Path.default("") }),
    response: z
      .object({
        path: z.string(),
        entries: z.array(EntrySchema).describe("Folders first, then by name."),
        truncated: z.boolean().describe("Whether the folder has more than the 5,000 that are listed."),
      })
      .openapi("FolderListing"),
    async handle(call) {
      const path = tidy(call.query.path);
      const { entries, truncated } = workspaceOf(call).list(path || ".");
      const listed = entries.map((entry) => ({
        ...entry,
        path: posix.join(path, entry.name),
        modifiedAt: Math.round(entry.modifiedAt),
      }));
      return { path, entries: listed, truncated };
    },
  }),
  route({
    method: "get",
    path: "/v1/files/content",
    summary: "Download a file",
    access: "tenant",
    query: z.object({ path: Path.min(1), maxBytes: z.coerce.number().int().min(0).optional() }),
    response: "application/octet-stream",
    async handle(call) {
      const { path, maxBytes = Number.POSITIVE_INFINITY } = call.query;
      const { fd, stats } = workspaceOf(call).open(tidy(path) || ".");
      const length = Math.min(stats.size, maxBytes);
      call.outgoing.writeHead(200, { "content-type": "application/octet-stream", "content-disposition": "attachment" });
      if (length > 0) pipeline(createReadStream("", { fd, start: 0, end: length - 1 }), call.outgoing, () => undefined);
      else {
        closeSync(fd);
        call.outgoing.end();
      }
      return RESPONSE_ALREADY_SENT;
    },
  }),
  route({
    method: "put",
    path: "/v1/files/content",
    summary: "Upload a file, and make the folders on its way",
    access: "tenant",
    query: z.object({ path: Path.min(1), overwrite: z.enum(["true", "false"]).default("true") }),
    body: "bytes",
    response: EntrySchema,
    handle: (call) =>
      asUpload(call.caller.tenantId, async () => {
        const { db, options, storage, caller, query, incoming } = call;
        const { tenantId, actor } = caller;
        const path = tidy(query.path) || ".";
        const files = workspaceOf(call);
        const bytes = await readBytes(incoming, options.maxUploadBytes);
        const added = bytes.length - (files.stat(path)?.size ?? 0);
        if (added > 0) await storage.check(tenantId, added);
        await outsideTurns(call, path, () => files.write(path, bytes, { overwrite: query.overwrite === "true" }));
        await storage.changed(tenantId, added);
        await audit(db, { tenantId, actor, action: "file.uploaded", subject: path });
        return { name: posix.basename(path), path, kind: "file" as const, size: bytes.length, modifiedAt: Date.now() };
      }),
  }),
  route({
    method: "delete",
    path: "/v1/files",
    summary: "Remove a file, a link or an empty folder",
    access: "tenant",
    query: z.object({ path: Path.min(1) }),
    async handle(call) {
      const { tenantId, actor } = call.caller;
      const path = tidy(call.query.path) || ".";
      const files = workspaceOf(call);
      const stats = files.stat(path);
      await outsideTurns(call, path, () => files.remove(path));
      if (stats?.isFile()) await call.storage.changed(tenantId, -stats.size);
      await audit(call.db, { tenantId, actor, action: "file.deleted", subject: path });
    },
  }),
];
