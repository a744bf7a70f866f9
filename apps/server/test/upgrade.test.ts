import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";
import { DATABASES, Deployment } from "./support/deployment.js";
import { postgresProgram, startPostgres } from "./support/postgres.js";
import { follow } from "./support/turns.js";

/** Databases that version 1 wrote in another data folder, with what it answered. Never make them again. */
const fixture = (name: string) => readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url));

it.each(DATABASES)(
  "opens a version 1 database whole, and goes on with its pending approval, on %s",
  async (database) => {
    const { apiKey, secretKey, answers } = JSON.parse(fixture(`${database}.json`).toString());
    const server = new Deployment(database, undefined, { ZQ_SECRET_KEY: secretKey });
    server.dataDir = scratch();
    onTestFinished(() => server.remove());
    const stored = gunzipSync(fixture(`${database}.gz`));
    if (database === "sqlite") writeFileSync(join(server.dataDir, "server.db"), stored);
    else {
      server.postgres = await startPostgres();
      execFileSync(postgresProgram("psql"), ["-q", "-v", "ON_ERROR_STOP=1", server.postgres.url], { input: stored });
    }
    await server.start(1);

    for (const [path, answer] of Object.entries<object>(answers)) {
      expect(await (await server.request(apiKey, "GET", path)).json(), path).toMatchObject(answer);
    }
    const tenant = server.client(apiKey);
    // Keeping the key for the same URL has to decrypt it.
    expect(await tenant.model.set({ baseURL: answers["/v1/model"].baseURL, model: "m" })).toMatchObject({
      hasKey: true,
    });
    const model = await endpoint(["Saved"]);
    await tenant.model.set({ baseURL: model.url, model: "scripted" });
    const [{ sessionId, request }] = (await tenant.inbox()).requests;
    const { next } = follow(tenant, sessionId, (await tenant.sessions.get(sessionId)).seq);
    await tenant.sessions.answer(sessionId, request.id, { decision: "allow" });
    expect((await next("tool_finished")).result.success).toBe(true);
    expect(await next("turn_end")).toMatchObject({ status: "completed" });
    expect(model.requests[0].raw).toContain("第一个任务");
  },
);
